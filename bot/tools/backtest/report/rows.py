"""What the page shows of each issue, and what its script finds and marks it by."""

import hashlib
import re
from dataclasses import dataclass
from urllib.parse import quote

from bot.tools.backtest.replay import Replayed
from bot.tools.backtest.report.excerpt import Shown, excerpt
from bot.tools.backtest.report.wording import one_line

FEATURES = {
    "link": "A link to an earlier issue",
    "code": "A frame in the project's code",
    "mismatch": "A version that the project rejects",
    "answer": "A response from someone else",
}
_ISSUE_URL = re.compile(r"(https?://[\w.:/-]+)/issues/[0-9]+")
_CRASH_CHARS, _OTHER_CHARS, _ANSWER_CHARS = 2000, 400, 800


@dataclass(frozen=True, slots=True)
class Row:
    entry: Replayed

    def opening(self) -> list[Shown]:
        finding = self.entry.finding
        line = finding.evidence[0] if finding and finding.evidence[0].source == "body" else None
        return excerpt(self.entry.issue.body, _CRASH_CHARS if finding else _OTHER_CHARS, line)

    def brief(self) -> list[Shown]:
        """For the issues that link to it: its decisive line, and how it starts."""
        line = one_line(self.entry.result.findings[0].evidence[0].text)
        start = excerpt(self.entry.issue.body, _OTHER_CHARS)
        return [Shown(line, decisive=True), Shown("The issue starts:", gap=True), *start]

    def follow_up(self) -> list[Shown]:
        """The reporter's comment, if the decisive line is from one."""
        if not (finding := self.entry.finding):
            return []
        comments = enumerate(self.entry.issue.issue().comments, 1)
        line = finding.evidence[0]
        quoted = (comment for place, comment in comments if line.source == f"comment {place}")
        return [shown for comment in quoted for shown in excerpt(comment, _OTHER_CHARS, line)]

    def first_answer(self) -> list[Shown]:
        answer = self.entry.finding and self.entry.issue.first_answer
        return excerpt(answer.body, _ANSWER_CHARS) if answer else []

    @property
    def permalink(self) -> str | None:
        """For a crash that is held back too, whose result has no comment to hold one."""
        code, found = self.entry.result.code, _ISSUE_URL.fullmatch(self.entry.issue.html_url)
        if not (code and found):
            return None
        place = quote(f"{code.ref}/{code.path}", errors="replace")
        return f"{found[1]}/blob/{place}" + (f"#L{code.line}" if code.line else "")

    @property
    def features(self) -> list[str]:
        result, answer = self.entry.result, self.entry.finding and self.entry.issue.first_answer
        present = (result.earlier, result.code, result.mismatches, answer)
        return [name for name, has in zip(FEATURES, present, strict=True) if has]

    @property
    def words(self) -> str:
        """What is this reply's own. Its headings, labels and footer would match every search."""
        result = self.entry.result
        texts = [finding.rule for finding in result.findings]
        for finding in result.findings if result.comment else ():
            texts += [finding.title, *(f"{c.text} {c.fix or ''}" for c in finding.causes)]
        texts += [question.text for question in result.questions if result.comment]
        texts += [earlier.answer or "" for earlier in result.earlier]
        return one_line(" ".join(texts))

    @property
    def key(self) -> str:
        """A mark outlives the report, but not a change in the reply."""
        reply = f"{self.entry.issue.number} {self.entry.result.comment}"
        return hashlib.sha256(reply.encode(errors="replace")).hexdigest()[:16]
