"""The version that a report states for a package that only the repository knows of."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import islice

from bot.core.read.forms import asks_for_version
from bot.core.read.marks import FAILURES, Mark
from bot.core.read.report import Kind, Line
from bot.text import versions
from bot.text.patterns import lazy_regex

_MAX_LINE_CHARS = 500
_MAX_LABEL_CHARS = 80
_MAX_MENTIONS = 200
# A line with more than this beside the name and the version is a sentence.
_LISTED_SLACK = 15
_STAGE = r"[.-]?(?:a|b|rc|alpha|beta|dev|post|pre|nightly|snapshot)(?:\.?\d{1,14})?(?![a-z])"
_COMMIT = r"(?=\d*[a-f])[0-9a-f]{7,40}\b"
_BUILD = rf"(?:-\d+|-[a-z]+)?[-+.]g?{_COMMIT}|-(?:master|main)\b(?!-release)"
_VERSION = rf"v?(?P<version>\d{{1,4}}(?:\.\d{{1,6}}){{1,3}}(?:{_STAGE})?(?:{_BUILD})?)(?!\.?\d|%)"
_LINK = (
    r"(?:'s?|\.__version__| --version| -v|/v\d+)?(?: '[\w ]{1,30}')?"
    r"(?:[ _-]?(?:version|ver\.?|release|版本号?))?(?: ?\([^)\d]*\))?"
    r"[ :=|,'\"@*(-]*(?:is (?:at |now )?|[是为] ?)?"
)
# An archive's name, such as tool-linux-x64-v1.2.3.
_PLATFORM = r"(?:-[a-z]\w*){1,4}-(?=v\d)"
_ANSWER = lazy_regex(rf"(?:^|[ :(@=]){_VERSION}", re.I)
_IN_USE = lazy_regex(
    r"\b(?:using|running|run|on|in|with|(?:up(?:grad|dat)(?:ed?|ing)) to)"
    rf" (?:the )?(?:latest |current )?(?:(?:version|release) \(?|(?=v\d)){_VERSION}(?!\)? of\b)",
    re.I,
)
_FROM_COMMIT = lazy_regex(rf"^(?:[\w ]{{0,20}}[ :@])?(?P<version>{_COMMIT})", re.I)
_NOT_IN_USE_BEFORE = lazy_regex(
    r"(?:\b(?:requir\w+|needs?|than|since|before|until|from|expected|fixed in|removed in|install"
    r"|minimum|at least|supports?(?: for)?"
    r"|(?<!n't )(?<!not )(?:fine|work(?:s|ed|ing)?|ok) (?:on|with|in|under)|downgrad\w+ to)\b"
    r"|要求|需要|降级到)\W{0,3}(?:\w+ )?$",
    re.I,
)
_NOT_IN_USE_AFTER = lazy_regex(
    r"\+(?!\w)|\.[x*]| (?:or|and) (?:later|newer|above)| is required"
    r"| (?:\w+ )?(?:works|worked|is fine|was fine|was able)| ?(?:以上|没问题|正常)",
    re.I,
)

_NAME = r"(?<![\w.@/-])(?P<name>[@a-z][\w./-]{0,60}+)"
_NUMBER = r"v?\d++\.[\w.+-]{1,40}+"
# Ways to state a version other than straight after the name.
_REWORDED = tuple(
    lazy_regex(pattern, re.I)
    for pattern in (
        rf"^Requirement already satisfied: {_NAME}.* \((?P<version>{_NUMBER})\)$",
        rf"\bversion (?P<version>{_NUMBER}) of {_NAME}",
        rf"\bfrom {_NAME} {_NUMBER} to (?P<version>{_NUMBER})",
        rf"{_NAME} from {_NUMBER} to (?P<version>{_NUMBER})",
    )
)
_MAY_BE_REWORDED = lazy_regex(r" (?:of|to|satisfied:) ")
# As `pip show` prints it, the "Version" below such a line is that thing's.
_HEADS_A_RECORD = lazy_regex(r"(?:name|package|browser): ?(?P<name>.+)", re.I)


class _Trust(IntEnum):
    IMPLIED = 0
    MENTIONED = 1
    PATH = 2
    LISTED = 3
    FIELD = 4


def package_versions(lines: Sequence[Line], name: str) -> list[str]:
    """Those stated in the most trusted way. A story may tell of several."""
    found = list(islice(_named(lines, (name,)), _MAX_MENTIONS))
    most = max((trust for trust, _ in found), default=None)
    return [version for trust, version in found if trust == most]


def project_version(lines: Sequence[Line], names: tuple[str, ...]) -> str | None:
    """In the project's own tracker, a version with no name beside it is the project's."""
    ways = (_named(lines, names), _unnamed(lines, names))
    return _best([found for way in ways for found in islice(way, _MAX_MENTIONS)])


def _best(found: Sequence[tuple[_Trust, str]]) -> str | None:
    if not found:
        return None
    trust, version = max(found, key=lambda one: one[0])
    if trust <= _Trust.MENTIONED:
        # Who tells of two versions mostly tells of an upgrade that broke something.
        version = max((other for level, other in found if level == trust), key=versions.parse)
    return next((other for _, other in found if other.startswith(f"{version}.")), version)


@lru_cache(maxsize=512)
def _pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    spelt = "|".join("[-_./+ ]?".join(map(re.escape, re.split(r"[-_./]", name))) for name in names)
    # A "d" makes it the name of its daemon.
    return re.compile(
        rf"(?<![a-z0-9_.@-])(?:{spelt})(?:d(?= v))?(?:{_PLATFORM}|{_LINK}){_VERSION}", re.I
    )


def _said(lines: Sequence[Line]) -> Iterator[tuple[str, str, Line]]:
    """Each line that has a digit, after the label or prompt that it answers."""
    for above, line in zip([None, *lines], lines, strict=False):
        if Mark.BOILERPLATE in line.marks or not re.search(r"\d", line.folded):
            continue
        prompt = above.folded if above and above.source == line.source else ""
        asks = prompt == line.label or prompt.endswith((":", "?"))
        label = prompt.rstrip(":?") if asks and len(prompt) <= _MAX_LABEL_CHARS else ""
        text = line.folded[:_MAX_LINE_CHARS]
        field, _, answer = text.partition(":")
        if field.lower() == "version" and (record := _HEADS_A_RECORD.fullmatch(prompt)):
            label, text = record["name"], answer.strip()
        for wording in _REWORDED if _MAY_BE_REWORDED.search(text) else ():
            text = wording.sub(
                lambda found: f"{found['name'].rstrip('.')} {found['version']}", text
            )
        yield label, text, line


def _named(lines: Sequence[Line], names: tuple[str, ...]) -> Iterator[tuple[_Trust, str]]:
    pattern = _pattern(names)
    for label, text, line in _said(lines):
        if label and _ANSWER.match(text) and (found := pattern.search(f"{label}: {text}")):
            yield _Trust.FIELD, found["version"]
        for found in pattern.finditer(text):
            if text.endswith(("/", "\\"), 0, found.start()):
                # An address may be any release's; a folder on the reporter's disk is theirs.
                if not re.search(r"https?://\S*$", text[: found.start()]):
                    yield _Trust.PATH, found["version"]
            elif _in_use(found) and (line.kind is Kind.PROSE or line.marks.isdisjoint(FAILURES)):
                listed = line.kind is not Kind.PROSE or len(text) - len(found[0]) < _LISTED_SLACK
                yield _Trust.LISTED if listed else _Trust.MENTIONED, found["version"]


def _unnamed(lines: Sequence[Line], names: Sequence[str]) -> Iterator[tuple[_Trust, str]]:
    for label, text, line in _said(lines):
        own_label, colon, answer = text.partition(":")
        if colon and len(own_label) <= _MAX_LABEL_CHARS and line.kind is Kind.PROSE:
            label, text = own_label, answer.strip()
        if label and asks_for_version(label, names):
            found = _ANSWER.match(text) or _pattern(tuple(names)).search(text)
            if found := found or _FROM_COMMIT.match(text):
                yield _Trust.FIELD, found["version"]
        elif line.kind is Kind.PROSE:
            for found in filter(_in_use, _IN_USE.finditer(line.folded[:_MAX_LINE_CHARS])):
                yield _Trust.IMPLIED, found["version"]


def _in_use(found: re.Match[str]) -> bool:
    """Not a version that is required, or that works."""
    text, start = found.string, found.start()
    before = (text[max(0, at - 40) : at] for at in (start, found.start("version")))
    return not (
        any(_NOT_IN_USE_BEFORE.search(words.removesuffix("v")) for words in before)
        or _NOT_IN_USE_AFTER.match(text, found.end())
    )
