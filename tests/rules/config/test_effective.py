"""What each setting does to triage."""

import pytest

from bot.core.pipeline import triage
from bot.model import Issue
from bot.rules.config import load_config
from bot.rules.config.labels import OTHER_STYLE, STYLES
from tests.rules.config.files import STALE_CACHE, load

SEGFAULT = "Segmentation fault (core dumped)"
STALE = "RuntimeError: cache version 3 is not supported"
VERSIONED = r"""
facts: {myproject: ['myproject v?(\d+(?:\.\d+)+)', 'build (\d+)']}
questions: {myproject: {en: Which release, zh-Hans: 哪个版本}}
"""
FIXED = VERSIONED + STALE_CACHE + "    fixed_in: {fact: myproject, version: 1.10}"


def run(config, body=STALE):
    return triage(Issue(body=body), load(config))


def fired(result):
    return [finding.rule for finding in result.findings]


@pytest.mark.parametrize(
    ("mode", "comments", "labels"),
    [
        ("comment", True, ["crash"]),
        ("shadow", True, ["crash"]),
        ("labels", False, ["crash"]),
        ("off", False, []),
    ],
)
def test_modes(mode, comments, labels):
    result = run(f"mode: {mode}\n{STALE_CACHE}")
    assert (result.reply, bool(result.comment), result.labels) == (comments, comments, labels)


def test_a_fixed_language_beats_the_reporters():
    chinese = f"训练的时候程序崩溃了，请问怎么解决？\n{SEGFAULT}"
    assert run("", chinese).language == "zh-Hans"
    assert run("language: en", chinese).language == "en"
    assert "機器人" in run("language: zh-Hant", SEGFAULT).comment


def test_language_labels():
    config = f"language_labels: {{zh-Hans: chinese}}\n{STALE_CACHE}"
    assert run(config, f"启动的时候报错了，请问怎么解决？\n{STALE}").labels == ["crash", "chinese"]
    assert run(config).labels == ["crash"]


def test_labels_are_renamed_and_dropped():
    rule = STALE_CACHE + "    labels: [cache]\n    ask: [os]"
    assert run(rule).labels == ["crash", "cache", "needs-info"]
    renamed = "labels: {crash: 'type: crash', needs-info: null}\n" + rule
    assert run(renamed).labels == ["type: crash", "cache"]
    assert load(renamed).label_style("type: crash") == STYLES["crash"]
    assert load(renamed).label_style("cache") == OTHER_STYLE


@pytest.mark.parametrize(("least", "replies"), [("low", True), ("medium", True), ("high", False)])
def test_min_confidence(least, replies):
    result = run(f"min_confidence: {least}\n{STALE_CACHE}    confidence: medium")
    assert (result.reply, bool(result.labels)) == (replies, replies)


def test_disable_and_enable():
    assert fired(run("", SEGFAULT))[0] == "native.segfault"
    assert "native.segfault" not in fired(run("disable: [native]", SEGFAULT))
    own_alone = "disable: ['*']\nenable: [myproject]\n" + STALE_CACHE
    assert fired(run(own_alone)) == ["myproject.stale-cache"]
    assert not run(own_alone, f"FrobError: no frob\n{SEGFAULT}").reply


def test_an_own_rule_outranks_built_in_ones():
    result = run(STALE_CACHE, f"ModuleNotFoundError: No module named 'yaml'\n{STALE}")
    assert fired(result)[0] == "myproject.stale-cache"
    assert "written in format 3." in result.comment


def test_an_overridden_pattern_replaces_the_built_in_one():
    config = "rules: [{id: native.segfault, match: 'worker went boom'}]"
    assert fired(run(config, "Error: worker went boom")) == ["native.segfault"]
    assert "native.segfault" not in fired(run(config, SEGFAULT))


def test_the_first_pattern_that_matches_gives_a_fact():
    assert run(VERSIONED, f"build 77, MyProject v1.2\n{STALE}").environment["myproject"] == "1.2"
    assert run(VERSIONED, f"build 77\n{STALE}").environment["myproject"] == "77"


def test_an_own_question_is_asked_only_while_its_fact_is_missing():
    config = f"ask: myproject\n{VERSIONED}{STALE_CACHE}"
    assert "- Which release" in run(config).comment
    assert "- 哪个版本" in run("language: zh-Hans\n" + config).comment
    assert not run(config, f"myproject 1.2\n{STALE}").questions


def test_built_in_questions_are_reworded_and_dropped():
    result = run(f"ask: [os, python]\nquestions: {{os: Which system, python: null}}\n{STALE_CACHE}")
    assert [(q.about, q.text) for q in result.questions] == [("os", "Which system")]


def test_the_footer_follows_the_language():
    config = (
        "footer: {en: 'See the [FAQ](https://example.com).', zh-Hans: 请看文档}\n" + STALE_CACHE
    )
    assert "See the [FAQ](https://example.com)." in run(config).comment
    assert "请看文档" in run("language: zh-Hans\n" + config).comment


def test_skip():
    config = load("skip: {authors: ['@Release-Team'], labels: Question}")
    assert "author" in config.skip_reason("release-team", [])
    assert "label" in config.skip_reason("reporter", ["bug", "question"])
    assert config.skip_reason("release", ["bug"]) is None


def test_known_issue():
    assert "known issue: #123." in run(STALE_CACHE + "    known_issue: 123").comment


def test_fixed_in():
    assert "fixed in 1.10; you have 1.9." in run(FIXED, f"myproject 1.9\n{STALE}").comment
    assert "myproject.stale-cache" not in fired(run(FIXED, f"myproject 1.10\n{STALE}"))
    assert [question.about for question in run(FIXED).questions] == ["myproject"]


def test_one_config_never_reaches_another():
    issue = Issue(body=f"myproject 1.2\n{STALE}\n\nLater:\n\n{SEGFAULT}")
    before = triage(issue)
    first = load(
        "disable: python\nlabels: {crash: x}\n" + FIXED + "\n  - {id: native.segfault, title: Boom}"
    )
    second = load(STALE_CACHE.replace("cache version", "index version"))
    assert fired(triage(issue, first))[0] == "myproject.stale-cache"
    assert (
        triage(issue, second) == triage(issue, load("")) == triage(issue, load_config()) == before
    )
