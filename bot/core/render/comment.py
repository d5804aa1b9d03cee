"""The comment: conclusion first, in under a screen, with the detail folded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.core.project import VERSION_FACT, Source
from bot.core.render import earlier, source
from bot.core.render.escape import code_block, code_span, fill_markdown, fill_plain, inline
from bot.core.render.finding import Worded, quote
from bot.core.render.problems import in_chinese
from bot.core.render.translate import join_sentences, phrase, translated
from bot.model import MARKER, Attachment, EarlierIssue, Evidence, Question
from bot.rules.generic import UNREAD
from bot.text.redact import redact

MAX_UNFOLDED_CHARS = 1750
_MAX_UNREAD_FILES = 3
_WORKED_OUT = frozenset({"sm", "working_sm", "failing_gpu", "working_gpu"})
_OWN_SOURCES = ("title", "body", "comment ")


@dataclass(frozen=True, kw_only=True)
class Comment:
    findings: Sequence[Worded]
    questions: Sequence[Question]
    facts: Mapping[str, str]
    earlier: Sequence[EarlierIssue]
    source: Source
    unread: Sequence[Attachment]
    footer: Mapping[str, str] | None

    @property
    def _first(self) -> Worded:
        return self.findings[0]

    @property
    def _language(self) -> str:
        return self._first.language

    def markdown(self) -> str:
        causes = self._causes(self._first)
        opening = [*self._opening(), *self._pointers()]
        asking, footers = [*self._closing(), *self._asking()], list(self._footers())
        room = MAX_UNFOLDED_CHARS - sum(len(part) + 2 for part in opening + asking + footers)
        shown = len(causes)
        while shown > 1 and sum(len(cause) + 10 for cause in causes[:shown]) > room:
            shown -= 1
        parts = [
            *opening,
            *self._listing(causes[:shown], alone=len(causes) == 1),
            *asking,
            *self._details(_numbered(causes[shown:], shown + 1)),
            *footers,
        ]
        return MARKER + "\n" + "\n\n".join(filter(None, parts))

    def _say(self, name: str, **values: str) -> str:
        return fill_markdown(phrase(name, self._language), values)

    def _opening(self) -> Iterator[str]:
        first = self._first
        yield f"### {first.say(first.rule.title, fill_markdown)}"
        if first.rule.id == UNREAD.id:
            yield "" if self.unread else self._say("unread")
            return
        yield from self._quotation(first.quoted)
        if last := first.diagnosed.last_output:
            yield self._say("last-output")
            yield code_block(quote(last).text)
        if first.causes(fill_plain) or not first.rule.causes:
            yield first.say(first.rule.note, fill_markdown)

    def _quotation(self, lines: Sequence[Evidence]) -> Iterator[str]:
        yield code_block("\n".join(line.text for line in lines))
        line = lines[0]
        if line.image:
            yield self._say("from-image", file=line.source)
        elif not line.source.startswith(_OWN_SOURCES) or "." in line.source:
            yield self._say("from-file", file=line.source, line=str(line.line))

    def _pointers(self) -> Iterator[str]:
        rule = self._first.rule
        if fixed := rule.fixed_in:
            has = self._first.values.get(fixed.fact, "")
            yield self._say("fixed-in-yours" if has else "fixed-in", version=fixed.version, has=has)
        if rule.known_issue:
            yield fill_plain(
                phrase("known-issue", self._language), {"issues": f"#{rule.known_issue}"}
            )
        yield from earlier.paragraphs(self.earlier, self.facts.get(VERSION_FACT), self._language)

    def _closing(self) -> Iterator[str]:
        yield from source.paragraphs(self.source, self._language)
        for file in self.unread[:_MAX_UNREAD_FILES]:
            name, why = redact(file.name), redact(file.problem or "")
            why = in_chinese(why) if self._language.startswith("zh") else why
            yield self._say("not-read", file=name, why=why)

    def _causes(self, finding: Worded) -> list[str]:
        causes = finding.causes(fill_markdown)
        return [join_sentences(self._language, cause.text, cause.fix) for cause in causes]

    def _listing(self, causes: Sequence[str], *, alone: bool) -> Iterator[str]:
        if causes and alone:
            lead = "cause" if self._first.rule.confidence == "high" else "likely-cause"
            yield join_sentences(self._language, self._say(lead), causes[0])
        elif causes:
            yield self._say("likely-causes")
            yield _numbered(causes, 1)

    def _asking(self) -> Iterator[str]:
        if self.questions:
            yield self._say("questions" if self._first.causes(fill_plain) else "questions-alone")
            yield "\n".join(f"- {question.text}" for question in self.questions)

    def _details(self, more_causes: str) -> Iterator[str]:
        first, others = self._first, self.findings[1:]
        if first.rule.id == UNREAD.id:
            return
        summary = self._say("details-and-more" if others else "details", count=str(len(others)))
        yield f"<details><summary>{summary}</summary>"
        yield more_causes
        if first.related:
            yield self._say("related")
            yield code_block(first.related.text)
        for finding in others:
            yield f"#### {finding.say(finding.rule.title, fill_markdown)}"
            yield from self._quotation(finding.quoted)
            yield _numbered(self._causes(finding), 1)
        if facts := [f"{n} {inline(v)}" for n, v in self.facts.items() if n not in _WORKED_OUT]:
            yield self._say("environment") + " · ".join(facts)
        if first.rule.links:
            yield self._say("links") + " · ".join(f"<{link}>" for link in first.rule.links)
        rule_ids = dict.fromkeys(finding.rule.id for finding in [first, *others])
        yield self._say("rules") + " · ".join(map(code_span, rule_ids))
        yield "</details>"

    def _footers(self) -> Iterator[str]:
        if self.footer:
            yield translated(self.footer, self._language)
        yield f"<sub>{self._say('footer')}</sub>"


def _numbered(items: Sequence[str], first: int) -> str:
    indented = (item.strip().replace("\n", "\n   ") for item in items)
    return "\n".join(f"{number}. {item}" for number, item in enumerate(indented, first))
