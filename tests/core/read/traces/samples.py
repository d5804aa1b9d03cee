"""Logs that real toolchains printed, and what must hold of any text's traces."""

from pathlib import Path

from bot import Issue
from bot.core.diagnose.evidence import trace_of
from bot.core.diagnose.structure import find_crashes
from bot.core.read.issue import read

LOGS = {path.stem: path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("logs/*"))}


def report_of(body, title="", **fields):
    return read(Issue(title=title, body=body, **fields), {})


def check_traces(text):
    report = report_of(text)
    positions = range(len(report.lines))
    traces = [trace for outermost in report.traces for trace in outermost.chain()]
    assert len(set(traces)) == len(traces)
    for trace in traces:
        assert trace.span[0] in positions and trace.span[-1] in positions
        assert trace.head is None or trace.head in trace.span
        for frame in trace.frames:
            assert frame.index in trace.span
            assert frame.line is None or frame.line > 0
            assert frame.package is None or frame.owner == "library"
    for place in find_crashes(report.lines, report.traces).values():
        assert place.crash.first <= place.crash.root <= place.crash.last
    for index in positions[:20]:
        assert trace_of(index, report) in [*traces, None]
