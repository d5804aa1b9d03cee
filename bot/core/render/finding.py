"""One finding in the reporter's language, as plain text and as Markdown."""

from collections.abc import Callable, Mapping
from functools import cached_property

from bot.core.diagnose.advice import MAX_CAUSES, Advice
from bot.core.diagnose.conditions import Facts
from bot.core.diagnose.diagnosis import Diagnosed
from bot.core.project import Source
from bot.core.read.report import Line
from bot.core.read.traces import TraceFrame
from bot.core.render import source as from_source
from bot.core.render.escape import fill_plain
from bot.core.render.translate import join_sentences, phrase, translated
from bot.model import Cause, Evidence, Finding, Frame
from bot.rules.schema import RuleCause
from bot.text.redact import redact

MAX_EVIDENCE_CHARS = 400
MAX_FRAMES = 100
_QUOTED_CHARS = 300
_MAX_VALUE_CHARS = 80
_LEAD_IN_CHARS = 120

Fill = Callable[[str, Mapping[str, str]], str]


def quote(line: Line, span: tuple[int, int] = (0, 0)) -> Evidence:
    """The line, or the part of a long one around `span`."""
    text = line.text
    start, end = 0, len(text)
    if len(text) > MAX_EVIDENCE_CHARS - 2 or (
        len(text) > _QUOTED_CHARS and span[1] < _QUOTED_CHARS
    ):
        if span[1] > _QUOTED_CHARS:
            start = text.find(" ", max(0, span[0] - _LEAD_IN_CHARS), span[0]) + 1 or span[0]
        end = min(
            len(text), max(start + _QUOTED_CHARS, min(span[1], start + MAX_EVIDENCE_CHARS - 2))
        )
        # The end of a very long match, such as the name of what is missing, matters too.
        if span[1] > end:
            head, tail = redact(text, span[0], span[0] + 150), redact(text, span[1] - 150, span[1])
            return _evidence(line, f"{head} … {tail}")
    return _evidence(line, "…" * (start > 0) + redact(text, start, end) + "…" * (end < len(text)))


def _evidence(line: Line, text: str) -> Evidence:
    text = text[:MAX_EVIDENCE_CHARS]
    return Evidence(source=redact(line.source), line=line.number, text=text, image=line.image)


class Worded:
    def __init__(self, diagnosed: Diagnosed, facts: Facts, language: str, source: Source) -> None:
        self._source = source
        self.diagnosed, self.rule, self.language = diagnosed, diagnosed.hit.rule, language
        hit = diagnosed.hit
        self.values = {**facts, **diagnosed.facts} | {
            name: redact(hit.line.text, start, min(end, start + _MAX_VALUE_CHARS))
            + "…" * (end - start > _MAX_VALUE_CHARS)
            for name, (start, end) in hit.groups.items()
        }

    def say(self, text: Mapping[str, str] | None, fill: Fill) -> str:
        return fill(translated(text, self.language), self.values) if text else ""

    @cached_property
    def quoted(self) -> list[Evidence]:
        hit, message = self.diagnosed.hit, self.diagnosed.message
        return [quote(hit.line, hit.span), *([quote(message)] if message else [])]

    @cached_property
    def related(self) -> Evidence | None:
        hit = self.diagnosed.related
        repeats = hit is None or hit.line is self.diagnosed.message
        return quote(hit.line, hit.span) if hit and not repeats else None

    def causes(self, fill: Fill) -> list[Cause]:
        causes = from_source.causes(self._source, self.language, fill)
        for cause, mismatch in () if from_source.replaces_causes(self._source) else self._advice():
            text = self.say(cause.text, fill)
            if mismatch:
                numbers = fill(phrase(mismatch.phrase, self.language), mismatch.values)
                text = join_sentences(self.language, text, numbers)
            causes.append(Cause(text=text, fix=self.say(cause.fix, fill) or None))
        return causes[:MAX_CAUSES]

    def _advice(self) -> list[Advice]:
        """The package that raised it is no library to blame if it is the project itself."""
        advice = self.diagnosed.causes
        return [one for one in advice if not (self._source.raised_here and _blames(one[0]))]

    def finding(self) -> Finding:
        causes, trace = self.causes(fill_plain), self.diagnosed.trace
        return Finding(
            rule=self.rule.id,
            generic=not causes,
            confidence=self.rule.confidence,
            title=self.say(self.rule.title, fill_plain),
            evidence=[*self.quoted, *([self.related] if self.related else [])],
            causes=causes,
            signature=self.diagnosed.signature,
            frames=[_frame(frame) for frame in trace.frames[:MAX_FRAMES]] if trace else [],
        )


def _blames(cause: RuleCause) -> bool:
    return "raised_in" in cause.when or "{raised_in" in cause.text.get("en", "")


def _frame(frame: TraceFrame) -> Frame:
    path, function = (t and redact(t, 0, MAX_EVIDENCE_CHARS) for t in (frame.path, frame.function))
    return Frame(path=path, line=frame.line, function=function)
