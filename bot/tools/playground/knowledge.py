"""What the repository would know about a typed issue: its source and its earlier issues."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.core.pipeline import Analysis, analyse
from bot.core.project import Source
from bot.knowledge.checkout import Checkout
from bot.knowledge.history.terms import terms_of
from bot.knowledge.releases import GitReleases
from bot.knowledge.source.local import LocalSource
from bot.model import EarlierIssue, InputError, Issue
from bot.rules.config import Config
from bot.text.redact import redact
from bot.tools.backtest.history.past import PastIssue
from bot.tools.backtest.history.tracker import Tracker

_MAX_TITLE_CHARS = 256
# With no number, it is later than all others and never joins them.
_TYPED = PastIssue(number="typed")


class Knowledge:
    def __init__(self, checkout: Checkout | None = None) -> None:
        self._source = LocalSource(checkout) if checkout else None
        self._tracker = Tracker(GitReleases(checkout) if checkout else None)

    def learn(self, issues: Iterable[PastIssue], config: Config) -> None:
        for past in issues:
            with suppress(InputError):
                if past.skip_reason(config):
                    continue
                if terms := terms_of(analyse(past.issue(), config)):
                    self._tracker.add(past, terms, None)

    def analyse(self, issue: Issue, config: Config) -> tuple[Analysis, Source]:
        if self._source:
            return self._source.analyse(issue, config)
        return analyse(issue, config), Source()

    def earlier(self, analysis: Analysis) -> Sequence[EarlierIssue]:
        terms = terms_of(analysis) if analysis.config.settings.history else None
        return self._tracker.add(_TYPED, terms, analysis.version) if terms else ()

    def heading(self, number: int) -> dict[str, str]:
        past = self._tracker.issues[number]
        url = past.html_url if past.html_url.startswith(("https://", "http://")) else ""
        return {"title": redact(past.issue().title, 0, _MAX_TITLE_CHARS), "url": url}
