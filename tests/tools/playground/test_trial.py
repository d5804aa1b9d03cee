import pytest

from bot.tools.playground.inspection import MAX_LINES
from bot.tools.playground.trial import Draft, run_trial
from tests.rules.config.files import STALE_CACHE

RULE = "myproject.stale-cache"
STALE = "RuntimeError: cache version 3 is not supported"


def result(body=STALE, config=STALE_CACHE, **more):
    return run_trial(Draft(body=body, config=config, **more))["result"]


def verdict(shown, rule=RULE):
    return next((it["outcome"], it["why"]) for it in shown["verdicts"] if it["rule"] == rule)


def test_a_reply_with_its_evidence_facts_and_labels():
    shown = result(f"Python 3.11.4\n\n[rank0]: 😀 {STALE}")
    assert "<h3>Stale cache</h3>" in shown["comment"]
    assert shown["evidence"] == [
        {"source": "body", "line": 3, "match": "cache version 3 is not supported"}
    ]
    assert shown["facts"] == {"python": "3.11.4"}
    assert [label["name"] for label in shown["labels"]] == ["crash"]
    assert shown["inspection"]["lines"][1]["parts"] == [
        "😀 RuntimeError: ",
        "cache version 3 is not supported",
        "",
    ]


@pytest.mark.parametrize(
    ("mode", "summary"),
    [
        ("comment", "Would reply"),
        ("labels", "Labels only"),
        ("shadow", "Shadow mode"),
        ("off", "No reply"),
    ],
)
def test_the_summary_follows_the_mode(mode, summary):
    assert result(config=f"mode: {mode}\n{STALE_CACHE}")["summary"].startswith(summary)


def test_a_broken_config_gives_problems_and_no_result():
    assert run_trial(Draft(body=STALE, config="\nmdoe: off")) == {
        "problems": [{"line": 2, "message": "unknown field 'mdoe'; did you mean 'mode'?"}],
        "result": None,
    }


def test_a_failed_example_is_shown_beside_the_result():
    trial = run_trial(Draft(body=STALE, config=STALE_CACHE + "    examples:\n      match: other"))
    assert [problem["line"] for problem in trial["problems"]] == [8]
    assert trial["result"]["comment"]


@pytest.mark.parametrize(
    ("config", "named", "outcome", "why"),
    [
        (STALE_CACHE, RULE, "fired", "evidence"),
        (STALE_CACHE + "    when: {os: windows}", RULE, "lost", "os windows"),
        (STALE_CACHE + "    ignore: Runtime", RULE, "lost", "Runtime"),
        (STALE_CACHE + "disable: myproject", RULE, "off", "'myproject' under 'disable'"),
        ("", "native.segfault", "no match", "none of its patterns"),
        ("disable: native.*", "native.segfault", "off", "'native.*'"),
        ("disable: generic", "generic.exception", "off", "'generic'"),
        ("", "native.segfalt", "unknown", "did you mean 'native.segfault'?"),
    ],
)
def test_why_a_rule_did_or_did_not_fire(config, named, outcome, why):
    found = verdict(result(config=config, rule=named), named)
    assert found[0] == outcome
    assert why in found[1]


def test_an_own_rule_that_matched_nothing_is_looked_into_unasked():
    shown = result("12:00:01 RuntimeError： cache   version `3` is not supported")
    assert verdict(shown)[0] == "no match"
    assert shown["inspection"]["rule"] == RULE
    assert shown["inspection"]["patterns"][0]["fits"] == "cache version "
    assert shown["inspection"]["lines"][0]["parts"] == [
        "RuntimeError: ",
        "cache version ",
        "'3' is not supported",
    ]


@pytest.mark.parametrize(
    ("pattern", "fits", "note"),
    [
        (r"version \d{1,3} was? bad", r"version \d{1,3} ", "as far as"),
        (r"cache (version|format) [a-z]+", "cache (version|format) ", "as far as"),
        ("zebra|quagga", "", "no line"),
        (r"\[rank0\]: Runtime", "", "as pasted"),
    ],
)
def test_where_a_pattern_stops(pattern, fits, note):
    config = f"rules: [{{id: mine, match: '{pattern}', title: t, causes: [{{text: c}}]}}]"
    [shown] = result(f"[rank0]: {STALE}", config)["inspection"]["patterns"]
    assert (shown["fits"], shown["fits"] + shown["rest"]) == (fits, pattern)
    assert note in shown["note"]


def test_a_pattern_that_needs_two_lines_is_not_said_to_match():
    config = r"rules: [{id: mine, match: 'one\s+two', title: t, causes: [{text: c}]}]"
    [shown] = result("one\ntwo", config)["inspection"]["patterns"]
    assert "one line at a time" in shown["note"]


def test_a_long_issue_shows_the_matching_line_and_counts_those_left_out():
    inspection = result("step\n" * (MAX_LINES + 10) + STALE)["inspection"]
    assert inspection["lines"][-1]["parts"][1] == "cache version 3 is not supported"
    assert (len(inspection["lines"]), inspection["more_lines"]) == (MAX_LINES, 11)
