"""The report: one HTML file that loads nothing."""

import hashlib
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.model import InputError
from bot.tools.backtest.replay import Treatment
from bot.tools.backtest.report import wording
from bot.tools.backtest.report.timeline import timeline_of
from bot.tools.backtest.run import Backtest
from bot.tools.issue_url import attachment_hosts
from bot.tools.preview import comment_html

_FILES = Path(__file__).parent / "page"


def report_html(backtest: Backtest) -> str:
    environment = Environment(
        loader=FileSystemLoader(_FILES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "config_name": wording.config_name,
        "counted": wording.counted,
        "one_line": wording.one_line,
        "share": wording.share,
        "shown_title": wording.shown_title,
        "rendered": lambda comment: Markup(comment_html(comment)),
    }
    script, style = ((_FILES / name).read_text("utf-8") for name in ("lists.js", "style.css"))
    hosts, timeline = attachment_hosts(), timeline_of(backtest.replayed)
    series = {
        outcome: timeline.counts(e for e in backtest.replayed if e.outcome is outcome)
        for outcome in Treatment
        if timeline and outcome is not Treatment.SILENT
    }
    return environment.get_template("report.html").render(
        backtest=backtest,
        Treatment=Treatment,
        timeline=timeline,
        series=series,
        tallest=max(map(sum, zip(*series.values(), strict=True)), default=0),
        with_files={e for e in backtest.replayed if e.issue.report(hosts).links},
        style=Markup(style),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def write_report(backtest: Backtest, path: Path) -> None:
    try:
        path.write_bytes(report_html(backtest).encode(errors="replace"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; name another file with --report") from None
