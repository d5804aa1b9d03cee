"""Past issues that show one crash."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.knowledge.history.answers import confirmed_answer
from bot.knowledge.history.teaching import lesson_in
from bot.knowledge.history.terms import is_vague
from bot.rules.config import Config
from bot.tools.backtest.history.past import PastIssue
from bot.tools.backtest.history.tracker import team_of
from bot.tools.backtest.outcome import has_cause, is_unknown
from bot.tools.backtest.replay import Replayed

# Any maker's model, by its place and its form: capitalised words with a number among them.
_MODEL = re.compile(
    r"(\b(?:on|[dD]evice|GPU|gpu)[ :=(\['\"]++)"
    r"((?:(?:i?[A-Z]\w*+(?:\((?:R|TM)\))?|(?:[a-z]++-)?<n>\w*+)[ ,-]?){1,6})"
)
_DEVICE = re.compile(
    r"\b(?:(?:nvidia|geforce|tesla|quadro|amd|radeon|rtx|gtx|rx|titan)\b[ -]?)+"
    r"(?:(?:\w*[0-9]\w*|<n>|ti|super|xtx?|laptop|mobile|pcie)(?!\w)[ -]?)*"
    r"|\b(?:device:)?(?:[cgnxt]pu|cuda|mps|meta|hip|xla|sd[a-z]|tty(?:usb|acm))[0-9]*\b"
    r"|\b(?:nvme|disk|mmcblk|video|gfx|sm_|eth|wlan|com)[0-9]\w*",
    re.IGNORECASE,
)
_HAS_NUMBER = re.compile(r"[0-9]|<n>")
_EXPONENT = re.compile(r"(?<=<n>)e(?=[-+]?(?:<n>|[0-9]))[0-9]*")
_WORD = re.compile(r"(?<![<\w])\w+")


@dataclass(frozen=True, slots=True)
class Group:
    signature: str
    members: Sequence[Replayed]
    """Newest first."""

    @property
    def specific(self) -> bool:
        """Whether the members are likely to be one crash, unlike every `TypeError`."""
        signed = any(member.result.signature for member in self.members)
        return signed and not is_vague(_without_devices(self.signature))

    @property
    def answer(self) -> tuple[PastIssue, str] | None:
        return answer_in([member.issue for member in self.members])


def group_key(signature: str) -> str:
    """Its words alone, so that no sign, number or device's name splits a group."""
    return " ".join(_WORD.findall(_without_devices(signature).lower())) or signature


def _without_devices(signature: str) -> str:
    text = _DEVICE.sub(" ", _EXPONENT.sub("", signature))
    return _MODEL.sub(lambda found: found[1] if _HAS_NUMBER.search(found[2]) else found[0], text)


def unknown_groups(replayed: Sequence[Replayed], config: Config) -> list[Group]:
    """Largest first, then specific before vague, then newest first."""
    members: dict[str, list[Replayed]] = defaultdict(list)
    for entry in reversed(replayed):
        if is_unknown(entry.result, config):
            members[group_key(entry.result.findings[0].signature)].append(entry)
    groups = map(_group, members.values())
    return sorted(groups, key=lambda group: (-len(group.members), not group.specific))


def unanswered_repeats(replayed: Sequence[Replayed], config: Config) -> list[Group]:
    """Crashes reported more than once that have no fix, answer or cause, most reported first."""
    first_report: dict[str, str] = {}
    members: dict[str, list[Replayed]] = defaultdict(list)
    for entry in (entry for entry in replayed if entry.crash):
        number = entry.issue.number
        first_report[number] = first_report[entry.linked[0].number] if entry.linked else number
        members[first_report[number]].append(entry)
    groups = [
        _group(entries[::-1])
        for entries in members.values()
        if len(entries) > 1
        and not any(entry.crash and entry.crash.settled for entry in entries)
        and not all(has_cause(entry.result, config) for entry in entries)
    ]
    return sorted(groups, key=lambda group: -len(group.members))


def answer_in(members: Sequence[PastIssue]) -> tuple[PastIssue, str] | None:
    """The latest that the team taught, or else the latest that a reporter confirmed."""
    threads = [(past, past.thread()) for past in members]
    lessons = [(past, *lesson_in(thread, team_of(thread))) for past, thread in threads]
    forgotten = max(forgotten_at for _, _, forgotten_at in lessons)
    taught = [(past, answer) for past, answer, _ in lessons]
    for answers in (taught, [(past, confirmed_answer(thread)) for past, thread in threads]):
        standing = [(past, a) for past, a in answers if a and a.comment_id > forgotten]
        if standing:
            past, answer = max(standing, key=lambda pair: pair[1].comment_id)
            return past, answer.text
    return None


def _group(members: Sequence[Replayed]) -> Group:
    return Group(members[0].result.findings[0].signature, members)
