"""Run a rule's examples through the whole of triage."""

from collections.abc import Iterator

from bot.core.check.lint import Fault
from bot.core.diagnose.diagnosis import diagnose
from bot.core.diagnose.match import Code, Match
from bot.core.read.issue import read
from bot.model import Issue
from bot.rules.config import Config
from bot.rules.schema import Rule


def run_examples(rule: Rule, config: Config) -> Iterator[Fault]:
    for index, example in enumerate(rule.examples.match):
        if fault := _fails_to_win(rule, *_hits(rule, example, config)):
            yield ["examples", "match", index], fault
    for index, example in enumerate(rule.examples.no_match):
        hits, _ = _hits(rule, example, config)
        if fired := next(filter(_fired, hits), None):
            yield ["examples", "no_match", index], f"fires on its near miss: {fired.line.text}"


def _hits(rule: Rule, example: str, config: Config) -> tuple[list[Match], Match | None]:
    diagnosis = diagnose(read(Issue(body=example), config.settings.facts), config)
    first = diagnosis.findings[0].hit if diagnosis.findings else None
    return [hit for hit in diagnosis.hits if hit.rule.id == rule.id], first


def _fired(hit: Match) -> bool:
    if hit.rule.role == "harmless":
        return bool(hit.rejection and hit.rejection.code is Code.HARMLESS)
    return hit.rejection is None


def _fails_to_win(rule: Rule, hits: list[Match], first: Match | None) -> str | None:
    if not hits:
        return "dead: no pattern matches this example; patterns see one cleaned line at a time"
    if rule.role == "harmless":
        return None if any(map(_fired, hits)) else f"dead on this example: {hits[0].rejection}"
    if first in hits:
        return None
    if first and any(hit.score for hit in hits):
        return f"shadowed by {first.rule.id}; make the pattern more exact, or add 'explains'"
    return f"dead on this example: {hits[0].rejection}"
