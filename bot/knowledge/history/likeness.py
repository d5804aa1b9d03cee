"""Whether two reports are of the same crash."""

import math
from collections.abc import Mapping
from datetime import datetime

from bot.knowledge.history.record import PastCrash
from bot.knowledge.history.terms import Terms

# The cut-offs and the fading were chosen on Rust's marked duplicates, and by reading links.
_SAME_FAILURE, _OTHER_FAILURE = 0.85, 0.4
_SAME_REPORT, _REPOST = 0.5, 0.9
_FEWEST_SHARED = 3
_OLD, _OLD_DAYS = 0.8, 60
_CLOSED, _CLOSED_DAYS = 0.6, 7
# A short history says little about which words are rare, so it counts as this much longer.
_PRIOR_CRASHES = 20
# How alike two reports of one failure must be, and the count of crashes at which half will do.
_AGREEING_REPORT, _LONG_HISTORY = 0.85, 200
# The same for an old, closed report, whose likeness has faded. Only its frames can excuse it.
_FADED_REPORT, _LEAST_FADED_REPORT = 0.45, 0.28
# How alike two reports must be if either's main failure may not be the fault.
_BY_ROLE = {"crash": 0, "logged": 0.7, "symptom": 0.85}
# Each main failure has this share of words that the other report never uses.
_OWN_WORDS = 0.14
# A word that nobody else has used is more often the reporter's own name for something.
_UNIQUE = 0.4
# A message with this many telling words is the same wherever it is raised.
_SELF_EXPLAINING = 4


class Rarity:
    def __init__(self, frequencies: Mapping[str, int], size: int) -> None:
        self._frequencies, self.size = frequencies, size

    @property
    def trust(self) -> float:
        return self.size / (self.size + _PRIOR_CRASHES)

    def of(self, term: str) -> float:
        return math.log((self.size + _PRIOR_CRASHES) / (self._frequencies.get(term, 0) + 1))

    def cosine(self, new: Mapping[str, float], old: Mapping[str, float]) -> float:
        ours, theirs = ({t: w * self.of(t) for t, w in terms.items()} for terms in (new, old))
        shared = sum(weight * theirs.get(term, 0) for term, weight in ours.items())
        return shared and shared / math.hypot(*ours.values()) / math.hypot(*theirs.values())

    def forgiving_cosine(self, new: Mapping[str, float], old: Mapping[str, float]) -> float:
        """Less is made of words that only one has used. `old` is counted, and `new` is not."""
        unique, counts = 1 - self.trust * (1 - _UNIQUE), self._frequencies
        return self.cosine(
            {t: w if counts.get(t) else w * unique for t, w in new.items()},
            {t: w if t in new or counts.get(t, 0) > 1 else w * unique for t, w in old.items()},
        )


def likeness(new: PastCrash, old: PastCrash, first: PastCrash, rarity: Rarity) -> float:
    """Higher for a surer match, and 0 for none. `first` is the report that `old` duplicates."""
    ours, theirs = new.terms, old.terms
    telling = len(set(ours.telling) & set(theirs.telling))
    if _raised_elsewhere(ours, theirs) and telling < _SELF_EXPLAINING:
        return 0
    same_place = bool(ours.frames) and ours.frames[:1] == theirs.frames[:1]
    failure = rarity.cosine(_comparable(ours, theirs), _comparable(theirs, ours))
    differs = failure < _OTHER_FAILURE or _particulars_differ(ours, theirs)
    if ours.failure and theirs.failure and differs:
        return 0
    if not same_place and (
        _each_has_own_words(ours, theirs, rarity) or _subjects_differ(ours, theirs)
    ):
        return 0
    whole = rarity.forgiving_cosine(ours.all, theirs.all)
    report = (whole + rarity.cosine(ours.headline, theirs.headline)) / 2
    taught = bool(first.taught or old.taught)
    if not taught and report < rarity.trust * max(_BY_ROLE[ours.role], _BY_ROLE[theirs.role]):
        return 0
    if new.reporter and new.reporter == old.reporter and not (taught or first.closer):
        # One person's reports read alike, and they know of their own. Only a repost counts.
        same_trace = ours.frames and ours.frames == theirs.frames and failure >= _SAME_FAILURE
        if report < _REPOST and not same_trace:
            return 0
    fresh = report * _freshness(new, old, first)
    # In a long history one assertion fails for many reasons, so the rest must agree as well.
    length = rarity.size / (rarity.size + _LONG_HISTORY)
    same_path = len(ours.frames) > 1 and ours.frames == theirs.frames
    agrees = first.settled or old.settled or same_path or report >= _AGREEING_REPORT * length
    recent = same_place or fresh >= max(_FADED_REPORT * length, _LEAST_FADED_REPORT * rarity.trust)
    if failure >= _SAME_FAILURE and (telling or same_place) and (taught or (agrees and recent)):
        return max(fresh, _SAME_REPORT)
    enough = len(set(ours.keys) & set(theirs.keys)) >= _FEWEST_SHARED
    return fresh if fresh >= _SAME_REPORT and enough else 0


def _comparable(terms: Terms, other: Terms) -> Mapping[str, float]:
    """A trace that was left out is no difference."""
    return terms.failure if other.frames else terms.message


def _particulars_differ(ours: Terms, theirs: Terms) -> bool:
    """One call can fail in many ways, so frames decide only beside a message that tells nothing."""
    if ours.telling and theirs.telling:
        return set(ours.telling).isdisjoint(theirs.telling)
    return bool(ours.telling or theirs.telling) and set(ours.frames).isdisjoint(theirs.frames)


def _each_has_own_words(ours: Terms, theirs: Terms, rarity: Rarity) -> bool:
    """As when one template names another library, symbol or key."""

    def own(terms: Terms, other: Terms) -> bool:
        unshared = sum(rarity.of(word) for word in terms.main if word not in other.all)
        return unshared > _OWN_WORDS * sum(map(rarity.of, terms.main))

    return own(ours, theirs) and own(theirs, ours)


def _subjects_differ(ours: Terms, theirs: Terms) -> bool:
    """One banner can stand for many bugs, and then the titles say which."""
    pairs = (ours, theirs), (theirs, ours)
    return all(one.subjects and other.all.keys().isdisjoint(one.subjects) for one, other in pairs)


def _raised_elsewhere(ours: Terms, theirs: Terms) -> bool:
    if not (ours.frames and theirs.frames):
        return False
    return ours.frames[0] not in theirs.frames and theirs.frames[0] not in ours.frames


def _freshness(new: PastCrash, old: PastCrash, first: PastCrash) -> float:
    """Reports of one fault come close together, and mostly while it is still open."""
    age = _faded(old.opened_at, new.opened_at, _OLD, _OLD_DAYS)
    if first.status == "open":
        return age
    return age * _faded(first.closed_at, new.opened_at, _CLOSED, _CLOSED_DAYS)


def _faded(then: datetime | None, now: datetime | None, floor: float, days: int) -> float:
    if not (then and now):
        return floor
    return floor + (1 - floor) * math.exp(-max((now - then).total_seconds(), 0) / 86400 / days)
