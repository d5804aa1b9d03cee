import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from bot.core.check.run import check_config
from bot.rules import bundle
from bot.rules.config.json_schema import json_schema
from bot.rules.config.schema import Settings
from tests.rules.config.files import STALE_CACHE, load, refusal

ROOT = Path(__file__).parents[3]
VALIDATOR = Draft202012Validator(json_schema())


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def errors(text):
    return [error.message for error in VALIDATOR.iter_errors(yaml.load(text, yaml.CSafeLoader))]


def test_the_committed_schema_is_current():
    committed = json.loads((ROOT / "crashbot.schema.json").read_text("utf-8"))
    assert committed == json_schema(), "run: crashbot config --schema > crashbot.schema.json"
    Draft202012Validator.check_schema(committed)


@pytest.mark.parametrize(
    "text",
    [
        *examples("docs/configure.md"),
        examples("docs/rules.md")[0],
        (ROOT / "bot/tools/playground/example/crashbot.yml").read_text("utf-8"),
    ],
    ids=lambda text: text[:20],
)
def test_documented_examples_are_valid_and_pass_the_check(text):
    assert errors(text) == []
    problems = [problem.message for problem in check_config(load(text))]
    # That example leaves out the rules that it enables.
    assert [message for message in problems if not message.startswith("'myproject' selects")] == []


def test_every_setting_is_documented():
    page = (ROOT / "docs/configure.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"\n| `{name}` |" not in page] == []


def test_built_in_rules_are_valid():
    for path in sorted(bundle.RULES.glob("cuda/*.yaml")):
        assert errors(path.read_text("utf-8")) == [], path


@pytest.mark.parametrize(
    "text",
    [
        "",
        "rules:\nlabels:\ndisable:\nskip:\n  authors:\n",
        "disable: jvm\nskip: {authors: 12345, labels: [2024]}",
        "labels: {crash: null, cuda: 12}",
        "rules: [{id: native.segfault, note: null, labels: core}]",
        STALE_CACHE + "    fixed_in: {fact: python, version: 3.10}\n    known_issue: 7",
        STALE_CACHE + "    when: {cuda: 11.8, java: [8, 11], flag: true}\n    last_output: true",
    ],
)
def test_what_crashbot_reads_the_schema_allows(text):
    assert load(text).documents
    assert errors(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "mode: loud",
        "lables: {}",
        "labels: [crash]",
        "skip: {users: a}",
        "rules: [{title: x}]",
        "rules: [{id: native.segfault, match: []}]",
        STALE_CACHE + "    fixed_in: 1.4",
        STALE_CACHE + "        fixx: y",
    ],
)
def test_what_crashbot_refuses_the_schema_refuses(text):
    assert refusal(text)
    assert errors(text)
