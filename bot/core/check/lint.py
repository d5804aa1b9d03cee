"""Faults that can be seen in a rule or a config without running it."""

from collections.abc import Iterator, Mapping

from bot.core.diagnose.questions import topics
from bot.core.project import VERSION_FACT
from bot.core.read import facts
from bot.rules.config import Config
from bot.rules.config.effective import selects
from bot.rules.config.labels import STYLES
from bot.rules.config.load import given_fields
from bot.rules.config.schema import Settings
from bot.rules.generic import GENERIC, RUNTIME
from bot.rules.ruleset import built_in
from bot.rules.schema import PLACEHOLDER, Rule, RuleCause
from bot.text.document import Location, Problem, did_you_mean
from bot.text.folding import HAN
from bot.text.patterns import compiled
from bot.text.validation import validate

Fault = tuple[Location, str]

_DERIVED_FACTS = frozenset({"sm", "working_sm", "raised_in", VERSION_FACT})
_SOURCES = ("reproduced: ", "upstream: ", "report: ")


def lint_rule(rule: Rule, config: Config, *, shipped: bool) -> Iterator[Fault]:
    """`shipped` rules are held to more: both languages, a near miss and a source."""
    yield from _unknown_names(rule, config)
    yield from _placeholders(rule, config)
    yield from _duplicates(rule, config)
    yield from _translations(rule, shipped=shipped)
    if shipped:
        if not (rule.examples.match and rule.examples.no_match):
            yield ["examples"], "needs a 'match' example and a 'no_match' near miss"
        sources = (*_SOURCES, "written: ") if rule.role == "words" else _SOURCES
        if not (rule.examples.source or "").startswith(sources):
            yield ["examples", "source"], f"'source' must start with one of {sources}"
        for label in set(rule.labels) - STYLES.keys():
            yield ["labels"], f"label '{label}' has no colour and description"


def lint_settings(config: Config) -> Iterator[Problem]:
    rule_ids = [*built_in().rules, *config.origins, *GENERIC]
    labels = {*STYLES, *(label for rule in config.rules.values() for label in rule.labels)}
    for document in config.documents:
        settings = validate(Settings, given_fields(document), document)
        faults = [
            ([key], f"'{glob}' selects no rule{did_you_mean(glob, rule_ids)}")
            for key, globs in (("disable", settings.disable), ("enable", settings.enable))
            for glob in globs
            if not any(selects(glob, rule_id) for rule_id in rule_ids)
        ]
        faults += [
            (["labels", label], f"no rule adds the label '{label}'{did_you_mean(label, labels)}")
            for label in settings.labels.keys() - labels
        ]
        faults += [(["ask"], message) for message in _unknown_topics(settings.ask, config)]
        yield from (document.problem(*fault) for fault in faults)


def _texts(rule: Rule) -> Iterator[tuple[Location, Mapping[str, str]]]:
    texts: list[tuple[Location, Mapping[str, str] | None]]
    texts = [(["title"], rule.title), (["note"], rule.note)]
    for index, cause in enumerate(rule.causes):
        texts += [(["causes", index, "text"], cause.text), (["causes", index, "fix"], cause.fix)]
    return ((location, text) for location, text in texts if text)


def _known_facts(config: Config) -> set[str]:
    return {*facts.NAMES, *_DERIVED_FACTS, *config.settings.facts}


def _groups(rule: Rule) -> list[set[str]]:
    return [set(compiled(pattern).groupindex) for pattern in rule.match]


def _unknown_topics(asked: list[str], config: Config) -> Iterator[str]:
    known = {*topics(), *config.settings.questions, RUNTIME}
    for topic in set(asked) - known:
        yield f"no question for '{topic}'{did_you_mean(topic, known) or '; add it to questions'}"


def _unknown_names(rule: Rule, config: Config) -> Iterator[Fault]:
    known = _known_facts(config).union(*_groups(rule))
    parts: list[tuple[Location, Rule | RuleCause]] = [([], rule)]
    parts += [(["causes", n], cause) for n, cause in enumerate(rule.causes)]
    for at, part in parts:
        for field, condition in (("when", part.when), ("unless", part.unless)):
            for key in condition.keys() - known - {"seen"}:
                message = f"dead condition: '{key}' is no fact or group{did_you_mean(key, known)}"
                yield [*at, field, key], message
            if part is rule and "raised_in" in condition:
                yield [field, "raised_in"], "dead condition: only a cause can test 'raised_in'"
        for key, values in part.when.items():
            if set(values) & set(part.unless.get(key, ())):
                yield [*at, "unless"], f"dead: 'when' needs the {key} that 'unless' rules out"
        yield from (([*at, "ask"], message) for message in _unknown_topics(part.ask, config))
    if rule.fixed_in and rule.fixed_in.fact not in known:
        yield ["fixed_in"], f"'{rule.fixed_in.fact}' is no fact; add it under 'facts'"
    rule_ids = [*built_in().rules, *config.rules, *GENERIC]
    for glob in rule.explains:
        if not any(selects(glob, rule_id) for rule_id in rule_ids):
            yield ["explains"], f"'{glob}' selects no rule{did_you_mean(glob, rule_ids)}"


def _placeholders(rule: Rule, config: Config) -> Iterator[Fault]:
    groups = _groups(rule)
    known = _known_facts(config).union(*groups)
    for location, text in _texts(rule):
        cause = rule.causes[int(location[1])] if location[0] == "causes" else rule
        certain = set.intersection(*groups or [set()]) | {*rule.when, *cause.when}
        for found in (found for words in text.values() for found in PLACEHOLDER.finditer(words)):
            name = found[1]
            if name not in known:
                yield location, f"{{{name}}} is no fact or named group{did_you_mean(name, known)}"
            elif name not in certain and found[2] is None:
                yield location, f"{{{name}}} may have no value; write {{{name}|other words}}"


def _duplicates(rule: Rule, config: Config) -> Iterator[Fault]:
    for index, pattern in enumerate(rule.match):
        if pattern in rule.match[:index]:
            yield ["match", index], "duplicate pattern"
        if any(pattern.count(f"(?P<{name}>") > 1 for name in compiled(pattern).groupindex):
            yield ["match", index], "a group's name is used twice; split the pattern in two"
        for ruleset in config.rulesets:
            for other in filter(None, map(config.rules.get, ruleset.owners.get(pattern, ()))):
                rivals = (other.id in config.own_rule_ids) == (rule.id in config.own_rule_ids)
                alike = (other.when, other.unless, other.ignore, other.role)
                same = alike == (rule.when, rule.unless, rule.ignore, rule.role)
                if other.id != rule.id and rivals and same and pattern in other.match:
                    yield ["match", index], f"duplicate: {other.id} has the same pattern"


def _translations(rule: Rule, *, shipped: bool) -> Iterator[Fault]:
    if not shipped:
        return
    for location, text in _texts(rule):
        for language in {"en", "zh-Hans"} - text.keys():
            yield location, f"missing translation: {language}"
        english = text.get("en", "")
        if text.get("zh-Hans") == english and not (HAN.search(english) or english.startswith("`")):
            yield location, "missing translation: zh-Hans is the English text"
