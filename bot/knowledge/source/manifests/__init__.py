"""What a repository declares: its packages' names and what they need. Nothing is executed."""

import configparser
import logging
import re
from collections.abc import Callable, Iterable, Mapping

from bot.knowledge.source.layout import is_aside
from bot.knowledge.source.manifests import others, python
from bot.knowledge.source.manifests.model import Declared, Manifest

__all__ = ["Declared", "Manifest", "manifest_paths", "read_manifests"]

MAX_MANIFESTS = 20
MAX_MANIFEST_CHARS = 200_000
MAX_DEPTH = 2

_log = logging.getLogger(__name__)
_READERS: dict[str, Callable[[Manifest, str], None]] = {
    r"pyproject\.toml": python.read_pyproject,
    r"setup\.cfg": python.read_setup_cfg,
    r"setup\.py": python.read_setup_py,
    r"(?:[\w.-]+[-_])?requirements[\w.-]*\.txt|requirements/[\w.-]+\.txt": python.read_requirements,
    r"(?:environment|conda)[\w.-]*\.ya?ml": python.read_conda,
    r"package\.json": others.read_package_json,
    r"go\.mod": others.read_go_mod,
    r"Cargo\.toml": others.read_cargo,
}
_MANIFEST = re.compile(
    rf"((?:[^/]+/){{0,{MAX_DEPTH}}}?)(?:{'|'.join(f'({name})' for name in _READERS)})"
)
# A manifest may hold any shape in place of the one that its format prescribes.
_MALFORMED = (ValueError, TypeError, AttributeError, LookupError, SyntaxError, RecursionError)


def manifest_paths(paths: Iterable[str]) -> list[str]:
    """Those nearest the top, and of those the ones that are most binding."""
    found = []
    for path in paths:
        if (parts := _MANIFEST.fullmatch(path)) and not is_aside(path):
            variant = path.endswith(".txt") and not python.is_main_list(path)
            found.append((parts[1].count("/"), variant, parts.lastindex, path))
    return [path for *_, path in sorted(found)[:MAX_MANIFESTS]]


def read_manifests(texts: Mapping[str, str]) -> list[Manifest]:
    manifests = []
    for path, text in texts.items():
        parts = _MANIFEST.fullmatch(path)
        if not (parts and parts.lastindex) or len(text) > MAX_MANIFEST_CHARS:
            continue
        manifest = Manifest(path, parts[1])
        try:
            list(_READERS.values())[parts.lastindex - 2](manifest, re.sub(r"\r\n?", "\n", text))
        except (*_MALFORMED, MemoryError, configparser.Error) as error:
            _log.warning("%r is malformed, and was passed over: %.200r", path, str(error))
        else:
            manifests.append(manifest)
    python.bind_included(manifests)
    return manifests
