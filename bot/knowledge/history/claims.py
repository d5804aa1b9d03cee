"""What people say as they close an issue: that it is a duplicate, or what fixed it."""

import re

from bot.github.thread import Thread
from bot.knowledge.history.speech import sentences

_DUPLICATE = re.compile(
    r"(?:\bdup(?:e|licate)?s?(?: of)?|\bin favou?r of|重复[于：:]?)"
    r" ?(?:issue )?(?<![\w/])#([0-9]{1,9})\b"
    r"|(?<![A-Za-z0-9/])#([0-9]{1,9}) ?重复",
    re.IGNORECASE,
)
_CHANGE = r"(?:pr |commit )?(?<![\w/])(#[0-9]{1,9}|[0-9a-f]{7,40})\b"
_FIXED = re.compile(
    rf"\b(?:fixed|resolved|closed) (?:by|in|with|via) {_CHANGE}"
    rf"|{_CHANGE} (?:fixe[sd]|(?:re)?solve[sd]) (?:it|this|the \w+)\b",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:not|maybe|may|might|possibl[ey]|perhaps|could|if|whether|partly|partially)\b|n't\b"
    r"|[?？]|可能|不是|是否",
    re.IGNORECASE,
)
_CLOSING_COMMENTS = 3


def said_duplicate_of(thread: Thread, address: str = "") -> int | None:
    number = _last_claim(thread, _DUPLICATE, address)
    return int(number) if number else None


def said_fixed_by(thread: Thread, address: str = "") -> str | None:
    """`#12` or a commit's id. It is a fix only if that turns out to be merged."""
    return _last_claim(thread, _FIXED, address)


def _last_claim(thread: Thread, claim: re.Pattern[str], address: str) -> str | None:
    """Anyone can say it, so a stranger counts only if the thread ends about there."""
    for age, post in enumerate(reversed(thread.comments)):
        if post.by_bot or post.hidden or not (post.by_team or age < _CLOSING_COMMENTS):
            continue
        for sentence in sentences(_as_shown(post.body, address)):
            if (found := claim.search(sentence)) and not _DOUBT.search(sentence):
                return found[found.lastindex or 0]
    return None


def _as_shown(comment: str, address: str) -> str:
    """GitHub shortens a link into the issue's own repository. Another's numbers mean nothing."""
    if home := address.rpartition("/issues/")[0]:
        for place, short in {"issues": "#", "pull": "#", "commit": ""}.items():
            comment = comment.replace(f"{home}/{place}/", short)
    return comment
