"""What a comment of ours says, and whether it is still ours. No I/O.

It is read from the comment itself, which an earlier release may have written.
"""

import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.github.thread import Post
from bot.text.redact import redact

_SEAL = re.compile(r"<!-- seal (\w+) -->")
_QUOTE = re.compile(r"^(`{3,})text\n(?P<line>.*)\n(?s:.*?)^\1$", re.M)
_CUT_OR_MASKED = re.compile(r"…|\[\w+\]|<\w+>")
_NOT_WORD = re.compile(r"\W+")
_REQUEST = re.compile(r"^\*\*.+\*\*\n\n(?:- .*\n(?: .*\n)*)+\n", re.M)


def plain(body: str) -> str:
    """Without the seal, and without what GitHub may change in storing it."""
    return _SEAL.sub("", body).replace("\r\n", "\n").strip()


def digest(body: str) -> str:
    return hashlib.sha256(plain(body).encode(errors="replace")).hexdigest()[:12]


def sealed(body: str) -> str:
    """For a caller with no database: the comment carries its own digest, unseen."""
    return f"{plain(body)}\n\n<!-- seal {digest(body)} -->"


def is_taken_over(comment: Post, written: Sequence[str]) -> bool:
    """A person hid or edited it. With no digest to go by, any edit is taken as theirs."""
    if comment.hidden:
        return True
    if known := [*written, *_SEAL.findall(comment.body)]:
        return digest(comment.body) not in known
    return comment.updated_at != comment.created_at


@dataclass(frozen=True, slots=True)
class Posted:
    body: str

    @property
    def quote(self) -> str | None:
        """The decisive line."""
        found = _QUOTE.search(self.body)
        return found["line"] if found else None

    def cites(self, files: Iterable[str]) -> bool:
        """Whether the line came from one of these. The paragraph below it names the file."""
        found = _QUOTE.search(self.body)
        below = self.body[found.end() :].lstrip().partition("\n")[0] if found else ""
        return any(redact(name) in below for name in files)

    def is_quoting(self, texts: Iterable[str]) -> bool:
        """Only letters and digits count, as each release cleans a line in its own way."""
        whole = _NOT_WORD.sub("", "".join(texts))
        pieces = _CUT_OR_MASKED.split(self.quote or "")
        return bool(self.quote) and all(_NOT_WORD.sub("", piece) in whole for piece in pieces)

    @property
    def asks(self) -> bool:
        return bool(_REQUEST.search(self.body))

    def without_request(self) -> str:
        return _REQUEST.sub("", self.body)
