"""Find every rule that matches each line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.core.diagnose.generic import BY_MARK, FORMS
from bot.core.read.marks import FAILURES, FRAMES, Mark
from bot.core.read.report import Kind, Line, Report
from bot.rules.config import Config
from bot.rules.config.effective import is_enabled
from bot.rules.schema import Rule
from bot.text.patterns import compiled

# A log that repeats one failure thousands of times says nothing new after these.
_MAX_HITS_PER_RULE = 40
_SHORTEST_WRAPPED_LINE = 50
_STARTS_A_RECORD = FAILURES | FRAMES | {Mark.WARNING, Mark.INFO, Mark.OUTPUT, Mark.VOICE, Mark.CODE}


@dataclass(slots=True, eq=False)
class Match:
    rule: Rule
    index: int
    """The line's position in the report."""
    line: Line
    span: tuple[int, int]
    groups: dict[str, tuple[int, int]] = field(default_factory=dict)
    score: float = 0
    rejection: str | None = None
    """Why this is not a finding."""

    @property
    def generic(self) -> bool:
        return self.rule is FORMS.get(self.rule.id)

    @property
    def captures(self) -> dict[str, str]:
        return {name: self.line.folded[start:end] for name, (start, end) in self.groups.items()}


def locate(rule: Rule, pattern: str, index: int, line: Line) -> Match | None:
    expression = compiled(pattern, line.image)
    found = expression.search(line.folded)
    if not found:
        return None
    spans = ((name, found.span(number)) for name, number in expression.groupindex.items())
    return Match(rule, index, line, found.span(), {n: s for n, s in spans if s[1] > s[0]})


def find_hits(report: Report, config: Config) -> list[Match]:
    hits: list[Match] = []
    counts: dict[tuple[str, Kind, frozenset[Mark]], int] = {}
    forms = {mark: rule for mark, rule in BY_MARK.items() if is_enabled(rule.id, config.switches)}
    for index, line in enumerate(report.lines):
        matches = [(rule, pattern, line) for rule, pattern in _matches(line, config)]
        if line.marks:
            matches += _across_a_wrap(report.lines, index, config)
            form = next((forms[mark] for mark in forms if mark in line.marks), None)
            matches += [(form, form.match[0], line)] if form else []
        best: dict[str, Match] = {}
        for rule, pattern, matched in matches:
            kind = rule.id, line.kind, line.marks
            counts[kind] = counts.get(kind, 0) + 1
            if counts[kind] > _MAX_HITS_PER_RULE and Mark.INNER not in line.marks:
                continue
            if hit := locate(rule, pattern, index, matched):
                hit = _completed(hit, pattern, report.lines)
                best[rule.id] = max(best.get(rule.id, hit), hit, key=_detail)
        hits += best.values()
    return hits


def _completed(hit: Match, pattern: str, lines: Sequence[Line]) -> Match:
    """A value that the pattern could also capture may be on the next line."""
    at_the_end = hit.span[1] == len(hit.line.folded)
    if not at_the_end or len(hit.groups) == len(compiled(pattern).groupindex):
        return hit
    below = _next_in_block(lines, hit.index)
    longer = below and locate(hit.rule, pattern, hit.index, _joined(hit.line, " ", below))
    return longer if longer and len(longer.groups) > len(hit.groups) else hit


def _next_in_block(lines: Sequence[Line], index: int) -> Line | None:
    if index + 1 == len(lines):
        return None
    line, below = lines[index], lines[index + 1]
    adjacent = (below.block, below.number) == (line.block, line.number + 1)
    return below if adjacent and below.marks.isdisjoint(_STARTS_A_RECORD) else None


def _joined(line: Line, gap: str, below: Line) -> Line:
    return replace(line, text=line.text + gap + below.text, folded=line.folded + gap + below.folded)


def _detail(hit: Match) -> tuple[int, int]:
    return len(hit.groups), hit.span[1] - hit.span[0]


def _matches(line: Line, config: Config) -> Iterator[tuple[Rule, str]]:
    text = line.folded.encode()
    for ruleset in config.rulesets:
        for pattern in ruleset.patterns.find(text, loose=line.image):
            for rule_id in ruleset.owners[pattern]:
                rule = config.rules.get(rule_id)
                if rule and pattern in rule.match:
                    yield rule, pattern


def _across_a_wrap(
    lines: Sequence[Line], index: int, config: Config
) -> list[tuple[Rule, str, Line]]:
    """A message broken in two matches as a whole what neither half does."""
    line = lines[index]
    failure = not line.marks.isdisjoint({Mark.EXCEPTION, Mark.ERROR, Mark.PANIC})
    below = _next_in_block(lines, index) if failure else None
    if not below or len(line.folded) < _SHORTEST_WRAPPED_LINE:
        return []
    halves = {rule.id for half in (line, below) for rule, _ in _matches(half, config)}
    for gap in (" ", ""):
        whole = _joined(line, gap, below)
        if new := [(r, p, whole) for r, p in _matches(whole, config) if r.id not in halves]:
            return new
    return []
