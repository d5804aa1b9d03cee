"""The earlier issues that a reply links to. The server and the backtest both ask here."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.core.render.earlier import MAX_EARLIER_ISSUES
from bot.knowledge.history.index import Index
from bot.knowledge.history.likeness import Rarity, likeness
from bot.knowledge.history.record import PastCrash
from bot.knowledge.releases import Releases, shipping
from bot.model import EarlierIssue

_RAREST_TERMS, _POSTINGS = 16, 50
_CANDIDATES = {False: 10, True: 6}
"""By whether they are settled."""
_LONGEST_CHAIN = 5


@dataclass(frozen=True, slots=True)
class Link:
    crash: PastCrash
    likeness: float


def same_crashes(new: PastCrash, index: Index) -> list[Link]:
    """Older reports, each duplicate replaced by its first report. The index may hold `new`."""
    stored = index.crashes([new.number]).get(new.number)
    own, size = stored.terms.all if stored else {}, index.size() - bool(stored)

    def frequencies(terms: set[str]) -> dict[str, int]:
        return {term: count - (term in own) for term, count in index.frequencies(terms).items()}

    counts = frequencies(set(new.terms.all))
    candidates = index.crashes(_candidates(new, index, counts, Rarity(counts, size)))
    theirs = {term for crash in candidates.values() for term in crash.terms.all}
    rarity = Rarity(counts | frequencies(theirs - new.terms.all.keys()), size)
    links: dict[int, Link] = {}
    for old in candidates.values():
        first = _first_report(old, new.number, index)
        if not (score := likeness(new, old, first, rarity)):
            continue
        # What was said on a duplicate is not lost with it.
        for crash in (first, old) if old.taught or old.forgotten_at else (first,):
            if crash.number not in links or links[crash.number].likeness < score:
                links[crash.number] = Link(crash, score)
    return sorted(links.values(), key=lambda link: (-link.likeness, link.crash.number))


def earlier_issues(
    new: PastCrash,
    links: Sequence[Link],
    *,
    address: Callable[[int, int], str | None],
    releases: Releases | None = None,
    version: str | None = None,
) -> list[EarlierIssue]:
    """Those with the most to tell first. `address` takes an issue's number and a comment's id."""
    forgotten = max(crash.forgotten_at for crash in (new, *(link.crash for link in links)))
    answers = {
        link.crash.number: answer
        for link in links
        if (answer := link.crash.taught or link.crash.answer) and answer.comment_id > forgotten
    }

    def worth(crash: PastCrash) -> tuple[int, bool, bool]:
        answer = answers.get(crash.number)
        lesson = answer.comment_id if answer and crash.taught else 0
        return lesson, crash.status == "fixed", answer is not None

    earlier = []
    # One that the reporter names is no news, unless there is a fix or a lesson to tell.
    crashes = [link.crash for link in links]
    crashes = [c for c in crashes if c.closer or c.taught or c.number not in new.terms.cited]
    crashes.sort(key=worth, reverse=True)
    for crash in crashes[:MAX_EARLIER_ISSUES]:
        answer, fix = answers.get(crash.number), crash.closer
        fixed_in, unreleased = (
            shipping(releases, fix, version) if releases and fix else (None, False)
        )
        earlier.append(
            EarlierIssue(
                number=crash.number,
                resolved=crash.resolved,
                status=crash.status,
                fixed_in=fixed_in,
                unreleased=unreleased,
                answer=answer.text if answer else None,
                answer_url=address(crash.number, answer.comment_id) if answer else None,
            )
        )
    return earlier


def _candidates(
    new: PastCrash, index: Index, counts: Mapping[str, int], rarity: Rarity
) -> list[int]:
    weights = {t: new.terms.all[t] * rarity.of(t) for t in new.terms.keys if counts.get(t)}
    rarest = sorted(weights, key=lambda term: -weights[term])[:_RAREST_TERMS]
    found: list[int] = []
    for settled, wanted in _CANDIDATES.items():
        overlap: dict[int, float] = defaultdict(float)
        postings = index.postings(rarest, before=new.number, settled=settled, limit=_POSTINGS)
        for term in rarest:
            for number in postings.get(term, ()):
                overlap[number] += weights[term] ** 2
        found += sorted(overlap, key=lambda number: (-overlap[number], -number))[:wanted]
    return found


def _first_report(crash: PastCrash, before: int, index: Index) -> PastCrash:
    seen = {crash.number}
    for _ in range(_LONGEST_CHAIN):
        target = crash.duplicate_of
        if target is None or target >= before or target in seen:
            break
        seen.add(target)
        crash = index.crashes([target]).get(target, crash)
    return crash
