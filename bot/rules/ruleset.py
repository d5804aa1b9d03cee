"""Rules compiled for matching, and the built-in ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from bot.rules import bundle
from bot.rules.schema import TRUSTED, Rule, RuleFile
from bot.text.document import Document, InvalidFile, Location, Problem
from bot.text.patterns import PrefilteredSet
from bot.text.validation import validate

BUILT_IN_MEMORY = 64 << 20


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a rule was written."""

    document: Document
    index: int

    def problem(self, location: Location, message: str) -> Problem:
        return self.document.problem(["rules", self.index, *location], message)


class Ruleset:
    def __init__(self, rules: Iterable[Rule], *, memory: int, trusted: bool = False) -> None:
        """Raises `PatternError` if patterns that are not trusted need more than `memory`."""
        self.rules = {rule.id: rule for rule in rules}
        self.owners: dict[str, list[str]] = defaultdict(list)
        for rule in self.rules.values():
            for pattern in rule.match:
                self.owners[pattern].append(rule.id)
        self.patterns = PrefilteredSet(self.owners, memory=memory)
        if not trusted:
            self.patterns.check_size()


def read_built_in() -> Iterator[tuple[Rule, Origin]]:
    for path in sorted(bundle.RULES.rglob("*.yaml")):
        document = Document(str(path.relative_to(bundle.ROOT)), path.read_text("utf-8"))
        rules = validate(RuleFile, document.data, document, context=TRUSTED).rules
        yield from ((rule, Origin(document, index)) for index, rule in enumerate(rules))


def refuse_repeat(rule_id: str, origin: Origin, earlier: Mapping[str, Origin]) -> None:
    if first := earlier.get(rule_id):
        place = first.problem([], "")
        message = f"the id '{rule_id}' is already used at {place.file}:{place.line}; rename one"
        raise InvalidFile(origin.problem(["id"], message))


@cache
def built_in() -> Ruleset:
    return Ruleset((rule for rule, _ in read_built_in()), memory=BUILT_IN_MEMORY, trusted=True)
