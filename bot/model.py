"""What goes into triage and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Confidence = Literal["high", "medium", "low"]
Language = Literal["en", "zh-Hans", "zh-Hant"]

MARKER = "<!-- crashbot -->"
"""The start of every comment. With the author, it identifies ours."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Attachment:
    """The text of a file or a screenshot, or the reason that it has none."""

    name: str
    text: str = ""
    line_numbers: Sequence[int] | None = None
    """For an excerpt, the number that each line of `text` has in the file."""
    image: bool = False
    problem: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Issue:
    title: str = ""
    body: str | None = None
    comments: Sequence[str] = ()
    """The author's own comments, oldest first."""
    other_comments: Sequence[str] = ()
    """Everyone else's, the bot's too. They serve only to recognise what the author quotes."""
    attachments: Sequence[Attachment] = ()
    by_team: bool = False
    """Its author is an owner, member or collaborator of the repository."""


@dataclass(frozen=True, slots=True, kw_only=True)
class EarlierIssue:
    """An older issue in the same repository with the same crash, and how it ended."""

    number: int
    resolved: bool
    """Closed, and neither as a duplicate nor as not planned. That alone is no fix."""
    status: Literal["open", "closed", "fixed"] | None = None
    """`fixed` needs a closing commit or pull request."""
    fixed_in: str | None = None
    """The first release that holds the fix."""
    unreleased: bool = False
    """No release holds the fix yet."""
    answer: str | None = None
    answer_url: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    source: str
    """`title`, `body`, `comment N` or an attachment's name."""
    line: int
    text: str
    image: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Cause:
    text: str
    fix: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    """A part that the trace does not print is None."""

    path: str | None
    line: int | None
    function: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    rule: str
    generic: bool
    confidence: Confidence
    title: str
    evidence: Sequence[Evidence]
    causes: Sequence[Cause]
    signature: str
    """The decisive line without paths, numbers and addresses: equal for like crashes."""
    frames: Sequence[Frame] = ()
    """Of the root exception, innermost first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Code:
    """The innermost frame in the project's own files."""

    path: str
    line: int | None
    """None if the trace's line cannot be trusted at `ref`."""
    ref: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Mismatch:
    """A package that the crash implicates, in a version that the project does not accept."""

    name: str
    has: str
    wants: str
    file: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    about: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """One rule that matched one line, and why it won or lost."""

    rule: str
    evidence: Evidence
    won: bool
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class FactReading:
    """What one pattern of a repository's own fact saw."""

    fact: str
    pattern: str
    value: str | None
    """None if the pattern read nothing."""
    seen: Evidence | None
    """The text that it matched, or else the nearest that it was shown, if any is near."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    reply: bool
    reason: str | None
    language: str
    findings: Sequence[Finding]
    environment: Mapping[str, str]
    questions: Sequence[Question]
    labels: Sequence[str]
    comment: str | None
    signature: str | None
    """The first finding's signature, if it is specific enough to link two issues."""
    candidates: Sequence[Candidate] = ()
    """Filled only with `explain=True`."""
    reason_code: str | None = None
    """`reason` as one fixed word."""
    fingerprint: str | None = None
    """Like `signature`, but with the frames, whichever rule won. It starts with its version."""
    earlier: Sequence[EarlierIssue] = ()
    """Those linked, best first."""
    code: Code | None = None
    mismatches: Sequence[Mismatch] = ()
    fact_patterns: Sequence[FactReading] = ()
    """Filled only with `explain=True`."""

    def as_json(self) -> dict[str, Any]:
        """The object that `crashbot triage --json` prints."""
        return dict(_plain(self))


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if hasattr(value, "__dataclass_fields__"):
        return {name: _plain(getattr(value, name)) for name in value.__dataclass_fields__}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return dict(value) if isinstance(value, Mapping) else value
