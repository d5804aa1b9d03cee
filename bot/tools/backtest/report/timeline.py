"""Issues counted by the day, month, quarter or year in which they were opened."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from bot.tools.backtest.replay import Replayed

MAX_PERIODS = 60
"""More columns than this are too thin for a phone."""


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    index: Callable[[date], int]
    label: Callable[[int], str]


_UNITS = [
    Unit("day", date.toordinal, lambda n: date.fromordinal(n).isoformat()),
    Unit("month", lambda d: d.year * 12 + d.month - 1, lambda n: f"{n // 12}-{n % 12 + 1:02}"),
    Unit("quarter", lambda d: d.year * 4 + (d.month - 1) // 3, lambda n: f"{n // 4} Q{n % 4 + 1}"),
    Unit("year", lambda d: d.year, str),
]


@dataclass(frozen=True, slots=True)
class Timeline:
    unit: Unit
    periods: range

    @property
    def labels(self) -> list[str]:
        return [self.unit.label(period) for period in self.periods]

    def counts(self, entries: Iterable[Replayed]) -> list[int]:
        counts = Counter(map(self.unit.index, _days(entries)))
        return [counts[period] for period in self.periods]


def timeline_of(replayed: Sequence[Replayed]) -> Timeline | None:
    """In the finest unit that fits. None if no issue has a date."""
    if not (days := _days(replayed)):
        return None
    for unit in _UNITS:
        periods = range(unit.index(min(days)), unit.index(max(days)) + 1)
        if len(periods) <= MAX_PERIODS:
            break
    return Timeline(unit, periods[-MAX_PERIODS:])


def _days(entries: Iterable[Replayed]) -> list[date]:
    return [entry.issue.created_at.date() for entry in entries if entry.issue.created_at]
