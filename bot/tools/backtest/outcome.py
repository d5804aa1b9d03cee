"""What became of an issue. The terminal, the page and `rules new` all count by these."""

from enum import Enum

from bot.model import Result
from bot.rules.config import Config
from bot.rules.config.roles import is_catch_all, is_maintainers
from bot.rules.generic import GENERIC, TOLD, UNREAD

SHADOW = "the config's mode is shadow, which records a reply and writes nothing"


class Treatment(Enum):
    DIAGNOSED = "Comment with a cause"
    LINKED = "Comment with a link, no cause"
    ASKED = "Comment with no cause or link"
    HELD = "Crash, held back"
    SILENT = "No crash, or skipped"


def treatment(result: Result, config: Config) -> Treatment:
    if not result.findings:
        return Treatment.SILENT
    if why_held(result, config):
        return Treatment.HELD
    if has_cause(result, config):
        return Treatment.DIAGNOSED
    return Treatment.LINKED if result.earlier else Treatment.ASKED


def why_held(result: Result, config: Config) -> str | None:
    """Why a crash gets no comment, less the reporter's words, so that it can be counted."""
    if result.findings and result.reason:
        return result.reason.partition(' ("')[0]
    return SHADOW if result.reply and config.mode == "shadow" else None


def has_cause(result: Result, config: Config) -> bool:
    """The stock causes that `comment_on: every-crash` gives are no diagnosis."""
    if not (result.findings and result.findings[0].causes):
        return False
    stock = config.settings.comment_on == "every-crash" and is_general(result, config)
    return not stock or bool(result.mismatches)


def is_general(result: Result, config: Config) -> bool:
    """The first finding's rule takes any crash of its form, as a `ValueError`'s does."""
    rule_id = result.findings[0].rule
    rule = config.rules.get(rule_id) or GENERIC[rule_id]
    return not is_maintainers(rule, config) and (rule_id in GENERIC or is_catch_all(rule, config))


def is_unknown(result: Result, config: Config) -> bool:
    """It shows an error line that no rule knows, and gets no cause."""
    if not result.findings or has_cause(result, config):
        return False
    return is_general(result, config) and shows_a_line(result.findings[0].rule, config)


def shows_a_line(rule_id: str, config: Config) -> bool:
    """A crash told in words or shown in a picture has no line to write a rule for."""
    rule = config.rules.get(rule_id)
    return rule_id not in (UNREAD.id, TOLD.id) and not (rule and rule.role == "words")
