"""Turn each part of an issue into cleaned lines of prose, log, code or template."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

from bot.core.read.clean import clean_line, records
from bot.core.read.markdown import RawLine, scan, split_lines
from bot.core.read.marks import FAILURES, FRAMES, Mark, marks_of
from bot.core.read.quotes import OthersWords
from bot.core.read.report import BODY, TITLE, Kind, Line
from bot.core.read.traces import python
from bot.core.read.wraps import unwrap
from bot.model import Attachment, Issue
from bot.text.folding import fold

_PRINTED = (
    FAILURES
    | FRAMES
    | {
        Mark.WARNING,
        Mark.INFO,
        Mark.OUTPUT,
        Mark.TEST_FAILURE,
        Mark.RAISED_FROM,
        Mark.RAISED_DURING,
    }
)
_NOT_BOILERPLATE = _PRINTED | {Mark.ERROR, Mark.VOICE}
_TAGGED_ERROR = re.compile(
    r"\W*(?:error|fatal|err!|critical|severe)\b ?[:\]\[]|\S+: |(?-i:ERROR)\b|Error [\w ]{1,40}: \S"
    r"|\[[^\]]{0,40}(?-i:ERROR)\]|(?:npm|gyp) (?:ERR!|error)"
    r"|(?-i:error) \w+ing |(?-i:Failed to) (?!.*\b(?:my|when|but)\b)",
    re.I,
)
_SENTENCE = re.compile(
    r"(?:^| )(?:the|a|an|this|that|it|we|you|my|is|are|when|but|and|with|should|would) "
    r"|[的了是就都也还会]",
    re.IGNORECASE,
)
_OPENS_WITH_FAILURE = re.compile(
    r"\W*(?:[\w.$:]*(?:Error|Exception)\b|\S+: |Caused by|Assertion|thread '|terminat|Un[ch])"
)
_MAX_LABEL_CHARS = 150
_MAX_REMEMBERED_CHARS = 300


def read_lines(issue: Issue) -> list[Line]:
    lines = [
        Line(TITLE, 1, text, key := fold(text), Kind.PROSE, marks_of(key))
        for text, _ in records(issue.title)
    ]
    blocks = count(1)
    lines += _classify(BODY, unwrap(list(scan(issue.body or ""))), blocks)
    others = OthersWords(issue.other_comments if issue.comments else ())
    for number, comment in enumerate(issue.comments, 1):
        lines += _classify(f"comment {number}", unwrap(others.remove_from(comment)), blocks)
    for file in issue.attachments:
        lines += _classify(clean_line(file.name), _file_lines(file), blocks, image=file.image)
    return lines


def _file_lines(file: Attachment) -> list[RawLine]:
    numbered = zip(file.line_numbers or count(1), split_lines(file.text), strict=False)
    return unwrap([RawLine(number, text, fence=1) for number, text in numbered])


def _marked(raw: str, image: bool) -> list[tuple[str, str, frozenset[Mark], bool]]:
    found = []
    for text, logged in records(raw):
        key = fold(text)
        found.append((text, key, marks_of(key, loose=image), logged))
    return found


# Templates and logs repeat their lines.
remembered_line = lru_cache(maxsize=4096)(_marked)


def _classify(
    source: str, pasted: Iterable[RawLine], blocks: Iterator[int], *, image: bool = False
) -> Iterator[Line]:
    block, fence, label = next(blocks), 0, ""
    log, prose, template = Kind.LOG, Kind.PROSE, Kind.TEMPLATE  # an enum is slow to look into
    above: Line | None = None
    for item in pasted:
        if item.fence != fence:
            block, fence, above = next(blocks), item.fence, None
        read = remembered_line if len(item.text) <= _MAX_REMEMBERED_CHARS else _marked
        for text, key, marks, logged in read(item.text, image):
            line = Line(source, item.number, text, key, log, marks, block, label, image)
            line.kind = kind = _kind(line, item, logged, above)
            if kind is template and item.heading:
                line.label = label = key[:_MAX_LABEL_CHARS]
            if kind is template or (kind is prose and Mark.VOICE in marks):
                line.block = block = next(blocks)
            above = line
            yield line


def _kind(line: Line, item: RawLine, logged: bool, above: Line | None) -> Kind:
    marks, key = line.marks, line.folded
    if item.fence and not (marks or (above and above.marks) or item.ticked or item.heading):
        return Kind.LOG  # most lines
    failure = not marks.isdisjoint(FAILURES) and key.removesuffix(":") != "Exception"
    if item.ticked or (item.heading and not failure and not _is_statement(line)):
        return Kind.TEMPLATE
    if Mark.BOILERPLATE in marks and not (item.fence or logged or marks & _NOT_BOILERPLATE):
        return Kind.TEMPLATE
    if Mark.CODE in marks and not (failure and _OPENS_WITH_FAILURE.match(key)):
        return Kind.CODE
    if logged or not marks.isdisjoint(FRAMES):
        return Kind.LOG
    if above and not failure and _quotes_source(item, line, above):
        return Kind.CODE
    if failure and _OPENS_WITH_FAILURE.match(key):
        return Kind.LOG
    if Mark.VOICE in marks and not (item.fence and marks & _PRINTED):
        return Kind.PROSE
    if item.fence or (Mark.ERROR in marks and _TAGGED_ERROR.match(key)):
        return Kind.LOG
    if not marks.isdisjoint(_PRINTED):
        return Kind.PROSE if _SENTENCE.search(key[:30]) else Kind.LOG
    follows_output = (
        above and above.kind in (Kind.LOG, Kind.CODE) and above.number + 1 >= line.number
    )
    return Kind.LOG if follows_output and not _SENTENCE.search(key[:30]) else Kind.PROSE


def _is_statement(line: Line) -> bool:
    """People also use headings and bold type to stress their own words or a log line."""
    return (
        len(line.folded) > _MAX_LABEL_CHARS
        or "core dumped" in line.folded
        or Mark.OUTPUT in line.marks
    )


def _quotes_source(item: RawLine, line: Line, above: Line) -> bool:
    """Under a Python frame comes its source line, unless the paste or the trace ends there."""
    under_frame = Mark.PYTHON_FRAME in above.marks and python.has_source_below(above.folded)
    if not under_frame or line.number != above.number + 1:
        return False
    if item.text.startswith("    "):
        return True
    return Mark.VOICE not in line.marks and bool(re.search(r"\w[(\[]|=|^\S+$", line.folded))
