"""Try a config on an issue, and gather what the page shows."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, Field

from bot.core.check.run import check_config
from bot.core.pipeline import compose
from bot.model import Issue, Result
from bot.rules.config import CONFIG_PATH, Config, ConfigFile, InvalidFile, load_config
from bot.text.document import Problem
from bot.tools.playground.inspection import Inspector, evidence_marks
from bot.tools.playground.knowledge import Knowledge
from bot.tools.playground.verdicts import verdicts
from bot.tools.preview import comment_html


class Draft(BaseModel):
    """What is typed into the page. The issue's limits are GitHub's own."""

    title: str = Field("", max_length=256)
    body: str = Field("", max_length=65_536)
    team: bool = False
    config: str = ""
    rule: str = Field("", max_length=100)
    """The id of a rule to look into."""


def run_trial(draft: Draft, knowledge: Knowledge | None = None) -> dict[str, Any]:
    knowledge = knowledge or Knowledge()
    config, problems = checked(draft.config)
    shown = [{"line": problem.line, "message": problem.message} for problem in problems]
    if config is None:
        return {"problems": shown, "result": None}
    issue = Issue(title=draft.title, body=draft.body, by_team=draft.team)
    analysis, source = knowledge.analyse(issue, config)
    result = compose(analysis, earlier=knowledge.earlier(analysis), source=source, explain=True)
    named = draft.rule.strip()
    judged = verdicts(result, config, named)
    missed = (verdict.rule for verdict in judged if verdict.outcome == "no match")
    inspected = named or next(missed, judged[0].rule if judged else "")
    return {
        "problems": shown,
        "result": {
            "summary": _summary(result, config),
            "reason_code": result.reason_code,
            "comment": result.comment and comment_html(result.comment),
            "language": result.language,
            "labels": [{"name": n, "colour": config.label_style(n)[0]} for n in result.labels],
            "facts": dict(result.environment),
            "fact_patterns": [asdict(reading) for reading in result.fact_patterns],
            "earlier": [asdict(one) | knowledge.heading(one.number) for one in result.earlier],
            "evidence": evidence_marks(analysis, result.findings),
            "frames": [asdict(frame) for first in result.findings[:1] for frame in first.frames],
            "code": result.code and asdict(result.code) | {"url": source.permalink},
            "mismatches": [asdict(mismatch) for mismatch in result.mismatches],
            "verdicts": [asdict(verdict) for verdict in judged],
            "inspection": Inspector(analysis, inspected).inspect(),
            "rule_ids": sorted(config.rules),
        },
    }


@lru_cache(maxsize=4)
def checked(text: str) -> tuple[Config | None, Sequence[Problem]]:
    """Cached, so that typing in the issue does not run the config's examples again."""
    try:
        config = load_config(ConfigFile(CONFIG_PATH, text.encode()))
    except InvalidFile as invalid:
        return None, invalid.problems
    return config, sorted(check_config(config), key=lambda problem: problem.line)


def _summary(result: Result, config: Config) -> str:
    if config.mode == "shadow" and result.findings:
        return "Shadow mode: crashbot would record this and write nothing."
    if result.reply:
        return f"Would reply: {result.findings[0].rule}"
    return f"{'Labels only' if result.labels else 'No reply'}: {result.reason}."
