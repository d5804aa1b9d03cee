"""The comment: conclusion first, in under a screen, with the detail folded."""

from collections.abc import Iterator, Mapping, Sequence

from bot.core.diagnose.generic import CUT_OFF, TOLD, UNREAD
from bot.core.render.escape import code_block, code_span, fill_markdown, fill_plain, inline
from bot.core.render.finding import Worded, quote
from bot.core.render.translate import join_sentences, phrase, translated
from bot.model import MARKER, EarlierIssue, Evidence, Question

MAX_UNFOLDED_CHARS = 1750
MAX_EARLIER_ISSUES = 3
_WORKED_OUT = frozenset({"sm", "working_sm", "failing_gpu", "working_gpu"})
_NO_ERROR_SEEN = (UNREAD, CUT_OFF, TOLD)
_OWN_SOURCES = ("title", "body", "comment ")


class Comment:
    def __init__(
        self,
        findings: Sequence[Worded],
        questions: Sequence[Question],
        facts: Mapping[str, str],
        earlier: Sequence[EarlierIssue],
        footer: Mapping[str, str] | None,
    ) -> None:
        self._first, self._others = findings[0], findings[1:]
        self._questions, self._facts = questions, facts
        self._earlier, self._footer = earlier, footer
        self._language = self._first.language

    def markdown(self) -> str:
        causes = self._causes(self._first)
        opening = [*self._opening(), *self._pointers()]
        asking, footers = list(self._asking()), list(self._footers())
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
        if first.rule is UNREAD:
            yield self._say("unread")
            return
        yield from self._quotation(first.quoted)
        if last := first.diagnosed.last_output:
            yield self._say("last-output")
            yield code_block(quote(last).text)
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
            yield self._references("known-issue", [f"#{rule.known_issue}"])
        earlier = sorted(self._earlier, key=lambda issue: (not issue.resolved, -issue.number))
        references = [
            f"#{issue.number}" + self._say("resolved") * issue.resolved
            for issue in earlier
            if issue.number != rule.known_issue
        ]
        if references:
            yield self._references("seen-before", references[:MAX_EARLIER_ISSUES])

    def _references(self, name: str, references: Sequence[str]) -> str:
        issues = self._say("comma").join(references)
        return fill_plain(phrase(name, self._language), {"issues": issues})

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
        elif self._first.diagnosed.hit.generic and self._first.rule not in _NO_ERROR_SEEN:
            yield self._say("no-known-cause")

    def _asking(self) -> Iterator[str]:
        if self._questions:
            yield self._say("questions" if self._first.diagnosed.causes else "questions-alone")
            yield "\n".join(f"- {question.text}" for question in self._questions)

    def _details(self, more_causes: str) -> Iterator[str]:
        first, others = self._first, self._others
        if first.rule is UNREAD:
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
        if facts := [f"{n} {inline(v)}" for n, v in self._facts.items() if n not in _WORKED_OUT]:
            yield self._say("environment") + " · ".join(facts)
        if first.rule.links:
            yield self._say("links") + " · ".join(f"<{link}>" for link in first.rule.links)
        rule_ids = dict.fromkeys(finding.rule.id for finding in [first, *others])
        yield self._say("rules") + " · ".join(map(code_span, rule_ids))
        yield "</details>"

    def _footers(self) -> Iterator[str]:
        if self._footer:
            yield translated(self._footer, self._language)
        yield f"<sub>{self._say('footer')}</sub>"


def _numbered(items: Sequence[str], first: int) -> str:
    indented = (item.strip().replace("\n", "\n   ") for item in items)
    return "\n".join(f"{number}. {item}" for number, item in enumerate(indented, first))
