"""What becomes of a reply that is already there. No I/O.

Only the crash leaving the report withdraws it. New rules, a new config and a failed read do not.
"""

from dataclasses import dataclass, replace

from bot.core.pipeline import Analysis, compose
from bot.core.read.issue import read
from bot.core.read.report import Kind, Report
from bot.github.thread import Post, Thread
from bot.model import Result
from bot.reconcile.events import IssueEvent
from bot.reconcile.plan import Wanted, folded
from bot.reconcile.posted import Posted, plain
from bot.reconcile.reporter import Files, ReporterPosts
from bot.rules.config import Config
from bot.rules.config.labels import NEEDS_INFO


@dataclass(frozen=True)
class Revision:
    comment: Post
    event: IssueEvent
    posts: ReporterPosts
    files: Files
    analysis: Analysis
    result: Result

    @property
    def _posted(self) -> Posted:
        return Posted(plain(self.comment.body))

    def of(self, wanted: Wanted, *, invited: bool) -> Wanted:
        """`wanted` is what a first reply would be. If `invited`, a command asked for it."""
        if self._is_worse_for_a_failed_read():
            reason = "a file was not read, so the reply stays as it is"
            present = folded(self.posts.thread.labels)
            return Wanted(reason=reason, leave_comment=True, keep_labels=present)
        if invited or wanted.comment or wanted.leave_comment:
            return wanted
        remains = self._crash_remains()
        is_met = self._posted.asks and (not remains or self._log_was_supplied())
        if is_met and (finding := self._finding_alone()):
            return replace(wanted, comment=finding)
        if not remains:
            return wanted
        if not self.result.findings:
            wanted = keeping_labels(wanted, self.posts.thread, self.analysis.config)
        if is_met:
            return replace(wanted, comment=self._posted.without_request())
        return replace(wanted, leave_comment=True)

    def _finding_alone(self) -> str | None:
        """Too little news for a first comment, but it can take the place of a met request."""
        config = self.analysis.config
        settings = config.settings.model_copy(update={"comment_on": "every-crash"})
        return compose(replace(self.analysis, config=replace(config, settings=settings))).comment

    def _is_worse_for_a_failed_read(self) -> bool:
        unread = [file.name for file in self.files.attachments if file.problem]
        if not (unread and self._posted.quote):
            return False
        if self._posted.cites(unread) and not self._is_quoting():
            return True
        return self.files.incomplete and self._crash_remains() and not self._log_was_supplied()

    def _crash_remains(self) -> bool:
        links = self.posts.links
        if self._posted.quote is None:  # it asked for the text of a picture or a file
            return self.analysis.report.unread or (bool(links) and not self.result.findings)
        # New rules or a new release may read an upload otherwise, but only an edit replaces it.
        same_upload = not self.event.new_lines and self._posted.cites(link.name for link in links)
        return same_upload or self._is_quoting()

    def _is_quoting(self) -> bool:
        issue, report = self.analysis.issue, self.analysis.report
        raw = [issue.title, issue.body or "", *issue.comments, *(f.text for f in issue.attachments)]
        cleaned = (line.text for line in report.lines)
        return self._posted.is_quoting(cleaned) or self._posted.is_quoting(raw)

    def _log_was_supplied(self) -> bool:
        earlier = self.posts.before(self.event).until(self.comment)
        issue = earlier.issue(self.files.texts)
        known = _log(read(issue, self.analysis.config.settings.facts, self.analysis.project))
        return bool(_log(self.analysis.report) - known)


def keeping_labels(wanted: Wanted, thread: Thread, config: Config) -> Wanted:
    """All but `needs-info`: stale bots close issues on it, so it never outlasts the need."""
    asking = config.label_name(NEEDS_INFO) or ""
    return replace(wanted, keep_labels=folded(thread.labels) - {asking.casefold()})


def _log(report: Report) -> set[str]:
    return {line.text for line in report.lines if line.kind is Kind.LOG}
