"""One look at an issue stands for every event that was waiting when it began."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.reconcile.events import IssueEvent, Outcome

_ISSUES = 2000
_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class _Look:
    started: float
    event: IssueEvent
    outcome: Outcome


class Looks:
    """The latest of each issue, in this process. To forget one costs only another look."""

    def __init__(self) -> None:
        self._latest: TTLCache[tuple[int, int], _Look] = TTLCache(_ISSUES, _SECONDS)

    def record(self, event: IssueEvent, started: float, outcome: Outcome) -> None:
        if outcome.kind not in ("broken-config", "noted"):
            self._latest[event.repository_id, event.number] = _Look(started, event, outcome)

    def cover(self, event: IssueEvent, received_at: float, *, brings_files: bool) -> bool:
        look = self._latest.get((event.repository_id, event.number))
        if not (look and event.routine and received_at < look.started):
            return False
        if brings_files and look.outcome.incomplete:
            return False
        comment, seen = event.comment_id or 0, look.outcome.last_comment
        if event.new_lines is None and seen is not None and comment > seen:
            return False  # that read lagged
        if not look.outcome.hinged or event.new_lines == ():
            return True
        # A look at a new comment takes the later ones as new too.
        both_new = event.new_lines is None and look.event.new_lines is None
        return both_new and (look.event.comment_id or 0) <= comment
