"""The line of a report that a new rule should match."""

from dataclasses import dataclass

from bot.core.diagnose.diagnosis import diagnose
from bot.core.diagnose.signature import is_specific, message_start
from bot.core.read.issue import read
from bot.core.read.report import Kind
from bot.core.render.finding import quote
from bot.knowledge.history.terms import is_vague
from bot.model import Issue
from bot.rules.config import Config
from bot.text.patterns import compiled
from bot.text.redact import redact
from bot.tools.backtest.outcome import shows_a_line

_MAX_CHARS = 280


@dataclass(frozen=True, slots=True, kw_only=True)
class ErrorLine:
    """Every text is redacted."""

    message: str
    """The part of the line that tells of the failure, as patterns see it."""
    example: str
    signature: str
    specific: bool = True
    rule: str | None = None
    """The rule that has a cause for it now."""


def crash_in(issue: Issue, config: Config) -> ErrorLine | None:
    findings = diagnose(read(issue, config.settings.facts), config).findings
    if not findings or not shows_a_line(findings[0].hit.rule.id, config):
        return None
    hit, below = findings[0].hit, findings[0].message
    start = message_start(hit)
    # A match may start in the middle of a file's name.
    start = max(hit.line.folded.rfind(" ", 0, start + 1) + 1, start - _MAX_CHARS // 2)
    message = redact(hit.line.folded, start, start + _MAX_CHARS)
    # A sentence around the error is the reporter's own, and stays out of the config.
    in_log = hit.line.kind is Kind.LOG and start < _MAX_CHARS // 2
    example = redact(hit.line.text, 0 if in_log else start, start + _MAX_CHARS)
    if below and any(map(str.isalpha, below.folded)):
        message = redact(below.folded, 0, _MAX_CHARS)
        example += "\n" + redact(below.text, 0, _MAX_CHARS)
    text = findings[0].signature
    return ErrorLine(
        message=message,
        example=example,
        signature=text,
        specific=is_specific(hit, text) and not is_vague(message),
        rule=hit.rule.id if findings[0].causes else None,
    )


def line_matching(pattern: str, issue: Issue) -> ErrorLine | None:
    """For a pattern of the user's own, which may pick a line that crashbot takes for no error."""
    for line in read(issue, {}).lines:
        if line.kind is not Kind.TEMPLATE and (found := compiled(pattern).search(line.folded)):
            text = quote(line, found.span()).text
            return ErrorLine(message=text, example=text, signature=text)
    return None
