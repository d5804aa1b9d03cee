"""What identifies a crash, whichever rule won: its message and its innermost frames."""

import hashlib
import re

from bot.core.diagnose.diagnosis import Diagnosis
from bot.core.read.report import Report

VERSION = "v1"


def fingerprint(report: Report, diagnosis: Diagnosis) -> str | None:
    if not diagnosis.findings:
        return None
    line = report.lines[diagnosis.findings[0].hit.index]
    words = re.findall(r"[^\W\d]+", line.folded.lower())
    return f"{VERSION}:{hashlib.sha256(' '.join(words).encode()).hexdigest()[:16]}"
