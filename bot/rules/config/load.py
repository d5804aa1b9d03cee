"""Read config files and lay them over each other and the built-in rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from bot.model import InputError
from bot.rules.config.effective import Config, is_enabled
from bot.rules.config.limits import check_limits
from bot.rules.config.schema import Settings
from bot.rules.generic import GENERIC
from bot.rules.ruleset import Origin, Ruleset, built_in, refuse_repeat
from bot.rules.schema import Rule
from bot.text.decoding import decode, read_bytes
from bot.text.document import MAX_PROBLEMS, Document, InvalidFile, Problem, did_you_mean
from bot.text.patterns import PatternError
from bot.text.validation import validate

CONFIG_PATH = ".github/crashbot.yml"
MAX_CONFIG_BYTES = 256 * 1024
# Room for about 500 patterns like the built-in ones, which 200 such rules have.
OWN_PATTERN_MEMORY = 4 << 20


@dataclass(frozen=True, slots=True)
class ConfigFile:
    name: str
    data: bytes


def config_file(path: Path) -> ConfigFile:
    return ConfigFile(str(path), read_bytes(path, MAX_CONFIG_BYTES))


def load_config(*files: ConfigFile) -> Config:
    """Later files win: give the organisation's, then the repository's. Raises `InvalidFile`."""
    if not files:
        return _defaults()
    documents = [read_document(file) for file in files]
    layers = [_read_settings(document) for document in documents]
    written: dict[str, Rule] = {}
    origins: dict[str, Origin] = {}
    merged: dict[str, Any] = {}
    switches: list[tuple[str, bool]] = []
    shared = built_in().rules | GENERIC
    for document, layer in zip(documents, layers, strict=True):
        for rule, origin in read_rules(document, layer.rules, shared | written):
            written[rule.id], origins[rule.id] = rule, origin
        merged = _merge(merged, layer.model_dump(exclude_unset=True, exclude={"rules"}))
        switches += [(glob, False) for glob in layer.disable]
        switches += [(glob, True) for glob in layer.enable]
    rules = built_in().rules | written
    return Config(
        settings=validate(Settings, merged, documents[-1]),
        rules=rules.where(lambda key: is_enabled(key, switches)),
        rulesets=[built_in(), *_own_ruleset(written, documents[-1])],
        own_rule_ids=frozenset(written.keys() - shared.keys()),
        switches=switches,
        documents=documents,
        origins=origins,
    )


@cache
def _defaults() -> Config:
    return Config(
        settings=Settings.model_construct(), rules=built_in().rules, rulesets=[built_in()]
    )


def read_document(file: ConfigFile) -> Document:
    return Document(file.name, config_text(file))


def config_text(file: ConfigFile) -> str:
    if len(file.data) > MAX_CONFIG_BYTES:
        message = f"the file is over {MAX_CONFIG_BYTES >> 10} KiB; shorten its examples"
        raise InvalidFile(Problem(file.name, 1, message))
    try:
        return decode(file.data)
    except InputError as error:
        raise InvalidFile(Problem(file.name, 1, str(error))) from None


def _read_settings(document: Document) -> Settings:
    check_limits(document)
    return validate(Settings, given_fields(document), document)


def given_fields(document: Document) -> Any:
    """A key with nothing after it, as when its lines are commented out, counts as not given."""
    data = {} if document.data is None else document.data
    if not isinstance(data, dict):
        return data
    return {
        key: value
        for key, value in data.items()
        if value is not None or key == "footer" or key not in Settings.model_fields
    }


def read_rules(
    document: Document, entries: Sequence[dict[str, Any]], base: Mapping[str, Rule]
) -> list[tuple[Rule, Origin]]:
    """An entry whose id is in `base` overrides only the fields that it gives."""
    rules, problems = [], []
    origins: dict[str, Origin] = {}
    for index, entry in enumerate(entries):
        rule_id, origin = str(entry.get("id")), Origin(document, index)
        inherited = base[rule_id].model_dump(exclude_unset=True) if rule_id in base else {}
        try:
            is_override = "id" in entry and "match" not in entry
            if is_override and not inherited and (hint := did_you_mean(rule_id, base)):
                raise InvalidFile(origin.problem(["id"], f"no rule to override{hint}"))
            model = type(base[rule_id]) if is_override and inherited else Rule
            rule = validate(model, inherited | entry, document, ["rules", index])
            refuse_repeat(rule_id, origin, origins)
        except InvalidFile as invalid:
            problems += list(invalid.problems)
            if len(problems) >= MAX_PROBLEMS:
                break
        else:
            origins[rule_id] = origin
            rules.append((rule, origin))
    if problems:
        raise InvalidFile(*problems[:MAX_PROBLEMS])
    return rules


def _merge(base: dict[str, Any], layer: dict[str, Any]) -> dict[str, Any]:
    merged = base | layer
    for key in ("labels", "language_labels", "facts", "questions", "components"):
        merged[key] = base.get(key, {}) | layer.get(key, {})
    for key in ("disable", "enable", "ask"):
        merged[key] = base.get(key, []) + layer.get(key, [])
    merged["skip"] = {
        key: base.get("skip", {}).get(key, []) + layer.get("skip", {}).get(key, [])
        for key in ("authors", "labels")
    }
    return merged


def _own_ruleset(written: Mapping[str, Rule], document: Document) -> list[Ruleset]:
    shared = built_in().rules
    new = [r for r in written.values() if r.match != getattr(shared.get(r.id), "match", [])]
    try:
        return [Ruleset(new, memory=OWN_PATTERN_MEMORY)] if new else []
    except PatternError as error:
        raise InvalidFile(document.problem(["rules"], str(error))) from None
