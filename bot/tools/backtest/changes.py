"""The issues that two configs treat differently."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.tools.backtest.replay import Replayed


@dataclass(frozen=True, slots=True)
class Change:
    before: Replayed
    after: Replayed

    @property
    def summary(self) -> str:
        return "; ".join(filter(None, [self._comment_change(), self._label_change()]))

    def diff(self) -> list[str]:
        """The lines of Markdown that one comment has and the other lacks, after `-` or `+`."""
        old, new = (
            (entry.result.comment or "").splitlines() for entry in (self.before, self.after)
        )
        lines = list(difflib.unified_diff(old, new, n=0))[2:]
        return [line for line in lines if line[0] in "+-" and line[1:].strip()]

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


def compare(before: Sequence[Replayed], after: Sequence[Replayed]) -> list[Change]:
    """Newest first. Only what a reporter would see counts: the comment and the labels."""
    changes = [Change(*pair) for pair in zip(before, after, strict=True)]
    return [change for change in reversed(changes) if change.summary]
