"""The issues that two configs treat differently."""

import difflib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.rules.config import Config
from bot.tools.backtest.outcome import has_cause, is_general
from bot.tools.backtest.replay import Replayed


@dataclass(frozen=True, slots=True)
class Change:
    before: Replayed
    after: Replayed
    shadowed: tuple[bool, bool]
    """Whether the mode is shadow, before and after."""

    @property
    def summary(self) -> str:
        parts = [self._mode_change(), self._comment_change(), self._label_change()]
        return "; ".join(filter(None, parts))

    def diff(self) -> list[str]:
        """The lines of Markdown that one comment has and the other lacks, after `-` or `+`."""
        old, new = (
            (entry.result.comment or "").splitlines() for entry in (self.before, self.after)
        )
        lines = list(difflib.unified_diff(old, new, n=0))[2:]
        return [line for line in lines if line[0] in "+-" and line[1:].strip()]

    def _mode_change(self) -> str:
        was, now = self.shadowed
        written = (self.before if now else self.after).result
        if was == now or not (written.comment or written.labels):
            return ""
        return "now only recorded (mode: shadow)" if now else "now written, not only recorded"

    def _comment_change(self) -> str:
        old, new = self.before.result, self.after.result
        if old.comment == new.comment:
            return ""
        if not new.comment:
            return f"no longer answered by {old.findings[0].rule} ({new.reason})"
        rule = new.findings[0].rule
        if not old.comment:
            return f"now answered by {rule}"
        if old.findings[0].rule != rule:
            return f"{old.findings[0].rule} → {rule}"
        return f"{rule} reads differently"

    def _label_change(self) -> str:
        old, new = self.before.result.labels, self.after.result.labels
        moves = [f"+{label}" for label in new if label not in old]
        moves += [f"-{label}" for label in old if label not in new]
        return f"labels {', '.join(moves)}" if moves else ""


def compare(
    before: Sequence[Replayed], after: Sequence[Replayed], old: Config, new: Config
) -> list[Change]:
    """Newest first. Only the comment, the labels and whether they are written count."""
    shadowed = old.mode == "shadow", new.mode == "shadow"
    changes = [Change(*pair, shadowed) for pair in zip(before, after, strict=True)]
    return [change for change in reversed(changes) if change.summary]


def displaced(
    before: Sequence[Replayed], after: Sequence[Replayed], old: Config
) -> dict[str, list[str]]:
    """The issues that each rule diagnosed and now loses, whether or not they get a comment."""
    lost = defaultdict(list)
    for was, now in zip(before, after, strict=True):
        taken = was.finding and now.finding and was.finding.rule != now.finding.rule
        if taken and (has_cause(was.result, old) or not is_general(was.result, old)):
            lost[was.result.findings[0].rule].append(was.issue.name)
    return lost
