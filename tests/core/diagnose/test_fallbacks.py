import pytest

from tests.triaging import first, run

COMPLAINT = "(Precondition) ledger is not open yet"


@pytest.mark.parametrize(
    "body",
    [
        f"I get the following error:\nopening books\n{COMPLAINT}",
        f"### Error message\n\n{COMPLAINT}",
        f"运行时出现下面的错误：\n{COMPLAINT}",
        f"It fails with: {COMPLAINT}",
        f"```\n{COMPLAINT}\ngoroutine 1 [running]:\n```",
        f'The log shows a "{COMPLAINT}" line.',
        "解析时报错ledger is not open yet " + COMPLAINT,
        f"It keeps giving me errors saying {COMPLAINT}",
    ],
)
def test_an_error_with_no_known_form_is_found_where_the_reporter_points(body):
    assert COMPLAINT in first(body).evidence[0].text


@pytest.mark.parametrize(
    "body",
    [
        "### Error message\n\n_No response_\n\n### Notes\n\nThe colours are not right.",
        "### Exception\n\nNone so far.",
        "It should hook the unhandled exception events of AppDomain.Current too.",
        "Error boundaries are hard to explain in the docs.",
        "void load() throws java.io.FileNotFoundException, ParseProblem {",
    ],
)
def test_talk_of_errors_is_no_error(body):
    assert run(body, "A remark").findings == []


def test_a_failure_shown_only_in_a_picture_gets_a_request_for_the_text():
    result = run("![image](https://example.com/a.png)", "运行报错")
    assert ([q.about for q in result.questions], result.labels) == (["log"], ["needs-info"])


def test_the_last_complaint_of_a_program_that_died_is_quoted():
    log = "Starting the shop\nmkuser: name 'shop' already taken"
    assert first(f"```\n{log}\n```\nThen it just stops.").evidence[0].text.startswith("mkuser")
    assert run(f"```\n{log}\n```\nThen the page is blue.").findings == []


def test_a_traceback_that_is_cut_off_gets_a_request_for_its_end():
    frames = '  File "a.py", line 1, in <module>\n    go()\n  File "b.py", line 7, in go'
    result = run(f"Traceback (most recent call last):\n{frames}", "Training stops")
    assert result.findings[0].evidence[0].text == 'File "b.py", line 7, in go'
    assert [question.about for question in result.questions] == ["ending"]


def test_a_title_in_a_programs_words_is_an_error():
    assert first("Every time.", "Failed to open the ledger").rule == "generic.error"
    assert run("Where is the setting?", "Unable to change the line colour").findings == []


def test_a_line_that_only_says_failed_loses_to_the_launchers_summary():
    log = "errors.ChildFailedError:\n====\nFailures:\n" + "-\n" * 15 + "train.py FAILED"
    assert first(f"```\n{log}\n```").rule == "pytorch.distributed.child-failed"


@pytest.mark.parametrize("title", ["It fails to build on my laptop", "项目启动失败"])
def test_a_failure_that_only_the_title_tells_of_gets_a_request_for_the_output(title):
    assert [question.about for question in run("", title).questions] == ["log"]
    assert run("", "如果启动失败，日志在哪里").findings == []


@pytest.mark.parametrize("line", ["错误详情：", "No error is shown.", "结果就是错误的"])
def test_the_reporters_own_words_are_not_quoted_as_the_error(line):
    assert run(f"### Error message\n\n{line}", "Export").findings == []


def test_a_failure_in_the_title_quotes_the_outputs_last_complaint():
    finding = first("```\nOpening the shop\nTill 3 is not ready\n```", "项目启动失败")
    assert finding.evidence[0].text == "Till 3 is not ready"


@pytest.mark.parametrize("banner", ["error during build:", "error code: -4"])
def test_an_error_with_a_message_beats_a_banner(banner):
    finding = first(f"It fails.\n```\n{banner}\n\nfoo\nerror: the ledger is sealed\n```")
    assert finding.evidence[0].text == "error: the ledger is sealed"


def test_an_exception_printed_as_a_call_is_no_source_code():
    assert first("```\nLedgerException(sealed, null)\n```").rule == "generic.exception"
