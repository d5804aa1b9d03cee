"""Decide a rule's `when` and `unless` from the facts and the report's text."""

from collections.abc import Mapping, Sequence

from bot.core.read.report import Report
from bot.text import versions
from bot.text.patterns import detector

Facts = Mapping[str, str]
Condition = Mapping[str, Sequence[str]]


class Conditions:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._seen: dict[str, bool] = {}

    def objection(self, when: Condition, unless: Condition, facts: Facts) -> str | None:
        """The part that rules it out, if one does."""
        for key, values in when.items():
            if key != "seen" and not _has_value(facts.get(key), values):
                # The value is left out: it may be a capture, and a capture may be a secret.
                state = "differs" if key in facts else "is unknown"
                return f"it needs {key} {' or '.join(values)}, and its {key} {state}"
        for key, values in unless.items():
            if key != "seen" and _has_value(facts.get(key), values):
                return f"it does not apply when {key} is {' or '.join(values)}"
        if missing := next((p for p in when.get("seen", ()) if not self.seen(p)), None):
            return f"it also needs a line that matches {missing}"
        if present := next((p for p in unless.get("seen", ()) if self.seen(p)), None):
            return f"another line matches its exclusion {present}"
        return None

    def seen(self, pattern: str) -> bool:
        if pattern not in self._seen:
            self._seen[pattern] = bool(detector(pattern)(self._report.text))
        return self._seen[pattern]


def _has_value(fact: str | None, values: Sequence[str]) -> bool:
    return fact is not None and any(_is(fact, value) for value in values)


def _is(fact: str, value: str) -> bool:
    if versions.is_range(value):
        return versions.within(fact, value)
    wanted = value.casefold()
    parts = fact.casefold().split(", ")
    return any(f"{part}.".startswith((f"{wanted}.", f"{wanted} ")) for part in parts)
