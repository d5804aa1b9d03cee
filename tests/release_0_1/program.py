"""A program written against release 0.1.0. It passes there, so never edit it to make it pass."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import Attachment, Config, ConfigFile, InputError, Issue, Result, load_config, triage
from bot.model import MARKER, Candidate, Cause, EarlierIssue, Evidence, Finding, Question

CONFIG = Path(__file__).with_name("config.yml")
OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
NO_MODULE = "ModuleNotFoundError: No module named 'soundfile'"
STALE = "widgets 2.1\nRuntimeError: cache version 3 is not supported"

EVIDENCE = {"source": str, "line": int, "text": str, "image": bool}
RESULT = {
    "reply": bool,
    "reason": str | None,
    "language": str,
    "findings": [
        {
            "rule": str,
            "generic": bool,
            "confidence": str,
            "title": str,
            "evidence": [EVIDENCE],
            "causes": [{"text": str, "fix": str | None}],
            "signature": str,
        }
    ],
    "environment": dict,
    "questions": [{"about": str, "text": str}],
    "labels": [str],
    "comment": str | None,
    "signature": str | None,
    "candidates": [{"rule": str, "evidence": EVIDENCE, "won": bool, "why": str}],
}


def check_shape(value, shape):
    """Further keys are allowed."""
    if isinstance(shape, dict):
        for key, inner in shape.items():
            check_shape(value[key], inner)
    elif isinstance(shape, list):
        assert isinstance(value, list), value
        for item in value:
            check_shape(item, shape[0])
    else:
        assert isinstance(value, shape), (value, shape)


def crashbot(*arguments, status=0, typed=""):
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == status, done.stderr
    return done.stdout


def triages_an_issue():
    log = Attachment(name="a.log", text=OOM, line_numbers=[70], image=False, problem=None)
    issue = Issue(
        title="It stops",
        body=None,
        comments=["Python 3.10.12"],
        other_comments=["Which Python?"],
        attachments=[log],
    )
    result = triage(issue, None, language="zh-Hant", earlier=(), explain=True)
    assert (result.reply, result.reason, result.language) == (True, None, "zh-Hant")
    assert result.comment.startswith(MARKER)
    assert result.environment["python"] == "3.10.12"
    assert "crash" in result.labels
    finding = result.findings[0]
    assert (finding.rule, finding.generic) == ("cuda.memory.pytorch", False)
    assert finding.evidence[0] == Evidence(source="a.log", line=70, text=OOM, image=False)
    assert finding.causes
    assert any(one.won and one.rule == finding.rule for one in result.candidates)
    check_shape(json.loads(json.dumps(result.as_json())), RESULT)


def links_earlier_issues():
    issue = Issue(body=NO_MODULE)
    assert triage(issue).signature
    assert "#41" in triage(issue, earlier=[EarlierIssue(number=41, resolved=True)]).comment


def builds_a_result():
    evidence = Evidence(source="body", line=1, text=OOM)
    finding = Finding(
        rule="a.b",
        generic=False,
        confidence="high",
        title="Title",
        evidence=[evidence],
        causes=[Cause(text="Cause", fix=None)],
        signature="s",
    )
    result = Result(
        reply=True,
        reason=None,
        language="en",
        findings=[finding],
        environment={},
        questions=[Question(about="os", text="Which?")],
        labels=["crash"],
        comment="Text",
        signature="s",
        candidates=[Candidate(rule="a.b", evidence=evidence, won=True, why="")],
    )
    check_shape(result.as_json(), RESULT)


def loads_configs():
    own = ConfigFile(name="crashbot.yml", data=CONFIG.read_bytes())
    config = load_config(ConfigFile("organisation.yml", b"mode: shadow"), own)
    assert isinstance(config, Config)
    assert config.mode == "comment"
    assert config.skip_reason("release-helper", []) and config.skip_reason("a", ["no-bot"])
    assert config.label_name("crash") == "type: crash"
    assert {rule.partition(".")[0] for rule in config.rules} & {"jvm", "node"} == {"node"}
    result = triage(issue=Issue(body=STALE), config=config)
    assert result.findings[0].rule == "widgets.stale-cache"
    assert result.environment["widgets"] == "2.1"
    assert {"type: crash", "cache"} <= set(result.labels)
    for part in ("format 3", "No data is lost", "#12", "2.5", "example.com/cache", "FAQ"):
        assert part in result.comment, part
    assert "vram" in triage(Issue(body=OOM), config).labels
    try:
        load_config(ConfigFile("broken.yml", b"mode: loud"))
    except InputError as error:
        assert isinstance(error, ValueError) and "broken.yml" in str(error)
    else:
        raise AssertionError("a broken config was loaded")


def runs_triage():
    with TemporaryDirectory() as folder:
        log, rows = Path(folder, "a.log"), Path(folder, "issues.jsonl")
        log.write_text(OOM)
        rows.write_text(json.dumps({"id": 7, "title": "Add a dark theme", "body": None}))
        options = ["--title", "It stops", "--attach", log, "--config", CONFIG, "--language", "en"]
        result = json.loads(crashbot("triage", "-", *options, "--json", "--explain", typed="Log:"))
        row = json.loads(crashbot("triage", "--jsonl", rows))
        crashbot("triage", Path(folder, "absent.md"), status=2)
    check_shape(result, RESULT)
    assert result["candidates"] and "vram" in result["labels"]
    check_shape(row, RESULT)
    assert (row["id"], row["reply"], row["comment"]) == (7, False, None)


def runs_the_config_commands():
    crashbot("rules", "check", CONFIG)
    shown = json.loads(crashbot("config", CONFIG, "--json"))
    check_shape(shown, {"parts": [{"path": list, "value": object}], "disabled_rules": [str]})
    rules = json.loads(crashbot("rules", "list", "--config", CONFIG, "--json"))
    (own,) = (rule for rule in rules if rule["id"] == "widgets.stale-cache")
    keys = "match title causes note ignore when unless role explains confidence last_output ask"
    assert {*keys.split(), "labels", "links", "known_issue", "fixed_in", "examples"} <= set(own)


STEPS = (
    triages_an_issue,
    links_earlier_issues,
    builds_a_result,
    loads_configs,
    runs_triage,
    runs_the_config_commands,
)

if __name__ == "__main__":
    for step in STEPS:
        step()
