"""Check a config on the commit that changes it."""

from collections.abc import Sequence
from typing import Any

from bot.concurrency import in_thread
from bot.core.check.run import check_config
from bot.core.render.escape import code_block
from bot.github.repository import Repository
from bot.reconcile.configs import NOT_GRANTED, Configs, fetch_config
from bot.reconcile.events import ConfigPush, Outcome
from bot.rules.config import CONFIG_PATH, ConfigFile, InvalidFile
from bot.text.document import Problem

_MAX_ANNOTATIONS = 50
_MAX_MESSAGE_CHARS = 1000


async def check_push(push: ConfigPush, repository: Repository, configs: Configs) -> Outcome:
    configs.forget(push.installation, repository)
    file = await fetch_config(repository, push.commit)
    if not isinstance(file, ConfigFile):
        return Outcome("noted", NOT_GRANTED if file else "the config was removed")
    try:
        config = await configs.over_organisation(push.installation, repository, file)
    except InvalidFile as invalid:
        problems, outcome = list(invalid.problems), Outcome("broken-config", str(invalid))
        title = "The config is broken: with it, crashbot writes nothing to issues"
    else:
        found = await in_thread(check_config, config)
        problems = [problem for problem in found if problem.file == file.name]
        outcome = Outcome("noted", "\n".join(map(str, problems)) or "the config is valid")
        title = "The config loads, but has faults" if problems else "The config is valid"
    await repository.create_check_run(
        {
            "name": "crashbot config",
            "head_sha": push.commit,
            "status": "completed",
            "conclusion": "failure" if problems else "success",
            "output": _output(title, problems[:_MAX_ANNOTATIONS], file.name),
        }
    )
    return outcome


def _output(title: str, problems: Sequence[Problem], own_file: str) -> dict[str, Any]:
    listing = "\n".join(str(problem)[:_MAX_MESSAGE_CHARS] for problem in problems)
    return {
        "title": title,
        "summary": code_block(listing) if problems else "Every rule and example passed.",
        "annotations": [
            {
                "path": CONFIG_PATH,
                "start_line": problem.line,
                "end_line": problem.line,
                "annotation_level": "failure",
                "message": problem.message[:_MAX_MESSAGE_CHARS],
            }
            for problem in problems
            if problem.file == own_file
        ],
    }
