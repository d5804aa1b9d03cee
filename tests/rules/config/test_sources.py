import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.rules.config import InvalidFile, load_config
from bot.rules.config.json_schema import json_schema
from bot.rules.config.sources import disabled_rules, parts
from tests.rules.config.files import STALE_CACHE, load

ORG = f"""mode: shadow
language: en
labels:
  crash: bug
  cuda: gpu
disable: mps
skip:
  authors: [robot]
{STALE_CACHE}"""
REPO = """mode: comment
language:
labels: {cuda: null}
disable:
  - rocm
  - ascend
footer: {en: Bye, de: Tschüss}
facts: {app: [a, b]}
rules:
  - id: myproject.stale-cache
    title: Old cache
  - id: native.segfault
    labels: core
"""


@pytest.mark.parametrize(
    ("path", "value", "file", "line"),
    [
        (["mode"], "comment", "repo.yml", 1),
        (["language"], "en", "org.yml", 2),
        (["min_confidence"], "low", None, None),
        (["labels", "crash"], "bug", "org.yml", 4),
        (["labels", "cuda"], None, "repo.yml", 3),
        (["disable", 0], "mps", "org.yml", 6),
        (["disable", 2], "ascend", "repo.yml", 6),
        (["skip", "authors", 0], "robot", "org.yml", 8),
        (["skip", "labels"], [], None, None),
        (["footer"], {"en": "Bye", "de": "Tschüss"}, "repo.yml", 7),
        (["facts", "app"], ["a", "b"], "repo.yml", 8),
        (["rules", "myproject.stale-cache", "title"], {"en": "Old cache"}, "repo.yml", 11),
        (
            ["rules", "myproject.stale-cache", "match"],
            [r"cache version (?P<found>\d+) is not supported"],
            "org.yml",
            11,
        ),
        (["rules", "native.segfault", "labels"], ["core"], "repo.yml", 13),
        (["rules", "native.segfault", "role"], "symptom", None, None),
    ],
)
def test_each_part_names_its_source(path, value, file, line):
    [part] = [part for part in parts(load(REPO, org=ORG)) if part.path == path]
    assert (part.value, part.file, part.line) == (value, file, line)


def test_without_files_everything_is_a_default():
    assert {part.file for part in parts(load_config())} == {None}
    assert disabled_rules(load_config()) == []


@pytest.fixture
def crashbot_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "org.yml").write_text(ORG, "utf-8")
    (tmp_path / "repo.yml").write_text(REPO, "utf-8")
    return lambda *words: CliRunner().invoke(app, ["config", *words], catch_exceptions=False).stdout


def test_the_command_prints_text_and_json(crashbot_config):
    lines = [
        " ".join(line.split())
        for line in crashbot_config("repo.yml", "--org", "org.yml").splitlines()
    ]
    assert lines[:3] == [
        'repo.yml:1 mode = "comment"',
        'org.yml:2 language = "en"',
        'default min_confidence = "low"',
    ]
    printed = json.loads(crashbot_config("repo.yml", "--org", "org.yml", "--json"))
    assert printed["parts"][0] == {
        "path": ["mode"],
        "value": "comment",
        "file": "repo.yml",
        "line": 1,
    }
    assert {rule.split(".")[0] for rule in printed["disabled_rules"]} == {"mps", "rocm", "ascend"}


def test_the_command_finds_the_usual_file(crashbot_config, tmp_path):
    assert crashbot_config().startswith("default ")
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/crashbot.yml").write_text("mode: loud")
    with pytest.raises(InvalidFile, match=r"crashbot\.yml:1: 'mode' must be"):
        crashbot_config()


def test_the_command_prints_the_schema(crashbot_config):
    assert json.loads(crashbot_config("--schema")) == json_schema()
