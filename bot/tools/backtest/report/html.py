"""The report: one HTML file that loads nothing."""

import hashlib
import re
from base64 import b64encode
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from bot.files.hosts import AllowedHosts
from bot.model import InputError
from bot.tools.backtest.outcome import Treatment
from bot.tools.backtest.replay import Replayed
from bot.tools.backtest.report import wording
from bot.tools.backtest.report.rows import FEATURES, Row
from bot.tools.backtest.report.timeline import timeline_of
from bot.tools.backtest.run import Backtest
from bot.tools.issue_url import attachment_hosts
from bot.tools.preview import comment_html

_FILES = Path(__file__).parent / "page"
_SCRIPTS = ("lists.js", "marks.js", "filters.js")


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
        "short_ref": lambda ref: re.sub("^([0-9a-f]{7})[0-9a-f]{33}$", r"\1", ref),
        "rendered": lambda comment: Markup(comment_html(comment)),
    }
    script = "\n".join((_FILES / name).read_text("utf-8") for name in _SCRIPTS)
    hosts, timeline = attachment_hosts(), timeline_of(backtest.replayed)
    rows = {entry.issue.number: Row(entry) for entry in reversed(backtest.replayed)}
    series = {
        outcome: timeline.counts(e for e in backtest.replayed if backtest.treatment(e) is outcome)
        for outcome in Treatment
        if timeline and outcome is not Treatment.SILENT
    }
    return environment.get_template("report.html").render(
        backtest=backtest,
        rows=rows,
        made=datetime.now(UTC),
        wording=wording,
        features=FEATURES,
        shown_features=Counter(name for row in rows.values() for name in row.features),
        written_rules=_written_rules(backtest),
        Treatment=Treatment,
        timeline=timeline,
        series=series,
        tallest=max(map(sum, zip(*series.values(), strict=True)), default=0),
        with_files={e for e in backtest.replayed if _has_files(e, hosts)},
        style=Markup((_FILES / "style.css").read_text("utf-8")),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _has_files(entry: Replayed, hosts: AllowedHosts) -> bool:
    # A skipped issue may be too long to look through.
    return entry.result.reason_code != "skipped" and bool(entry.issue.report(hosts).links)


def _written_rules(backtest: Backtest) -> set[str]:
    """Those with an entry in the topmost config file, which would refuse a second."""
    config = backtest.config
    return {key for key, at in config.origins.items() if at.document is config.documents[-1]}


def write_report(backtest: Backtest, path: Path) -> None:
    try:
        path.write_bytes(report_html(backtest).encode(errors="replace"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; name another file with --report") from None
