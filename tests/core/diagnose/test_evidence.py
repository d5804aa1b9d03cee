import pytest

from bot.core.diagnose.evidence import trace_of
from bot.core.diagnose.structure import find_crashes
from tests.core.read.traces.samples import LOGS, report_of
from tests.triaging import fenced, run

ERROR = "TypeError: 'Tensor' object is not iterable"
NAMES_IT = "rules: [{id: my.a, match: iterable, title: A, causes: [{text: 'In {raised_in|ours}'}]}]"
OWN = '  File "/srv/app/train.py", line 3, in main\n    fit()\n'
KERAS = '  File "/venv/lib/python3.9/site-packages/keras/layers.py", line 9, in call\n    go()\n'
STANDARD = '  File "/usr/lib/python3.9/copy.py", line 9, in copy\n    go()\n'


@pytest.mark.parametrize(
    ("frames", "named"),
    [(OWN + KERAS, True), (OWN + KERAS + STANDARD, True), (KERAS + OWN, False), ("", False)],
)
def test_a_cause_names_the_package_that_raised(frames, named):
    result = run(frames + ERROR, config=NAMES_IT)
    assert ("keras" in result.findings[0].causes[0].text) == named


def trace_for(words, body, title=""):
    report = report_of(body, title)
    return trace_of(next(i for i, line in enumerate(report.lines) if words in line.text), report)


@pytest.mark.parametrize(
    ("words", "body", "title", "function"),
    [
        ("RuntimeError: bad", LOGS["python-chain"], "", "raw_decode"),
        ("Fails with", LOGS["jvm"] + LOGS["go"], "Fails with NumberFormatException", "forInputString"),
        ("Boom", LOGS["go"] + LOGS["lua"], "Boom: attempt to index a nil value (field 'items')", "count"),
        ("core dumped", f"Segmentation fault (core dumped)\nI ran gdb:\n{fenced(LOGS['gdb'])}", "", "operator()"),
        ("core dumped", LOGS["python-faulthandler"] + "Segmentation fault (core dumped)", "", "string_at"),
        ("terminate called", fenced(LOGS["gdb-abort"]), "", "__pthread_kill_implementation"),
        ("compiler error", "error: internal compiler error: no type\nnote: a bug\n" + LOGS["rust"], "", "rust_begin_unwind"),
        ("No cart", "### Message\nNo cart\n### Stack\nat add (https://a.example/a.js:1:2)", "", "add"),
    ],
)  # fmt: skip
def test_a_finding_has_the_trace_that_it_belongs_to(words, body, title, function):
    assert trace_for(words, body, title).frames[0].function.endswith(function)


@pytest.mark.parametrize(
    "line", ["OSError: disk full", "main.c:3:1: error: expected ';'", "Segmentation fault"]
)
def test_another_failure_does_not_borrow_a_traceback(line):
    body = f"{fenced(LOGS['python-chain'])}\nI also get this:\n{fenced(line)}"
    assert trace_for(line, body) is None


def test_a_suppressed_exception_does_not_take_over_the_chain():
    report = report_of(fenced(LOGS["jvm"]))
    crash = find_crashes(report.lines, report.traces)[0].crash
    assert "NumberFormatException" in report.lines[crash.root].text
    assert crash.traced and not crash.aside
