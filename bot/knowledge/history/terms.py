"""A crash as weighted words, to be compared with others."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.core.diagnose import fingerprint
from bot.core.pipeline import Analysis
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line
from bot.rules.generic import UNREAD
from bot.text.document import Document
from bot.text.redact import redact

# Weights beside a message's word, which has 1. They were chosen on marked duplicates.
_PAIR, _TITLE, _BODY, _STOCK = 0.4, 1.0, 0.4, 0.4
_INNERMOST_FRAME, _NEXT_FRAME_OUT = 2.0, 0.7
# A longer message shares this many words' weight among them.
_FULL_MESSAGE_WORDS = 12
_BODY_WORDS, _BODY_CHARS, _TITLE_WORDS = 40, 3000, 30
_MAX_KEYS, _MAX_CITED = 40, 10
_CITATION = re.compile(r"(?:(?<![A-Za-z0-9])#|/issues/)([0-9]{1,9})\b", re.ASCII)
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|s|e)$")
# What such a message names is the victim: the fault is wherever the value went missing.
_NO_VALUE = frozenset({"nonetype", "nullpointerexception", "nullreferenceexception", "nil"})
# Beside a signal stands only the name of the program or thread that got it.
_SIGNALS = frozenset({"segmentation", "segfault", "sigsegv", "sigabrt", "sigbus", "sigill"})
_READ_OF_NO_VALUE = re.compile(r"propert\w+ (?:\w+ )?of (?:undefined|null)|unwrap on none")
_EXIT_STATUS = re.compile(
    r"\b(?:exit(?:ed)?|return(?:ed)?)(?: with)?[ _]?(?:code|status)\W*\w+", re.I
)
# A peer that cannot be reached, or a count of failed tests, leaves the fault itself unsaid.
_SYMPTOM = re.compile(
    r"(?<![a-z])(?:connect(?:ion)?|dns|timed? ?out|unreachable|address (?:already )?in use"
    r"|failed to bind|certificate|tests? failed)(?![a-z])|连接|超时"
)
# There such a word is only a name in the code.
_FAULT_IN_CODE = re.compile(r"(?:type|attribute|key|name|import)error|assert|undefined|declared")

Role = Literal["crash", "logged", "symptom"]


class Terms(BaseModel):
    """Redacted and bounded in size."""

    model_config = ConfigDict(frozen=True)

    failure: dict[str, float]
    """From the messages and the frames."""
    context: dict[str, float]
    """From the title and the rest of the report."""
    telling: list[str]
    """The words of the messages that could tell this crash from another."""
    frames: list[str]
    """Innermost first."""
    main: list[str] = []
    """The telling words of the main failure, as against other errors in the log."""
    subjects: list[str] = []
    """The names from the reporter's own example that the title picks out, such as a function."""
    role: Role = "crash"
    """A `logged` exception was caught, and a `symptom` is where many faults end."""
    cited: list[int] = []
    """The issues that the reporter names, and so knows of."""

    @cached_property
    def all(self) -> dict[str, float]:
        failure, context = self.failure, self.context
        both = {t: max(failure[t], context[t]) for t in failure.keys() & context.keys()}
        titled = {t: failure[t] / 2 + context[t] for t in both if context[t] >= _TITLE}
        return failure | context | both | titled

    @cached_property
    def message(self) -> dict[str, float]:
        return {term: weight for term, weight in self.failure.items() if term not in self.frames}

    @cached_property
    def headline(self) -> dict[str, float]:
        """The words of the title and the messages, which a long log or trace cannot outweigh."""
        said = (term for term in self.message if " " not in term)
        titled = (t for t, weight in self.context.items() if weight >= _TITLE or is_stock(t))
        return {term: _STOCK if is_stock(term) else 1 for term in (*said, *titled)}

    @cached_property
    def keys(self) -> list[str]:
        """The terms by which an index finds the crash."""
        terms = (term for term in self.all if not is_stock(term))
        return sorted(terms, key=lambda term: -self.all[term])[:_MAX_KEYS]


def terms_of(analysis: Analysis) -> Terms | None:
    """None if the issue reports no crash, or only one in a picture that was not read."""
    report, diagnosis = analysis.report, analysis.diagnosis
    if not diagnosis.findings or diagnosis.findings[0].hit.is_of(UNREAD):
        return None
    failure: dict[str, float] = {}
    telling: list[str] = []
    for message in fingerprint.messages(report, diagnosis):
        stems, weight = _stems(message), min(1, _FULL_MESSAGE_WORDS / len(message)) ** 0.5
        _add(failure, stems, weight)
        _add(failure, map(" ".join, pairwise(stems)), weight * _PAIR)
        if not _names_only_a_victim(message):
            telling += (stem for stem in stems if not is_stock(stem))
    frames = fingerprint.frames(diagnosis)
    for depth, frame in enumerate(frames):
        _add(failure, [frame], _INNERMOST_FRAME * _NEXT_FRAME_OUT**depth)
    context: dict[str, float] = {}
    body = [line for line in report.lines if line.source != TITLE and line.marks.isdisjoint(FRAMES)]
    for kinds in ((Kind.PROSE,), (Kind.LOG, Kind.CODE)):
        said = _first_words(line for line in body if line.kind in kinds)
        _add(context, islice((stem for stem in said if not is_stock(stem)), _BODY_WORDS), _BODY)
    title = fingerprint.words(redact(report.title))[:_TITLE_WORDS]
    _add(context, _stems(title), _TITLE)
    prose = "\n".join(line.text for line in body if line.kind is Kind.PROSE)
    stated = fingerprint.statement(report, diagnosis)
    return Terms(
        failure=failure,
        context=context,
        telling=list(dict.fromkeys(telling)),
        frames=frames,
        main=[stem for stem in dict.fromkeys(_stems(stated)) if stem in telling],
        subjects=[stem for stem in _stems(_shown_names(title, body)) if stem not in failure],
        role=_role(stated, diagnosis.findings[0].hit.line),
        cited=[int(found[1]) for found in islice(_CITATION.finditer(prose), _MAX_CITED)],
    )


def is_vague(message: str) -> bool:
    """Whether unrelated crashes print it. An exit status says only that something else failed."""
    message, exits = _EXIT_STATUS.subn(" ", message)
    telling = {stem for stem in _stems(fingerprint.words(message)) if not is_stock(stem)}
    return len(telling) < (3 if exits else 1)


@lru_cache(maxsize=1 << 14)
def is_stock(term: str) -> bool:
    return _stock().issuperset(term.split(" "))


@cache
def _stock() -> frozenset[str]:
    path = Path(__file__).with_name("stock.yaml")
    lists = Document(path.name, path.read_text("utf-8")).data.values()
    return frozenset(_stems(word for listed in lists for word in listed.split()))


def _role(stated: list[str], line: Line) -> Role:
    text = " ".join(stated)
    if _SYMPTOM.search(text) and not _FAULT_IN_CODE.search(text):
        return "symptom"
    return "logged" if {Mark.INFO, Mark.EXCEPTION} <= line.marks else "crash"


def _names_only_a_victim(message: tuple[str, ...]) -> bool:
    no_value = _NO_VALUE.intersection(message) or _READ_OF_NO_VALUE.search(" ".join(message))
    return bool(no_value or _SIGNALS.intersection(message))


def _shown_names(words: Iterable[str], lines: Iterable[Line]) -> list[str]:
    names = [word for word in dict.fromkeys(words) if not (word.isalpha() or is_stock(word))]
    pasted = (line.folded for line in lines if line.kind in (Kind.LOG, Kind.CODE))
    shown = "\n".join(pasted).lower() if names else ""
    return [name for name in names if name in shown]


def _stems(words: Iterable[str]) -> list[str]:
    return [_ENDING.sub("", word) for word in words]


def _first_words(lines: Iterable[Line]) -> list[str]:
    text = "\n".join(line.folded[:_BODY_CHARS] for line in islice(lines, 60))
    text = redact(text[: 2 * _BODY_CHARS], 0, _BODY_CHARS)
    return list(dict.fromkeys(_stems(fingerprint.words(text))))


def _add(weights: dict[str, float], terms: Iterable[str], weight: float) -> None:
    for term in terms:
        own = round(weight * (_STOCK if is_stock(term) else 1), 2)
        weights[term] = max(weights.get(term, 0), own)
