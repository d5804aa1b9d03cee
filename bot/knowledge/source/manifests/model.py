"""One manifest's contents."""

from dataclasses import dataclass, field

from packaging.markers import Marker

from bot.core.project import Requirement


@dataclass(frozen=True, slots=True)
class Declared:
    requirement: Requirement
    key: str
    """The package's name in one spelling, or the runtime's."""
    accepted: str
    """The range, in npm's syntax for Node and in pip's for all else."""
    marker: Marker | None = None


@dataclass(slots=True)
class Manifest:
    path: str
    folder: str
    """The part of the repository that it speaks for."""
    ecosystem: str = "python"
    name: str | None = None
    declared: list[Declared] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)
    """The requirements files that it draws in."""
