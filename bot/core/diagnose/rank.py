"""Put causes before symptoms, and keep one finding for each independent crash."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bot.core.diagnose.cues import heard
from bot.core.diagnose.match import Code, Match, Reason
from bot.core.diagnose.signature import signature
from bot.core.diagnose.structure import Link, Place
from bot.core.read.marks import Mark
from bot.core.read.report import TITLE, Kind, Report
from bot.rules.config import Config
from bot.rules.config.effective import selects
from bot.rules.generic import ERROR, NAME_ONLY
from bot.text.patterns import lazy_regex

MAX_FINDINGS = 5

# The gaps matter, not the values: they say which signs can outweigh which. A rule that names a
# cause on a stray log line (60) is level with an unknown exception that ended a trace (44 + 16).
_OWN_RULE = 1000
_ROLE = {"cause": 60, "broad": 45, "symptom": 38, "wrapper": 25, "warning": 20, "words": 12}
_UNKNOWN_FAILURE = 44
_WEAK_FORMS = {ERROR.id: 26, NAME_ONLY.id: 24}
_CONFIDENCE = {"high": 0.0, "medium": -0.3, "low": -0.6}
_NAMES_A_VALUE = 0.01
_ONLY_ANNOUNCES = 0.5
_IN_A_CRASH, _TRACED = 9, 7
# A signal with its backtrace beats a catch-all on a stray line.
_BACKTRACED = 8
_IN_TITLE = 20
_IN_PROSE = -10
_ROUTINE = -24
_NOT_THE_ROOT = {
    Link.RAISED_FROM: -8,
    Link.RAISED_DURING: -4,
    Link.CAUSE: -18,
    Link.LATER_ERROR: -30,
}
_BEING_HANDLED = 2
_SCREENFUL = 20
_CALM = frozenset({Mark.INFO, Mark.OUTPUT})
# Python code catches these to choose a path, and means no failure by them.
_CONTROL_FLOW = lazy_regex(
    r"\b(?:(?:Key|Index|Attribute|Import|Type|Value)Error|Stop\w*Iteration|Empty|DoesNotExist)\b"
)
_ABORTS = lazy_regex(r"abort|abrt|已放弃|已中止", re.IGNORECASE)
_ONLY_FAILED = lazy_regex(r"^(?:(?:\S+ ){0,3}failed|\W*error(?: code)?)[\W\d]*$", re.IGNORECASE)
_ONLY_A_CODE = lazy_regex(r"\bcode:? \S+$")
_WORD = lazy_regex(r"[a-z][a-z0-9_]{2,}|[\u3400-\u9fff]")


def rank(
    hits: Sequence[Match], report: Report, places: Mapping[int, Place], config: Config
) -> list[Match]:
    """The findings, best first. Every other hit is told why it lost."""
    echoed = _echoed_in_title(hits, report, places)
    dismissed = _dismissed_blocks(report) if len(hits) > 1 else set()
    backtraced = {t.head for t in report.traces if t.frames and t.runtime == "native"}
    for hit in hits:
        place = places.get(hit.index)
        hit.score = _score(hit, place, own=hit.rule.id in config.own_rule_ids)
        survived = place is None and _is_failure(hit) and _was_survived(hit, report)
        hit.score += _ROUTINE * (survived or hit.line.block in dismissed)
        hit.score += _BACKTRACED * (hit.rule.role == "symptom" and hit.index in backtraced)
        if _unit(hit, places) in echoed and _is_failure(hit):
            hit.score += _IN_TITLE
    _promote_last_words(hits)
    _apply_explains(hits, config)
    findings: list[Match] = []
    for hit in sorted(hits, key=lambda hit: (-hit.score, hit.index, hit.span[0] - hit.span[1])):
        if not hit.rejection and (why := _redundant(hit, findings, places)):
            hit.rejection = Reason(Code.OUTRANKED, why)
        if not hit.rejection:
            findings.append(hit)
    return findings


def _unit(hit: Match, places: Mapping[int, Place]) -> object:
    return places[hit.index].crash if hit.index in places else hit.index


def _is_failure(hit: Match) -> bool:
    """As opposed to a line that only says that something failed."""
    return hit.rule.role in ("cause", "broad")


def _score(hit: Match, place: Place | None, *, own: bool) -> float:
    line, rule = hit.line, hit.rule
    score: float = _ROLE[rule.role]
    if hit.generic:
        score = _WEAK_FORMS.get(rule.id, _UNKNOWN_FAILURE)
        if hit.is_of(ERROR) and _ONLY_FAILED.search(line.folded[-200:]):
            score = _ROLE["wrapper"] - 1
        elif hit.is_of(ERROR) and line.folded.endswith(":"):
            score -= _ONLY_ANNOUNCES
    score += _CONFIDENCE[rule.confidence] + (_OWN_RULE if own else 0)
    score += _NAMES_A_VALUE * (len(hit.groups) - bool(_ONLY_A_CODE.search(line.folded[-40:])))
    is_whole_line = hit.span == (0, len(line.folded)) and line.source != TITLE
    if line.kind is not Kind.LOG and rule.role != "words" and not is_whole_line:
        score += _IN_PROSE if line.source == TITLE or Mark.VOICE in line.marks else _IN_PROSE / 2
    if not _is_failure(hit):
        return score
    if place is None:
        return score + (_ROUTINE if Mark.INFO in line.marks and Mark.ERROR not in line.marks else 0)
    crash = place.crash
    if crash.aside:
        return score + _ROUTINE
    score += _IN_A_CRASH + (_TRACED if crash.traced else 0)
    if place.head != crash.root:
        link = next(iter(crash.links)) if len(crash.links) == 1 else Link.RAISED_DURING
        if link is not Link.RAISED_DURING or _is_routine(hit):
            return score + _NOT_THE_ROOT[link]
        # What Python was handling is either routine or the real cause.
        return score + _BEING_HANDLED * (place.head == crash.first)
    return score


def _is_routine(hit: Match) -> bool:
    named = hit.rule.role == "cause" and not hit.generic
    return not named and bool(_CONTROL_FLOW.search(hit.line.folded[:200]))


def _was_survived(hit: Match, report: Report) -> bool:
    """The program went on to print a screenful with no sign of trouble."""
    below = report.lines[hit.index + 1 : hit.index + 1 + _SCREENFUL]
    calm = [line for line in below if line.block == hit.line.block and line.marks <= _CALM]
    return hit.line.kind is Kind.LOG and len(calm) == _SCREENFUL


def _dismissed_blocks(report: Report) -> set[int]:
    """The logs that the reporter introduces as beside the point."""
    pairs = pairwise(report.lines)
    opened = ((a, b) for a, b in pairs if a.kind is Kind.PROSE and b.kind is Kind.LOG)
    return {b.block for a, b in opened if a.source != TITLE and heard("unrelated", a.folded)}


def _promote_last_words(hits: Sequence[Match]) -> None:
    """A program aborts on purpose, so the error that it printed just before says why."""
    aborts = {
        (hit.index, hit.line.block): hit
        for hit in hits
        if hit.rule.role == "symptom" and _ABORTS.search(hit.line.folded[:200])
    }
    for hit in hits if aborts else ():
        below = (aborts.get((hit.index + gap, hit.line.block)) for gap in (1, 2))
        if hit.generic and (abort := next(filter(None, below), None)):
            hit.score = max(hit.score, abort.score + 1)


def _echoed_in_title(
    hits: Sequence[Match], report: Report, places: Mapping[int, Place]
) -> set[object]:
    """The crashes that the title points at: the reporter knows which one hurt."""
    words = set(_WORD.findall(report.title.lower()))
    named = {hit.rule.id for hit in hits if hit.line.source == TITLE and not hit.generic}
    echoed = set()
    for hit in hits:
        if hit.line.source == TITLE:
            continue
        message = set(_WORD.findall(hit.line.folded[hit.span[0] :][:120].lower()))
        shared = len(message & words)
        if hit.rule.id in named or (shared >= 3 and shared * 2 >= min(len(message), len(words))):
            echoed.add(_unit(hit, places))
    if echoed or any(place.crash.traced for place in places.values()):
        return echoed
    # A title that quotes an error which the body lacks is that error's only evidence.
    in_body = {hit.rule.id for hit in hits if hit.line.source != TITLE}
    alone = (h for h in hits if h.line.source == TITLE and h.rule.id in named - in_body)
    return {_unit(hit, places) for hit in alone if hit.rule.role == "cause"}


def _apply_explains(hits: Sequence[Match], config: Config) -> None:
    best: dict[str, Match] = {}
    for hit in sorted(hits, key=lambda hit: (-hit.score, hit.index)):
        best.setdefault(hit.rule.id, hit)
    explained: dict[str, Match] = {}
    for cause in best.values():
        for symptom in best.values():
            own = (
                symptom.rule.id in config.own_rule_ids and cause.rule.id not in config.own_rule_ids
            )
            circular = symptom is cause or explained.get(cause.rule.id) is symptom
            if not (own or circular) and explains(cause, symptom):
                explained.setdefault(symptom.rule.id, cause)
                cause.score = max(cause.score, symptom.score + 0.1)
    if len(explained) == len(best) > 0:
        del explained[next(iter(best))]
    for hit in hits:
        if hit.rule.id in explained:
            why = f"it is a symptom of {explained[hit.rule.id].rule.id}"
            hit.rejection = Reason(Code.OUTRANKED, why)


def explains(cause: Match, symptom: Match) -> bool:
    return any(selects(glob, symptom.rule.id) for glob in cause.rule.explains)


def _redundant(hit: Match, findings: Sequence[Match], places: Mapping[int, Place]) -> str | None:
    for better in findings:
        name = better.rule.id
        if better.index == hit.index:
            return f"{name} fits the same line better"
        if _unit(better, places) is _unit(hit, places) and hit.index in places:
            return f"it is part of the same crash as {name}, which is nearer the root"
        if name == hit.rule.id and not (hit.generic and signature(hit) != signature(better)):
            return "it repeats a finding"
    if not findings:
        return None
    if not _stands_alone(hit, findings, places):
        return f"it says less than {findings[0].rule.id}, and is no separate crash"
    return f"there are already {MAX_FINDINGS} findings" if len(findings) == MAX_FINDINGS else None


def _stands_alone(hit: Match, findings: Sequence[Match], places: Mapping[int, Place]) -> bool:
    if hit.line.source == TITLE or Mark.VOICE in hit.line.marks:
        return False
    apart = all(hit.line.block != better.line.block for better in findings)
    if hit.rule.role == "symptom":
        return apart and all(better.line.kind is Kind.LOG for better in findings)
    if not _is_failure(hit) or hit.rule.id in _WEAK_FORMS:
        return False
    place = places.get(hit.index)
    if place is None:
        return not hit.generic and hit.score >= _ROLE["broad"]
    return not place.crash.aside and (apart or place.crash.traced or not hit.generic)
