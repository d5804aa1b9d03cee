"""What a repository's files say, as plain data: before an issue is read, and about its crash."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.model import Code, Mismatch

Purpose = Literal["bug", "request"]
Installer = Literal["pip", "conda", "npm"]

VERSION_FACT = "project"
"""The fact that holds the reporter's version of the project."""
_LANGUAGES = ("python", "node", "java", "dotnet", "go", "rust")


class Form(NamedTuple):
    """An issue form, or a Markdown template whose headings are its fields."""

    labels: tuple[str, ...]
    purpose: Purpose | None = None
    type_label: str | None = None
    """The label of a list that offers both a bug and a request."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Project:
    """`Project()` knows nothing."""

    names: tuple[str, ...] = ()
    """What the repository and its manifests call it, in lower case."""
    stack: frozenset[str] = frozenset()
    """The facts that it runs on, such as python and torch. Empty if unknown."""
    forms: tuple[Form, ...] = ()
    boilerplate: frozenset[str] = frozenset()
    """The folded lines that its templates put into an issue."""

    def runs_without(self, fact: str) -> bool:
        """Whether the fact is the version of a language that the project is known not to use."""
        return fact in _LANGUAGES and bool(self.stack) and fact not in self.stack


@dataclass(frozen=True, slots=True, kw_only=True)
class Requirement:
    name: str
    wants: str
    """The range as the manifest writes it. Empty for any version."""
    file: str
    installer: Installer | None = None
    """None for a runtime, and for what no command of ours should install."""
    extra: str | None = None
    """The optional group that it belongs to, as in `pip install project[extra]`."""
    optional: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class MissingModule:
    module: str
    requirement: Requirement | None = None
    """None if the module is the project's own."""
    distribution: str | None = None
    """The project's name for `pip install`, which an extra needs."""
    path: str | None = None
    """Where the project has its own module. None if it has the package but not this part."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """`Source()` knows nothing."""

    version: str | None = None
    """As the reporter states it."""
    ref: str = ""
    """The tag or commit that was read."""
    at_version: bool = False
    """`ref` is the reporter's version, not the default branch."""
    code: Code | None = None
    function: str | None = None
    permalink: str | None = None
    raised_here: bool | None = None
    """Whether the innermost frame outside the runtime is the project's own. None if unknown."""
    unmet: tuple[tuple[Requirement, str], ...] = ()
    """Each implicated requirement that is not met, with the version that the reporter has."""
    unstated: Requirement | None = None
    """An implicated requirement whose version is worth asking for."""
    missing: MissingModule | None = None
    replaces_causes: bool = False
    """The rule knows only the missing module's name, so its causes are guesses."""
    changed_in: str | None = None
    """The newest release, if `function` is different there."""
    line_rewritten: bool = False
    """The very line that raised the error is gone from `function` in that release."""
    labels: tuple[str, ...] = ()

    @property
    def mismatches(self) -> list[Mismatch]:
        return [
            Mismatch(name=needed.name, has=has, wants=needed.wants, file=needed.file)
            for needed, has in self.unmet
        ]
