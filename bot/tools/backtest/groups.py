"""Past issues that show one crash."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.knowledge.history.terms import is_vague
from bot.tools.backtest.replay import Replayed

_DEVICE = re.compile(
    r"\b(?:(?:nvidia|geforce|tesla|quadro|amd|radeon|rtx|gtx|rx|titan)\b[ -]?)+"
    r"(?:(?:\w*[0-9]\w*|<n>|ti|super|xtx?|laptop|mobile|pcie)(?!\w)[ -]?)*"
    r"|\b(?:[cgnxt]pu|cuda|mps|meta|hip|xla|sm_|sd[a-z]|eth|wlan|ttyusb|ttyacm|com)[0-9]*\b"
    r"|\bnvme[0-9]\w*"
)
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
        return signed and not is_vague(self.signature)


def group_key(signature: str) -> str:
    """Its words alone, so that no sign, number or device's name splits a group."""
    return " ".join(_WORD.findall(_DEVICE.sub(" ", signature.lower()))) or signature


def unknown_groups(replayed: Sequence[Replayed]) -> list[Group]:
    """Largest first, then specific before vague, then newest first."""
    members: dict[str, list[Replayed]] = defaultdict(list)
    for entry in reversed(replayed):
        if entry.unknown:
            members[group_key(entry.result.findings[0].signature)].append(entry)
    groups = map(_group, members.values())
    return sorted(groups, key=lambda group: (-len(group.members), not group.specific))


def unanswered_repeats(replayed: Sequence[Replayed]) -> list[Group]:
    """Crashes reported more than once that have no fix and no answer, most reported first."""
    first_report: dict[str, str] = {}
    members: dict[str, list[Replayed]] = defaultdict(list)
    for entry in (entry for entry in replayed if entry.crash):
        number = entry.issue.number
        first_report[number] = first_report[entry.linked[0].number] if entry.linked else number
        members[first_report[number]].append(entry)
    groups = [
        _group(entries[::-1])
        for entries in members.values()
        if len(entries) > 1 and not any(entry.crash and entry.crash.settled for entry in entries)
    ]
    return sorted(groups, key=lambda group: -len(group.members))


def _group(members: Sequence[Replayed]) -> Group:
    return Group(members[0].result.findings[0].signature, members)
