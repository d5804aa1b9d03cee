"""How a config stands to one rule."""

from bot.rules.config.effective import Config, is_enabled
from bot.rules.generic import GENERIC
from bot.rules.ruleset import built_in
from bot.rules.schema import Rule

_ADVICE = ("causes", "note", "known_issue", "fixed_in")


def generic_rule(rule: Rule, config: Config) -> Rule | None:
    """As the config has overridden it, or None if it is off."""
    return config.rules.get(rule.id, rule) if is_enabled(rule.id, config.switches) else None


def is_maintainers(rule: Rule, config: Config) -> bool:
    """The advice is the repository's own, in its own rule or in an override."""
    if rule.id not in config.origins:
        return False
    shared = GENERIC.get(rule.id) or built_in().rules.get(rule.id)
    return not shared or any(getattr(rule, name) != getattr(shared, name) for name in _ADVICE)


def is_catch_all(rule: Rule, config: Config) -> bool:
    if is_maintainers(rule, config):
        return rule.id in config.own_rule_ids and bool(rule.catch_all)
    return rule.role in ("broad", "words") if rule.catch_all is None else rule.catch_all
