import textwrap

import pytest

from bot import InputError, Issue, triage

SEGFAULT = "Segmentation fault (core dumped)"


def test_a_late_log_is_found_in_the_authors_comment():
    result = triage(Issue(body="It does not work.", comments=["Here:", SEGFAULT]))
    assert result.findings[0].evidence[0].source == "comment 2"


def test_someone_elses_log_does_not_count():
    assert not triage(Issue(body="A question.", other_comments=[SEGFAULT])).findings


def test_an_answer_drops_its_question():
    before = triage(Issue(body=SEGFAULT))
    after = triage(Issue(body=SEGFAULT, comments=["#0  0x00007f01 in strlen () from libc.so.6"]))
    assert "backtrace" in {question.about for question in before.questions}
    assert "backtrace" not in {question.about for question in after.questions}


@pytest.mark.parametrize("prefix", ["> ", ""])
def test_the_bots_words_quoted_back_change_nothing(prefix):
    body = "训练时报错 CUDA out of memory"
    reply = triage(Issue(body=body)).comment
    echo = textwrap.indent(reply.partition("\n")[2], prefix)
    assert triage(Issue(body=body, comments=[echo], other_comments=[reply])).comment == reply


def test_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="over 4,000,000 characters"):
        triage(Issue(body="x" * 4_000_001))
