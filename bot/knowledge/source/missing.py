"""What a module that could not be imported is to the project: a requirement, or its own."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from bot.core.project import MissingModule
from bot.knowledge.source.blame import Crash, in_force
from bot.knowledge.source.files import Tree
from bot.knowledge.source.frames import FrameMap
from bot.knowledge.source.layout import folder_of, plain
from bot.knowledge.source.manifests import Manifest
from bot.knowledge.source.packages import modules_of

_PYTHON = re.compile(r"No module named ['\"]?(\w+(?:\.\w+)*)", re.ASCII)
_NODE = re.compile(r"Cannot find (?:module|package) '((?:@[\w.-]+/)?\w[\w.-]*)'", re.ASCII)
_DEVELOPMENT = re.compile(r"dev|test|doc|lint|quality", re.IGNORECASE)


def missing_module(
    crash: Crash, manifests: Sequence[Manifest], frames: FrameMap, tree: Tree, path: str
) -> MissingModule | None:
    """`path` is the project's innermost file in the trace, if there is one."""
    if found := _NODE.search(crash.message):
        return _declared(found[1], "node", manifests, path)
    found = _PYTHON.search(crash.message)
    if not found or (top := found[1].partition(".")[0]) in sys.stdlib_module_names:
        return None
    if not frames.is_own_package(top):
        if declared := _declared(found[1], "python", manifests, path):
            return declared
        # A dependency does not import the project, and a part of one is not ours either.
        importer = next((frame for frame in crash.called if frame.owner != "runtime"), None)
        if (importer and importer.package) or _declared(top, "python", manifests, path):
            return None
    return _own(found[1], manifests, [*frames.roots, *_folders_above(path)], tree)


def _declared(
    module: str, ecosystem: str, manifests: Sequence[Manifest], path: str
) -> MissingModule | None:
    key = plain(module)
    found = [
        (one.key != key, manifest, one.requirement)
        for manifest, one in in_force(manifests, path)
        if manifest.ecosystem == ecosystem and key in modules_of(one.key)
    ]
    if not found:
        return None
    _, manifest, needed = min(
        found,
        key=lambda one: (one[0], one[2].optional, bool(_DEVELOPMENT.match(one[2].extra or ""))),
    )
    # With one range for each platform or Python, none of them is the range.
    if sum(other is manifest and one.extra == needed.extra for _, other, one in found) > 1:
        needed = replace(needed, wants="")
    return MissingModule(module=module, requirement=needed, distribution=manifest.name)


def _own(
    module: str, manifests: Sequence[Manifest], roots: Sequence[str], tree: Tree
) -> MissingModule | None:
    top = module.partition(".")[0]
    homes = [root for root in roots if _path_of(root, top, tree)]
    for root in homes:
        if path := _path_of(root, module, tree):
            # A package at the top is found by running from there.
            names = (m.name for m in manifests if m.ecosystem == "python" and not m.folder)
            distribution = next(filter(None, names), None) if root in ("src/", "lib/") else None
            return MissingModule(module=module, path=path, distribution=distribution)
    return MissingModule(module=module) if homes else None


def _path_of(root: str, module: str, tree: Tree) -> str | None:
    stem = root + module.replace(".", "/")
    if f"{stem}.py" in tree.blobs:
        return f"{stem}.py"
    folder = f"{stem}/"
    has_code = any(path.startswith(folder) and path.endswith(".py") for path in tree.blobs)
    return folder if has_code else None


def _folders_above(path: str) -> list[str]:
    folder = folder_of(path)
    return [folder, *_folders_above(folder[:-1])] if folder else []
