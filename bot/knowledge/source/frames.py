"""Which of a repository's files a frame names, going by paths alone."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from operator import eq

from bot.core.read.traces import TraceFrame
from bot.knowledge.source.files import Tree
from bot.knowledge.source.layout import SOURCE_ROOTS, is_aside, is_vendored, plain
from bot.knowledge.source.manifests import Manifest

_INSTALLED = re.compile(r".*(?:(?:site|dist)-packages|\.egg)/")
_BUILT = re.compile(r"(?:lib|dist|build|out)/(?:(?:cjs|esm|src)/)?(.+)\.[cm]?js")
_JVM_CLASS = re.compile(r"(?:.*/)?((?:[a-z_]\w*\.)*)[A-Z]")
# So many shared parts of a path are no coincidence.
_TELLING_PARTS = 3


class Fit(Enum):
    SURE = auto()
    LIKELY = auto()
    """Holds unless the file's text speaks against it."""
    POSSIBLE = auto()
    """Holds only if the file's text bears it out."""
    COMPILED = auto()
    """The frame's file was made from this one, if this defines its function. Lines differ."""
    UNKNOWN = auto()
    """The project's own, but no single file of this tree. The path is then its package's folder."""


@dataclass(frozen=True, slots=True)
class Placed:
    path: str
    fit: Fit


_UNKNOWN = Placed("", Fit.UNKNOWN)


class FrameMap:
    def __init__(self, tree: Tree, names: Sequence[str], manifests: Sequence[Manifest]) -> None:
        self._tree = tree
        self._folders = dict.fromkeys(map(plain, names), "")
        self._folders |= {plain(m.name): m.folder for m in manifests if m.name}
        self._needed = {one.key for manifest in manifests for one in manifest.declared}
        self.roots = list(
            dict.fromkeys(
                folder + root
                for folder in ("", *(manifest.folder for manifest in manifests if manifest.name))
                for root in SOURCE_ROOTS
            )
        )

    def is_own_package(self, name: str) -> bool:
        return plain(name) in self._folders

    def place(self, frame: TraceFrame, runtime: str) -> Placed | None:
        """None if the frame is not the project's."""
        if not frame.path or frame.owner == "runtime":
            return None
        path = posixpath.normpath(re.sub(r"\\+", "/", frame.path))
        if runtime == "java":
            placed = self._by_class(path, frame.function or "")
        elif runtime == "python" and (installed := _INSTALLED.match(path)):
            placed = self._installed_module(path[installed.end() :])
        elif frame.owner == "library":
            placed = self._installed_package(path, frame.package or "")
        else:
            placed = self._by_ending(path)
        copied = placed and (is_vendored(placed.path) or self._is_bundled(placed.path))
        return None if copied and runtime != "java" else placed

    def _is_bundled(self, path: str) -> bool:
        """In `packages/` inside a Python package, which is an older name for `_vendor/`."""
        package, found, _ = path.partition("/packages/")
        return bool(found) and f"{package}/__init__.py" in self._tree.blobs

    def _ending_in(self, ending: str) -> list[str]:
        paths = self._tree.named(ending.rpartition("/")[2])
        return [path for path in paths if f"/{path}".endswith(f"/{ending}")]

    def _by_class(self, file: str, function: str) -> Placed | None:
        found = _JVM_CLASS.match(function)
        package = found[1].replace(".", "/") if found else ""
        paths = self._ending_in(package + file)
        return _only(paths, Fit.SURE if package else Fit.POSSIBLE)

    def _installed_module(self, inner: str) -> Placed | None:
        top = inner.partition("/")[0].removesuffix(".py")
        own = self.is_own_package(top)
        if not own and plain(top) in self._needed:
            return None
        paths = self._ending_in(inner)
        rooted = [path for path in paths if path.removesuffix(inner) in self.roots]
        if not own:
            return _only(rooted, Fit.LIKELY if inner.count("/") > 1 else Fit.POSSIBLE)
        paths = rooted or [path for path in paths if not is_aside(path.removesuffix(inner))]
        return _only(paths, Fit.SURE) or (None if is_vendored(inner) else _UNKNOWN)

    def _installed_package(self, path: str, package: str) -> Placed | None:
        if not self.is_own_package(package):
            return None
        # The package's folder may carry its version.
        found = re.match(rf"(?:.*/)?{re.escape(package)}(?:[-@]v?\d[^/]*)?/(.+)", path)
        inner = found[1] if found else ""
        folder = self._folders[plain(package)]
        if folder + inner in self._tree.blobs:
            return Placed(folder + inner, Fit.SURE)
        if built := _BUILT.fullmatch(inner):
            for source in (f"{folder}src/{built[1]}.{end}" for end in ("ts", "tsx", "js", "jsx")):
                if source in self._tree.blobs:
                    return Placed(source, Fit.COMPILED)
        return Placed(folder, Fit.UNKNOWN)

    def _by_ending(self, path: str) -> Placed | None:
        parts = [part for part in path.split("/") if part != ".."]
        fits: dict[tuple[int, bool], list[str]] = {}
        for candidate in self._tree.named(parts[-1] if parts else ""):
            own = candidate.split("/")
            shared = sum(takewhile(bool, map(eq, reversed(parts), reversed(own))))
            above = "".join(f"{part}/" for part in own[: len(own) - shared])
            if not above or shared == len(parts) or (shared > 1 and above in self.roots):
                fits.setdefault((shared, not above), []).append(candidate)
        if not fits:
            return None
        shared, whole = max(fits)
        if len(parts) == 1 and len(fits) > 1:
            return Placed(fits[shared, whole][0], Fit.POSSIBLE)
        outside = parts[: len(parts) - shared]
        if is_vendored("/".join([*outside[-2:], ""])):
            return None
        in_clone = whole and bool(outside) and self._names_a_clone(outside[-1])
        if in_clone or shared >= _TELLING_PARTS:
            return _only(fits[shared, whole], Fit.SURE)
        return _only(fits[shared, whole], Fit.LIKELY if shared > 1 else Fit.POSSIBLE)

    def _names_a_clone(self, folder: str) -> bool:
        """As a clone or an unpacked archive is named: tool, tool-main or tool-1.2."""
        return self.is_own_package(re.sub(r"[-_@](?:main|master|v?\d.*)$", "", folder))


def _only(paths: Sequence[str], fit: Fit) -> Placed | None:
    if len(paths) > 1:
        return _UNKNOWN
    return Placed(paths[0], fit) if paths else None
