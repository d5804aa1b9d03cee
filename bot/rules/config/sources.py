"""The effective config, part by part, with the file and line that each came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.rules.config.effective import Config
from bot.rules.config.load import given_fields
from bot.rules.ruleset import built_in
from bot.rules.schema import Rule
from bot.text.document import Document, Location

_Layers = Sequence[tuple[Document, Any]]


@dataclass(frozen=True, slots=True)
class Part:
    path: Sequence[str | int]
    value: Any
    file: str | None = None
    """None for a default, and for a field that an override leaves as it is built in."""
    line: int | None = None


def parts(config: Config) -> list[Part]:
    """Every setting, then each field of the rules that are on and that a file gives."""
    layers = [(document, given_fields(document)) for document in config.documents]
    settings = config.settings.model_dump(exclude={"rules"})
    found = [part for name, value in settings.items() for part in _setting([name], value, layers)]
    for rule in filter(None, map(config.rules.get, config.origins)):
        found += _rule_parts(rule, layers)
    return found


def disabled_rules(config: Config) -> list[str]:
    return sorted({*built_in().rules, *config.origins} - config.rules.keys())


def _setting(path: list[str], value: Any, layers: _Layers) -> Iterator[Part]:
    """`layers` holds, for each file, the mapping that may give the last step of `path`."""
    given = [(document, data[path[-1]]) for document, data in layers if path[-1] in data]
    if len(path) == 1 and path != ["footer"] and isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _setting([*path, key], item, given)
    elif isinstance(value, list) and value and path[0] != "facts":
        # These lists add up, in the order of the files.
        places: list[tuple[Document, Location]] = [
            (document, [*path, index])
            for document, items in given
            for index in range(1 if isinstance(items, str) else len(items or ()))
        ]
        for index, (item, place) in enumerate(zip(value, places, strict=True)):
            yield _part([*path, index], item, *place)
    else:
        yield _part(path, value, given[-1][0], path) if given else Part(path, value)


def _rule_parts(rule: Rule, layers: _Layers) -> Iterator[Part]:
    places: dict[str, tuple[Document, Location]] = {
        field: (document, ["rules", index, field])
        for document, data in layers
        for index, entry in enumerate(data.get("rules", ()))
        if entry["id"] == rule.id
        for field in entry
    }
    for field, value in rule.model_dump(exclude_unset=True, exclude={"id"}).items():
        path = ["rules", rule.id, field]
        yield _part(path, value, *places[field]) if field in places else Part(path, value)


def _part(path: Location, value: Any, document: Document, location: Location) -> Part:
    return Part(path, value, document.name, document.line(location))
