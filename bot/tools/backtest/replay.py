"""What crashbot would have done with each past issue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core.pipeline import analyse, compose
from bot.knowledge.checkout import Checkout
from bot.knowledge.history.record import PastCrash
from bot.knowledge.history.terms import terms_of
from bot.knowledge.releases import GitReleases
from bot.knowledge.source.local import LocalSource
from bot.model import Finding, InputError, Result
from bot.rules.config import Config
from bot.tools.backtest.history.past import PastIssue
from bot.tools.backtest.history.tracker import Tracker
from bot.tools.jsonl import skipped


@dataclass(frozen=True, slots=True, eq=False)
class Replayed:
    issue: PastIssue
    result: Result
    linked: Sequence[PastIssue] = ()
    """The issues in `result.earlier`, in its order and as they are today."""
    crash: PastCrash | None = None
    """What the history holds of it today, its answer included."""

    @property
    def finding(self) -> Finding | None:
        return self.result.findings[0] if self.result.findings else None


def replay(
    issues: Iterable[PastIssue],
    config: Config,
    *,
    as_opened: bool = False,
    checkout: Checkout | None = None,
) -> list[Replayed]:
    """Give the issues oldest first: a reply links only to those before it."""
    tracker = Tracker(GitReleases(checkout) if checkout and config.settings.history else None)
    local = LocalSource(checkout) if checkout else None

    def triage(past: PastIssue) -> Result:
        seen = past.as_of(None) if as_opened else past
        if reason := seen.skip_reason(config):
            return skipped(reason)
        if local:
            before = tracker.now if past.created_at else None
            analysis, source = local.analyse(seen.issue(), config, before=before, url=past.html_url)
        else:
            analysis, source = analyse(seen.issue(), config), None
        terms = terms_of(analysis) if config.settings.history else None
        earlier = tracker.add(past, terms, analysis.version) if terms else ()
        return compose(analysis, earlier=earlier, source=source)

    replayed = []
    for past in issues:
        if as_opened:
            tracker.move_to(past.created_at)
        try:
            result = triage(past)
        except InputError as error:
            result = skipped(str(error))
        linked = [tracker.issues[earlier.number] for earlier in result.earlier]
        replayed.append(Replayed(past, result, linked))
    today = tracker.today()
    return [replace(entry, crash=today.get(entry.issue.id)) for entry in replayed]
