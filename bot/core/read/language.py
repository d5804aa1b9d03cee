"""The language of the reporter's own prose."""

import re
from collections.abc import Iterable
from itertools import pairwise

from bot.core.read.marks import NON_PYTHON_FRAMES, Mark
from bot.core.read.report import TITLE, Kind, Line, Report
from bot.text.folding import HAN
from bot.text.patterns import lazy_regex

# Sample input, paths and localised messages can be Chinese in an English report.
_NOT_OWN_WORDS = lazy_regex(
    r'"[^"]{0,200}+"|`[^`]{0,200}+`|(?:[A-Za-z]:\\|https?://|(?<![^\s(])/)\S++'
)
_KANA_OR_HANGUL = lazy_regex("[\u3041-\u30fa\uac00-\ud7af]")
_ENGLISH = lazy_regex(
    r"\b(?:i|my|me|we|it|this|that|how|what|why|when|but|thanks?|help|any|get|got|the|and|after)\b",
    re.IGNORECASE | re.ASCII,
)
_CHINESE_GRAMMAR = lazy_regex("[的了是我吗呢么请就都也还这那会没能在时后报错]")
_MIN_DETECTABLE_CHARS = 40


def _own_words(lines: Iterable[Line]) -> str:
    return "\n".join(_NOT_OWN_WORDS.sub(" ", line.text) for line in lines)


def _without_messages(report: Report) -> list[Line]:
    """The line on top of a stack trace is the system's message, however much it reads as prose."""
    pairs = pairwise(report.lines)
    on_top = {id(line) for line, below in pairs if below.marks & NON_PYTHON_FRAMES}
    return [line for line in report.prose if id(line) not in on_top or Mark.VOICE in line.marks]


def chinese_script(report: Report) -> str | None:
    """`zh-Hans`, `zh-Hant`, or None when the reporter does not write Chinese."""
    if all(line.text.isascii() for line in report.lines):
        return None
    own = _without_messages(report)
    prose = _own_words(own)
    han = "".join(HAN.findall(prose))
    if len(_KANA_OR_HANGUL.findall(prose)) * 5 > len(han):
        return None
    spoken = (line for line in report.prose if Mark.VOICE in line.marks or line.source == TITLE)
    english = len(_ENGLISH.findall(_own_words(spoken)))
    if not han and not _ENGLISH.search(prose):
        # With no words to go by, the language of their system and of the form is the best guide.
        unspoken = (line for line in report.lines if line.kind in (Kind.LOG, Kind.TEMPLATE))
        rest = "".join(line.text for line in unspoken if " / " not in line.text)
        han = "" if _KANA_OR_HANGUL.search(rest) else "".join(HAN.findall(rest))
    elif not any(_CHINESE_GRAMMAR.search(line.folded) for line in own):
        english = 4 * len(_ENGLISH.findall(prose))
    if len(han) < max(2, english):
        return None
    # Each legacy character set holds one script, and leaves out the other's own characters.
    traditional = len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore"))
    return "zh-Hant" if traditional else "zh-Hans"


def other_language(report: Report) -> str:
    """Slow, so only for configs that use the answer."""
    from langdetect import DetectorFactory, LangDetectException, detect

    prose = _own_words(report.prose)
    if len(prose.encode()) < _MIN_DETECTABLE_CHARS:
        return "en"
    DetectorFactory.seed = 0
    try:
        code: str = detect(prose)
    except LangDetectException:
        return "en"
    return "en" if code.startswith("zh") else code
