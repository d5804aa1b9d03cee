"""Why each rule of interest did or did not fire."""

from dataclasses import dataclass
from typing import Literal

from bot.model import Result
from bot.rules.config import Config
from bot.rules.config.effective import deciding_switch
from bot.rules.generic import GENERIC
from bot.rules.ruleset import built_in
from bot.text.document import did_you_mean


@dataclass(frozen=True, slots=True)
class Verdict:
    rule: str
    outcome: Literal["fired", "lost", "no match", "off", "unknown"]
    why: str
    source: str | None = None
    line: int | None = None


def verdicts(result: Result, config: Config, named: str) -> list[Verdict]:
    """For the rules that fired, then the config's own and the one `named`, then those that lost."""
    judged: dict[str, Verdict] = {}
    for candidate in result.candidates:
        rule_id, at = candidate.rule, candidate.evidence
        outcome: Literal["fired", "lost"] = "fired" if candidate.won else "lost"
        judged.setdefault(rule_id, Verdict(rule_id, outcome, candidate.why, at.source, at.line))
    asked = dict.fromkeys(filter(None, [*config.origins, named]))
    judged |= {key: _without_a_match(key, config) for key in asked if key not in judged}
    return sorted(judged.values(), key=lambda it: (it.outcome != "fired", it.rule not in asked))


def _without_a_match(rule_id: str, config: Config) -> Verdict:
    known = {*built_in().rules, *config.origins, *GENERIC}
    if rule_id not in known:
        return Verdict(rule_id, "unknown", f"no rule has this id{did_you_mean(rule_id, known)}")
    glob, on = deciding_switch(rule_id, config.switches)
    if not on:
        return Verdict(rule_id, "off", f"'{glob}' under 'disable' turns it off")
    if rule_id in GENERIC:
        return Verdict(rule_id, "no match", "no line has the form of such a crash")
    return Verdict(rule_id, "no match", "none of its patterns matches a cleaned line")
