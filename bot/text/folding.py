"""Make spellings that mean the same look the same to a pattern, character for character."""

import re
from functools import cache, lru_cache
from typing import Any

HAN = re.compile("[\u3400-\u9fff]")

_FULL_WIDTH = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_QUOTES = dict.fromkeys("`‘’｀", "'") | dict.fromkeys("“”「」", '"')
_PLAIN = _FULL_WIDTH | _QUOTES | {"【": "[", "】": "]", "\xa0": " ", "\u3000": " "}
_FOLDABLE = re.compile(f"[{re.escape(''.join(_PLAIN))}]")
_ASCII_TO_SPACE = b" " * 128 + bytes(range(128, 256))
_LONG_TEXT = 2000


@cache
def _to_simplified() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@lru_cache(maxsize=1 << 15)
def _fold_character(character: str) -> str:
    if not HAN.match(character):
        return _PLAIN.get(character, character)
    simplified: str = _to_simplified().convert(character)
    return simplified if len(simplified) == 1 else character


def fold(text: str) -> str:
    """The length stays, so a match's span in the result also holds in `text`."""
    if text.isascii():
        return text.replace("`", "'")
    for character in set(text if len(text) < _LONG_TEXT else _foldable_words(text)):
        if (plain := _fold_character(character)) != character:
            text = text.replace(character, plain)
    return text


def _foldable_words(text: str) -> str:
    """Each run of characters beyond ASCII, once: a log repeats a few of them many times."""
    runs = text.encode(errors="ignore").translate(_ASCII_TO_SPACE).split()
    return "`" + b"".join(set(runs)).decode()


def fold_pattern(pattern: str) -> str:
    """A full-width bracket in a pattern stays a literal one."""
    if not pattern.isascii():
        pattern = _FOLDABLE.sub(lambda found: f"\\x{ord(_PLAIN[found[0]]):02x}", pattern)
    return fold(pattern)
