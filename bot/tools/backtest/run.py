"""One backtest: a history replayed under a config, and perhaps under a second."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bot.knowledge.checkout import Checkout
from bot.rules.config import Config, ConfigFile, InvalidFile, load_config
from bot.tools.backtest.changes import Change, compare
from bot.tools.backtest.groups import Group, unanswered_repeats, unknown_groups
from bot.tools.backtest.history.past import History
from bot.tools.backtest.outcome import Treatment, treatment, why_held
from bot.tools.backtest.replay import Replayed, replay


@dataclass(frozen=True, kw_only=True)
class Backtest:
    history: History
    config: Config
    replayed: Sequence[Replayed]
    """Oldest first."""
    arguments: Sequence[str]
    """What makes `rules new` read the same history under the same config."""
    baseline: Config | None = None
    changes: Sequence[Change] = ()
    as_opened: bool = False
    with_checkout: bool = False

    def treatment(self, entry: Replayed) -> Treatment:
        return treatment(entry.result, self.config)

    def why_held(self, entry: Replayed) -> str | None:
        return why_held(entry.result, self.config)

    @cached_property
    def outcomes(self) -> dict[Treatment, int]:
        counts = Counter(map(self.treatment, self.replayed))
        return {outcome: counts[outcome] for outcome in Treatment}

    @property
    def crashes(self) -> int:
        return len(self.replayed) - self.outcomes[Treatment.SILENT]

    @property
    def answered(self) -> int:
        return self.crashes - self.outcomes[Treatment.HELD]

    @property
    def labelled(self) -> int:
        if self.config.mode == "shadow":
            return 0
        return sum(bool(entry.result.labels) for entry in self.replayed)

    @cached_property
    def held(self) -> dict[str, int]:
        """How many crashes each reason holds back, most first."""
        return dict(Counter(filter(None, map(self.why_held, self.replayed))).most_common())

    @cached_property
    def hits(self) -> dict[str, list[Replayed]]:
        """The crashes whose first finding each rule is, most first."""
        hits = defaultdict(list)
        for entry in self.replayed:
            if entry.finding:
                hits[entry.finding.rule].append(entry)
        return dict(sorted(hits.items(), key=lambda item: (-len(item[1]), item[0])))

    @property
    def idle_rules(self) -> list[str]:
        """The repository's own rules that found nothing."""
        fired = {finding.rule for entry in self.replayed for finding in entry.result.findings}
        own = (rule for rule in self.config.rules.values() if rule.id in self.config.own_rule_ids)
        return sorted(rule.id for rule in own if rule.role != "harmless" and rule.id not in fired)

    @cached_property
    def groups(self) -> list[Group]:
        return unknown_groups(self.replayed, self.config)

    @cached_property
    def repeats(self) -> list[Group]:
        return unanswered_repeats(self.replayed, self.config)

    def draft_command(self, group: Group) -> str:
        # The oldest member, so that the command stays the same as the group grows.
        number = group.members[-1].issue.number
        return shlex.join(["crashbot", "rules", "new", *self.arguments, "--group", number, "--add"])


def progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def run_backtest(
    history: History,
    progress: Progress,
    *,
    arguments: Sequence[str],
    proposed: ConfigFile | None = None,
    baseline: ConfigFile | None = None,
    as_opened: bool = False,
    checkout: Checkout | None = None,
) -> Backtest:
    """Each file stands in for the repository's live one. With either, two configs are compared."""

    def under(config: Config, description: str) -> list[Replayed]:
        issues = progress.track(history.issues, description=description)
        return replay(issues, config, as_opened=as_opened, checkout=checkout)

    config = load_config(*history.live.files(proposed))
    old = _baseline(history, baseline) if proposed or baseline else None
    replayed = under(config, "Replaying")
    return Backtest(
        history=history,
        config=config,
        replayed=replayed,
        arguments=arguments,
        as_opened=as_opened,
        with_checkout=checkout is not None,
        baseline=old,
        changes=compare(under(old, "Replaying the baseline"), replayed, old, config) if old else (),
    )


def _baseline(history: History, file: ConfigFile | None) -> Config:
    try:
        return load_config(*history.live.files(file))
    except InvalidFile:
        if file:
            raise
        # With a broken config the server writes nothing, and the proposal may be its repair.
        return load_config(ConfigFile("the live config, which is broken", b"mode: off"))
