"""Environment facts, from prose, paths, form fields and tools' output."""

from collections.abc import Mapping, Sequence

from bot.core.read.facts import gpus, system, versions
from bot.core.read.facts import own as own_facts
from bot.core.read.facts.statements import statements
from bot.core.read.report import Line

NAMES = frozenset({*versions.NAMES, *system.NAMES, *gpus.NAMES})


def read_facts(lines: Sequence[Line], own: Mapping[str, Sequence[str]]) -> dict[str, str]:
    said = statements(lines)
    facts = system.read(said) | versions.read(said) | gpus.read(said)
    return facts | own_facts.read(lines, said, own)
