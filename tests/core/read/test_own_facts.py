import json

import pytest

from tests.triaging import run

FORM = """### 说明

Token for /home/alice/app expired

### DevTools version (automated)

4.24.3-46a98cff2

### Error message (automated)

_No response_
"""


@pytest.mark.parametrize(
    "pattern",
    [
        r"DevTools version \(automated\)\s+(\S+)",
        r"DevTools version \(automated\): (\S+)",
        r"DevTools version \(automated\)(.*)",
        r"DevTools version: (\S+)",
    ],
)
def test_a_fact_matches_a_field_as_it_is_written(pattern):
    result = run(FORM, config=f"facts: {{devtools: '{pattern}'}}")
    assert result.environment["devtools"] == "4.24.3-46a98cff2"


def test_a_field_left_empty_gives_no_fact():
    result = run(FORM, config=r"facts: {message: 'Error message \(automated\)\s*(.+)'}")
    assert "message" not in result.environment


def test_each_pattern_tells_what_it_matched_or_the_nearest_text():
    patterns = [r"for (\S+) expired", r"DevTools version (automated): (\S+)", r"zebra (\d+)"]
    config = f"facts: {json.dumps({'mine': patterns})}"
    readings = run(FORM, config=config, explain=True).fact_patterns
    assert [(one.value, one.seen and (one.seen.text, one.seen.line)) for one in readings] == [
        ("/home/<user>/app", ("说明: Token for /home/<user>/app expired", 3)),
        (None, ("DevTools version (automated): 4.24.3-46a98cff2", 7)),
        (None, None),
    ]
    assert not run(FORM, config=config).fact_patterns
