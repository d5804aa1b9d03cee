"""What reading an issue yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from bot.core.read.marks import Mark

TITLE, BODY = "title", "body"


class Kind(Enum):
    PROSE = auto()
    """The reporter's words, which may quote an error."""
    LOG = auto()
    CODE = auto()
    TEMPLATE = auto()


@dataclass(slots=True, eq=False)
class Line:
    source: str
    number: int
    text: str
    """Cleaned, as it may be quoted."""
    folded: str
    """`text` as patterns see it, and of the same length."""
    kind: Kind
    marks: frozenset[Mark]
    block: int = 0
    """Lines pasted together, with no prose or fence between them, share a block."""
    label: str = ""
    """The heading or form field above the line."""
    image: bool = False


@dataclass(frozen=True, eq=False)
class Report:
    lines: Sequence[Line]
    facts: Mapping[str, str]
    unread: bool
    """The issue shows an image or links a file whose text we do not have."""
    followed_up: bool

    @cached_property
    def title(self) -> str:
        return " ".join(line.folded for line in self.lines[:8] if line.source == TITLE)

    @cached_property
    def text(self) -> bytes:
        """Every line but the template's, for `seen` conditions."""
        lines = (line.folded for line in self.lines if line.kind is not Kind.TEMPLATE)
        return "\n".join(lines).encode()

    @cached_property
    def marks(self) -> frozenset[Mark]:
        return frozenset().union(*{line.marks for line in self.lines})

    @cached_property
    def prose(self) -> list[Line]:
        return [line for line in self.lines if line.kind is Kind.PROSE]
