"""A recording is what the bot does, right or wrong; `labels.yaml` says what is right."""

import pytest

from tests.corpus.recording import ISSUES, record, recording_of


@pytest.mark.parametrize("issue", ISSUES, ids=lambda issue: issue.stem)
def test_the_result_is_as_recorded(issue):
    recorded = recording_of(issue).read_text(encoding="utf-8")
    assert record(issue) == recorded, "if the change is meant, run scripts/record and read the diff"
