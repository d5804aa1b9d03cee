"""What people say as they close an issue: that it is a duplicate, or what fixed it."""

import re

from bot.github.thread import Thread
from bot.knowledge.history.speech import sentences

# An address is not followed: it may be another repository's, whose numbers mean nothing here.
_DUPLICATE = re.compile(
    r"(?:\bdup(?:e|licate)?s?(?: of)?|\bin favou?r of|重复[于：:]?)"
    r" ?(?:issue )?(?<![\w/])#([0-9]{1,9})\b"
    r"|(?<![A-Za-z0-9/])#([0-9]{1,9}) ?重复",
    re.IGNORECASE,
)
_FIXED = re.compile(
    r"\b(?:fixed|resolved|closed) (?:by|in|with|via) "
    r"(?:pr |commit )?(#[0-9]{1,9}|[0-9a-f]{7,40})\b",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:not|maybe|may|might|possibl[ey]|perhaps|could|if|whether|partly|partially)\b|n't\b"
    r"|[?？]|可能|不是|是否",
    re.IGNORECASE,
)
_CLOSING_COMMENTS = 3


def said_duplicate_of(thread: Thread) -> int | None:
    number = _last_claim(thread, _DUPLICATE)
    return int(number) if number else None


def said_fixed_by(thread: Thread) -> str | None:
    """`#12` or a commit's id. It is a fix only if that turns out to be merged."""
    return _last_claim(thread, _FIXED)


def _last_claim(thread: Thread, claim: re.Pattern[str]) -> str | None:
    """Anyone can say it, so a stranger counts only if the thread ends about there."""
    for age, post in enumerate(reversed(thread.comments)):
        if post.by_bot or not (post.by_team or age < _CLOSING_COMMENTS):
            continue
        for sentence in sentences(post.body):
            if (found := claim.search(sentence)) and not _DOUBT.search(sentence):
                return found[found.lastindex or 0]
    return None
