"""Check the built-in rules, a draft of more, or a repository's config."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.core.check.examples import run_examples
from bot.core.check.lint import lint_rule, lint_settings
from bot.model import InputError
from bot.rules import bundle
from bot.rules.config import Config, InvalidFile, load_config
from bot.rules.config.load import config_file, read_document
from bot.rules.config.schema import Settings
from bot.rules.ruleset import BUILT_IN_MEMORY, Origin, Ruleset, read_built_in, refuse_repeat
from bot.rules.schema import Rule, RuleFile
from bot.text.document import Problem
from bot.text.validation import validate


@dataclass(frozen=True, slots=True)
class Checked:
    rules: int
    problems: Sequence[Problem]


def check_config(config: Config) -> list[Problem]:
    """The lint and failed examples of a config's own rules and settings."""
    problems = _check_rules(config.origins, config, shipped=False)
    return [*problems, *lint_settings(config)]


def check_paths(paths: Sequence[Path], *, pack: bool = False) -> Checked:
    """Files in the built-in folder, or any with `pack`, are held to the built-in standard."""
    files = [file for path in paths or [bundle.RULES] for file in _yaml_files(path)]
    packs = [
        file for file in files if pack or file.resolve().is_relative_to(bundle.RULES.resolve())
    ]
    results = [_check_config_file(file) for file in files if file not in packs]
    results += [_check_packs(packs)] if packs else []
    problems = [problem for result in results for problem in result.problems]
    return Checked(sum(result.rules for result in results), list(dict.fromkeys(problems)))


def _yaml_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(file for suffix in ("*.yaml", "*.yml") for file in path.rglob(suffix)):
        return files
    raise InputError(f"{path}: no .yaml or .yml file in this folder")


def _check_config_file(path: Path) -> Checked:
    try:
        config = load_config(config_file(path))
    except InvalidFile as invalid:
        return Checked(0, invalid.problems)
    return Checked(len(config.origins), check_config(config))


def _check_packs(paths: Iterable[Path]) -> Checked:
    rules: dict[str, Rule] = {}
    origins: dict[str, Origin] = {}
    problems: list[Problem] = []
    for path in paths:
        try:
            document = read_document(config_file(path))
            for index, rule in enumerate(validate(RuleFile, document.data, document).rules):
                refuse_repeat(rule.id, Origin(document, index), origins)
                rules[rule.id], origins[rule.id] = rule, Origin(document, index)
        except InvalidFile as invalid:
            problems += list(invalid.problems)
    if problems:
        return Checked(len(rules), problems)
    rules = {rule.id: rule for rule, _ in read_built_in()} | rules
    ruleset = Ruleset(rules.values(), memory=BUILT_IN_MEMORY)
    config = Config(settings=Settings.model_construct(), rules=rules, rulesets=[ruleset])
    return Checked(len(origins), _check_rules(origins, config, shipped=True))


def _check_rules(origins: Mapping[str, Origin], config: Config, *, shipped: bool) -> list[Problem]:
    problems = []
    for rule_id, origin in origins.items():
        if rule := config.rules.get(rule_id):
            faults = [*lint_rule(rule, config, shipped=shipped)]
            # An override's inherited examples were written for the built-in pattern.
            if shipped or "examples" in origin.document.data["rules"][origin.index]:
                faults += run_examples(rule, config)
            problems += [origin.problem(at, f"{rule_id}: {message}") for at, message in faults]
    return problems
