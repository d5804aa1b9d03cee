import json

import pytest

from tests.triaging import fenced, run

RULE = """
rules:
  - id: my.lock
    match: 'lock (?P<name>\\S+) is held'
    title: A lock is held
    causes: [{text: Another process has it.}]
"""


@pytest.mark.parametrize("screen", ["ignore: test", "unless: {name: test}", "when: {name: real}"])
def test_many_rejected_lines_do_not_hide_the_real_one(screen):
    log = "lock test is held\n" * 100 + "lock real is held"
    (finding,) = run(fenced(log), config=f"{RULE}    {screen}").findings
    assert finding.evidence[0].text == "lock real is held"


def test_a_failed_condition_does_not_repeat_the_capture():
    secret = "ghp_" + "Zq7" * 12
    result = run(f"lock {secret} is held", config=RULE + "    when: {name: real}", explain=True)
    assert "it needs name real" in result.reason
    assert "Zq7" not in json.dumps(result.as_json())


@pytest.mark.parametrize(("wanted", "found"), [("<12", True), (">=12", False)])
def test_a_condition_sees_the_cuda_that_the_result_shows(wanted, found):
    body = "torch 2.1.0+cu118\n" + fenced("lock a is held")
    result = run(body, config=RULE + f"    when: {{cuda: '{wanted}'}}")
    assert (result.environment["cuda"], bool(result.findings)) == ("11.8", found)


def test_many_broad_rules_share_a_budget_and_a_late_line_still_wins():
    broad = [
        f"{{id: my.r{n}, match: step, role: broad, title: T, respond: label}}" for n in range(99)
    ]
    late = "{id: my.late, match: ledger is sealed, title: T, causes: [{text: C}]}"
    log = fenced("".join(f"step {n}\n" for n in range(60)) + "ledger is sealed")
    result = run(log, config=f"rules: [{', '.join([*broad, late])}]", explain=True)
    assert result.findings[0].rule == "my.late"
    assert len(result.candidates) < 1100
