"""Coverage-guided fuzzing of the parsers. Needs atheris.

python -m tests.fuzz issue|traces|config|jsonl -max_total_time=60
"""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot"]):
    from bot import Attachment, InputError, Issue
    from bot.core.pipeline import triage
    from bot.rules import bundle
    from bot.rules.config import ConfigFile, load_config
    from bot.tools.jsonl import read_issues
    from tests.core.read.traces.samples import LOGS, check_traces

SCRATCH = tempfile.TemporaryDirectory()


def issue(data):
    title, body, comment, file, *_ = [*data.decode(errors="replace").split("\f"), "", "", ""]
    log = Attachment(name="log", text=file, image=len(data) % 2 == 1)
    issue = Issue(title=title, body=body, comments=[comment], attachments=[log])
    comment = triage(issue, explain=True).comment
    assert comment is None or len(comment.encode()) < 65_536


def traces(data):
    check_traces(data.decode(errors="replace"))


def config(data):
    with contextlib.suppress(InputError):
        triage(Issue(body="KeyError: 'x'"), load_config(ConfigFile("crashbot.yml", data)))


def jsonl(data):
    path = Path(SCRATCH.name, "issues.jsonl")
    path.write_bytes(data)
    with contextlib.suppress(InputError):
        assert all(isinstance(issue.title, str) for _, issue in read_issues(path))


def seeds(target):
    examples = [rule.examples.match[0] for rule in load_config().rules.values()]
    if target is traces:
        return list(LOGS.values())
    if target is config:
        return [path.read_text("utf-8")[:3000] for path in bundle.RULES.rglob("*.yaml")]
    if target is jsonl:
        return [json.dumps({"id": 1, "title": "", "body": body}) for body in examples[:20]]
    return [f"It fails\f<!-- x -->\n> **a**\n```\n{body}\n```\f{body}\f{body}" for body in examples]


if __name__ == "__main__":
    target = {"issue": issue, "traces": traces, "config": config, "jsonl": jsonl}[sys.argv[1]]
    corpus = Path(SCRATCH.name, "corpus")
    corpus.mkdir()
    for number, seed in enumerate(seeds(target)):
        (corpus / str(number)).write_text(seed, "utf-8")
    atheris.Setup([sys.argv[0], *sys.argv[2:], str(corpus)], target)
    atheris.Fuzz()
