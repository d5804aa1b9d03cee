"""Environment facts, from prose, paths, form fields and tools' output."""

from collections.abc import Mapping, Sequence

from bot.core.read.facts import gpus, system, versions
from bot.core.read.facts.statements import Statement, statements
from bot.core.read.report import Line
from bot.text.patterns import compiled
from bot.text.redact import redact

NAMES = frozenset({*versions.NAMES, *system.NAMES, *gpus.NAMES})
_MAX_OWN_VALUE_CHARS = 60


def read_facts(lines: Sequence[Line], own: Mapping[str, Sequence[str]]) -> dict[str, str]:
    said = statements(lines)
    facts = system.read(said) | versions.read(said) | gpus.read(said)
    values = ((name, _own_fact(patterns, said)) for name, patterns in own.items())
    return facts | {name: value for name, value in values if value}


def _own_fact(patterns: Sequence[str], said: Sequence[Statement]) -> str:
    text = "\n".join(statement.text for statement in said)
    for pattern in map(compiled, patterns):
        found = pattern.search(text)
        start, end = found.span(min(pattern.groups, 1)) if found else (-1, -1)
        if start >= 0:
            first = text.rfind("\n", 0, start) + 1
            line = text[first:].partition("\n")[0]
            return redact(line, start - first, end - first).strip()[:_MAX_OWN_VALUE_CHARS]
    return ""
