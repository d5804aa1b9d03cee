"""Python's manifests: pip's lists, the packaging files and conda's environments."""

import ast
import configparser
import posixpath
import re
import tomllib
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from packaging import requirements

from bot.core.project import Requirement
from bot.knowledge.source.layout import folder_of, plain
from bot.knowledge.source.manifests.model import Declared, Manifest
from bot.knowledge.source.ranges import from_conda, from_poetry
from bot.text.document import Document

_MAX_LINE_CHARS = 500
_MAIN_LIST = re.compile(
    r"(?:^|/)requirements(?:[-_./](?:requirements|base|common|core|default|install|main|prod"
    r"|production|runtime))?\.txt$"
)
_MAIN_ENVIRONMENT = re.compile(r"(?:^|/)(?:environment|conda)\.ya?ml$")
_COMMENT_OR_OPTION = re.compile(r"(?:^|\s)(?:#|--(?!requirement)).*")
_INCLUDE = re.compile(r"(?:-r|--requirement)[ =]*(\S+)")
_CONDA = re.compile(r"(?:[\w./-]+::)?([\w.-]+) *(.*)")
_CONDA_NAMES = {"pytorch": "torch"}


def is_main_list(path: str) -> bool:
    """Any other list is for development, or for one platform or feature."""
    return bool(_MAIN_LIST.search(path))


def read_requirements(manifest: Manifest, text: str) -> None:
    lines = text.replace("\\\n", " ").splitlines()
    _add(manifest, lines, optional=not is_main_list(manifest.path))


def bind_included(manifests: Sequence[Manifest]) -> None:
    """A list that a binding one draws in is binding too."""
    lists = {manifest.path: manifest for manifest in manifests}
    waiting = [m for m in manifests if is_main_list(m.path) or not m.path.endswith(".txt")]
    while waiting:
        for path in waiting.pop().includes:
            if included := lists.pop(path, None):
                included.declared = [
                    replace(one, requirement=replace(one.requirement, optional=False))
                    for one in included.declared
                ]
                waiting.append(included)


def read_pyproject(manifest: Manifest, text: str) -> None:
    pyproject = tomllib.loads(text)
    project, tool = pyproject.get("project", {}), pyproject.get("tool", {})
    _add_package(
        manifest,
        project.get("name") or tool.get("poetry", {}).get("name"),
        project.get("requires-python"),
        project.get("dependencies"),
        project.get("optional-dependencies"),
    )
    for group in pyproject.get("dependency-groups", {}).values():
        _add(manifest, group, optional=True)
    _add_poetry(manifest, tool.get("poetry", {}))


def read_setup_cfg(manifest: Manifest, text: str) -> None:
    parser = configparser.ConfigParser(
        interpolation=None, strict=False, inline_comment_prefixes="#"
    )
    parser.read_string(text)
    extras = "options.extras_require"
    _add_package(
        manifest,
        parser.get("metadata", "name", fallback=None),
        parser.get("options", "python_requires", fallback=None),
        parser.get("options", "install_requires", fallback=None),
        dict(parser[extras]) if extras in parser else None,
    )


def read_setup_py(manifest: Manifest, text: str) -> None:
    """Only arguments that are written out, or that name a variable which is."""
    with warnings.catch_warnings(action="ignore"):
        module = ast.parse(text)
    variables = {
        target.id: node.value
        for node in module.body
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    given: dict[str | None, Any] = {}
    for node in ast.walk(module):
        called = node.func if isinstance(node, ast.Call) else None
        if isinstance(node, ast.Call) and "setup" in (
            getattr(called, a, 0) for a in ("id", "attr")
        ):
            for keyword in node.keywords:
                with suppress(ValueError):
                    value = variables.get(getattr(keyword.value, "id", ""), keyword.value)
                    given[keyword.arg] = ast.literal_eval(value)
    arguments = ("name", "python_requires", "install_requires", "extras_require")
    _add_package(manifest, *map(given.get, arguments))


def read_conda(manifest: Manifest, text: str) -> None:
    optional = not _MAIN_ENVIRONMENT.search(manifest.path)
    for entry in Document(manifest.path, text).data["dependencies"]:
        if isinstance(entry, dict):
            _add(manifest, entry.get("pip") or (), optional=optional)
        elif found := _CONDA.fullmatch(entry or ""):
            name, accepted = found[1], from_conda(found[2].strip())
            parsed = _parse(f"{_CONDA_NAMES.get(name, name)}{accepted}")
            if not parsed:
                continue
            # conda writes "==1.2.*" as "=1.2".
            wants = re.sub(r"^=(=.*)\.\*$", r"\1", accepted)
            needed = Requirement(name=name, wants=wants, file=manifest.path, optional=optional)
            needed = needed if name == "python" else replace(needed, installer="conda")
            manifest.declared.append(Declared(needed, plain(parsed.name), accepted))


def _add_package(manifest: Manifest, name: Any, python: Any, needs: Any, extras: Any) -> None:
    manifest.name = name if isinstance(name, str) else None
    _add(manifest, [f"python{python}"] if python else ())
    _add(manifest, needs or ())
    # The smallest extra that has a package is the one to name, not "all".
    for extra, members in sorted((extras or {}).items(), key=lambda one: len(str(one[1]))):
        _add(manifest, members, optional=True, extra=extra)


def _add_poetry(manifest: Manifest, poetry: Any) -> None:
    extras = {plain(name): key for key, names in poetry.get("extras", {}).items() for name in names}
    for name, entry in poetry.get("dependencies", {}).items():
        entry = {"version": entry} if isinstance(entry, str) else entry
        if isinstance(entry, dict) and "version" in entry:
            conditional = bool(entry.keys() & {"python", "platform", "markers"})
            line = name + ("" if conditional else from_poetry(entry["version"]))
            optional = bool(entry.get("optional"))
            _add(manifest, [line], optional=optional, extra=extras.get(plain(name)))


def _add(
    manifest: Manifest, lines: Iterable[Any], *, optional: bool = False, extra: str | None = None
) -> None:
    for line in lines.splitlines() if isinstance(lines, str) else lines:
        if not isinstance(line, str):
            continue
        line = _COMMENT_OR_OPTION.sub("", line).strip()
        if include := _INCLUDE.fullmatch(line):
            if not optional or manifest.path.endswith(".txt"):
                manifest.includes.append(posixpath.normpath(folder_of(manifest.path) + include[1]))
        elif parsed := _parse(line):
            written = "".join(line.split())
            wants = ",".join(sorted(map(str, parsed.specifier), key=written.find))
            # The index's package of that name is not the one that an address means.
            from_index = not parsed.url and parsed.name != "python"
            needed = Requirement(
                name=parsed.name,
                wants=wants,
                file=manifest.path,
                installer="pip" if from_index else None,
                extra=extra,
                optional=optional,
            )
            manifest.declared.append(Declared(needed, plain(parsed.name), wants, parsed.marker))


def _parse(line: str) -> requirements.Requirement | None:
    try:
        return requirements.Requirement(line) if len(line) <= _MAX_LINE_CHARS else None
    except requirements.InvalidRequirement:
        return None
