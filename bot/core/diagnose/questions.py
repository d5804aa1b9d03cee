"""Choose the missing facts that are worth asking for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bot.core.diagnose.conditions import Conditions, Facts
from bot.core.diagnose.generic import RUNTIME
from bot.core.read.marks import FRAMES, Mark
from bot.core.read.report import Kind, Report
from bot.rules.config import Config
from bot.text.document import Document

MAX_QUESTIONS = 3
_LINES_IN_A_FULL_LOG = 6
_RUNTIMES = {f"{name}-frame": name for name in ("python", "java", "node", "dotnet", "go", "rust")}

Text = Mapping[str, str]


@cache
def topics() -> dict[str, Any]:
    path = Path(__file__).with_suffix(".yaml")
    catalogue: dict[str, Any] = Document(path.name, path.read_text("utf-8")).data
    return catalogue


def choose_questions(
    wanted: Iterable[str], report: Report, facts: Facts, conditions: Conditions, config: Config
) -> dict[str, Text]:
    questions: dict[str, Text] = {}
    for topic in _named(wanted, report):
        if len(questions) == MAX_QUESTIONS or _answered(topic, report, facts, conditions, config):
            continue
        if text := _wording(topic, facts, conditions, config):
            questions[topic] = text
    return questions


def _named(wanted: Iterable[str], report: Report) -> Iterator[str]:
    for topic in wanted:
        if topic == RUNTIME:
            yield from [name for mark, name in _RUNTIMES.items() if mark in report.marks][:1]
        else:
            yield topic


def _answered(
    topic: str, report: Report, facts: Facts, conditions: Conditions, config: Config
) -> bool:
    if topic in facts:
        return True
    if topic == "log":
        logged = sum(line.kind is Kind.LOG for line in report.lines)
        return logged >= _LINES_IN_A_FULL_LOG or not report.marks.isdisjoint(FRAMES)
    if topic == "backtrace":
        return Mark.NATIVE_FRAME in report.marks
    if topic not in topics():
        # With no fact to read the answer into, any follow-up counts as one.
        return report.followed_up and topic not in config.settings.facts
    return any(map(conditions.seen, topics()[topic].get("answered_by", ())))


def _wording(topic: str, facts: Facts, conditions: Conditions, config: Config) -> Text | None:
    if topic in config.settings.questions:
        return config.settings.questions[topic]
    entry = topics().get(topic, {})
    for variant in entry.get("variants", ()):
        if not conditions.objection(variant["when"], {}, facts):
            entry = variant
            break
    text: Text | None = entry.get("text")
    return text
