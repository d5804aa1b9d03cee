"""Rules compiled for matching, and the built-in ones."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bot.rules import bundle
from bot.rules.precomputed import precomputed
from bot.rules.schema import TRUSTED, Rule, RuleFile
from bot.text import literals
from bot.text.document import Document, InvalidFile, Location, Problem
from bot.text.patterns import PrefilteredSet
from bot.text.validation import validate

BUILT_IN_MEMORY = 64 << 20
# A rule's `id` and `match`, up to its next field.
_HEAD = re.compile(r"\n  - id: .*\n    match:.*(?:\n(?:     .*|    \].*| *#.*|))*(?=\n    \w)")


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a rule was written."""

    document: Document
    index: int

    def problem(self, location: Location, message: str) -> Problem:
        return self.document.problem(["rules", self.index, *location], message)


class Ruleset:
    _set_type = PrefilteredSet

    def __init__(self, rules: Iterable[Rule], *, memory: int) -> None:
        """Raises `PatternError` if the patterns need more than `memory`."""
        self.rules: Mapping[str, Rule] = {rule.id: rule for rule in rules}
        self._index({rule.id: rule.match for rule in self.rules.values()}, memory)
        self.patterns.check_size()

    def _index(self, matches: Mapping[str, Sequence[str]], memory: int) -> None:
        self.owners: dict[str, list[str]] = defaultdict(list)
        for rule_id, patterns in matches.items():
            for pattern in patterns:
                self.owners[pattern].append(rule_id)
        self.patterns = self._set_type(self.owners, memory=memory)


class LazyRules(Mapping[str, Rule]):
    """Knows its ids, and reads a rule only when it is asked for."""

    def __init__(self, ids: Iterable[str], read: Callable[[str], Rule]) -> None:
        self._ids = dict.fromkeys(ids)
        self._read = read

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id not in self._ids:
            raise KeyError(rule_id)
        return self._read(rule_id)

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __or__(self, later: Mapping[str, Rule]) -> "LazyRules":
        return LazyRules([*self, *later], lambda key: later.get(key) or self[key])

    def where(self, keep: Callable[[str], bool]) -> "LazyRules":
        return LazyRules(filter(keep, self), self._read)


class _BuiltInPatterns(PrefilteredSet):
    def _literals(self, folded: Sequence[str]) -> literals.LiteralIndex:
        sources = [Path(literals.__file__).read_bytes(), "\0".join(folded).encode()]
        return precomputed("literals", sources, lambda: literals.index_literals(folded))


class BuiltIn(Ruleset):
    """An issue needs every pattern, but the rest of only the few rules that it matches."""

    rules: LazyRules
    _set_type = _BuiltInPatterns

    def __init__(self, paths: Sequence[Path]) -> None:
        sources = map(Path.read_bytes, [Path(__file__), *paths])
        skimmed = precomputed("patterns", sources, lambda: [_skim(path) for path in paths])
        matches = {
            path: found or {rule.id: rule.match for rule in _rules_in(path).values()}
            for path, found in zip(paths, skimmed, strict=True)
        }
        homes = {rule_id: path for path, ids in matches.items() for rule_id in ids}
        self.rules = LazyRules(homes, lambda rule_id: _rule(homes[rule_id], rule_id))
        self._index({key: matches[path][key] for key, path in homes.items()}, BUILT_IN_MEMORY)


@cache
def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _skim(path: Path) -> dict[str, list[str]]:
    """Each rule's patterns. Empty for a file that is not laid out as usual, to be read whole."""
    text = _text(path)
    heads = _HEAD.findall(text)
    if heads and len(heads) == text.count("\n  - "):
        with suppress(yaml.YAMLError):
            rules: Any = yaml.compose("".join(heads), yaml.CBaseLoader)
            return {
                name.value: [each.value for each in match.value]
                if isinstance(match.value, list)
                else [match.value]
                for (_, name), (_, match) in (rule.value for rule in rules.value)
            }
    return {}


@cache
def _rule(path: Path, rule_id: str) -> Rule:
    """From its own lines, unless they do not stand alone, as when they use another's anchor."""
    _, head, rest = _text(path).partition(f"\n  - id: {rule_id}\n")
    with suppress(InvalidFile):
        document = Document(path.name, "rules:" + head + rest.partition("\n  - ")[0] + "\n")
        return validate(RuleFile, document.data, document, context=TRUSTED).rules[0]
    return _rules_in(path)[rule_id]


@cache
def _rules_in(path: Path) -> dict[str, Rule]:
    return {rule.id: rule for rule, _ in _read(path)}


def _read(path: Path) -> Iterator[tuple[Rule, Origin]]:
    document = Document(str(path.relative_to(bundle.ROOT)), path.read_text("utf-8"))
    rules = validate(RuleFile, document.data, document, context=TRUSTED).rules
    return ((rule, Origin(document, index)) for index, rule in enumerate(rules))


def _paths() -> list[Path]:
    return sorted(bundle.RULES.rglob("*.yaml"))


def read_built_in() -> Iterator[tuple[Rule, Origin]]:
    for path in _paths():
        yield from _read(path)


def refuse_repeat(rule_id: str, origin: Origin, earlier: Mapping[str, Origin]) -> None:
    if first := earlier.get(rule_id):
        place = first.problem([], "")
        message = f"the id '{rule_id}' is already used at {place.file}:{place.line}; rename one"
        raise InvalidFile(origin.problem(["id"], message))


@cache
def built_in() -> BuiltIn:
    return BuiltIn(_paths())
