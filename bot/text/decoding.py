"""Bytes and files to text, in the encodings that logs and configs are saved in."""

import codecs
import io
import re
import sys
from contextlib import nullcontext
from itertools import filterfalse, islice
from pathlib import Path

from bot.model import InputError

_COMMON = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
_RARER = ["big5hkscs", "cp932", "cp949", "cp1251"]
_ENOUGH_FOR_RARER = 9
"""Bytes of sample. A word or two of GBK is as good a word of Big5 or Korean."""
_SAMPLE_WORDS = 100
_SAMPLE_BYTES = 1 << 16
# A double-byte character may end in an ASCII byte.
_WORD = re.compile(rb"[\x80-\xff][0-~]?(?:[\x80-\xff][0-~]?){0,20000}+[\x80-\xbf]{0,3}")
# UTF-16 and binary files have scattered zeros. A long run is a hole in a rotated log.
_ZERO = re.compile(rb"[^\0]\0{1,3}[^\0]")
_TERMINAL_CODES = bytes.maketrans(b"\x1b\b", b"  ")


def decode(data: bytes) -> str:
    """The text of `data`, without a byte order mark. A damaged character becomes U+FFFD."""
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    """Raises `InputError` for a binary file."""
    sample = _sample(data)
    # The library rules UTF-8 out for one bad byte, and is slower to load than a triage is to run.
    if data.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(sample):
        return "utf-8"
    import chardet

    found = chardet.detect(
        sample,
        include_encodings=_COMMON + _RARER * (len(sample) >= _ENOUGH_FOR_RARER),
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    if found is None:
        raise InputError("not text")
    return "utf-8" if found == "ascii" else found


def _is_mostly_utf8(sample: bytes) -> bool:
    """Two bytes of a code page often make a character of UTF-8 by chance. Three seldom do,
    so a couple of wide characters prove nothing, and each further one outweighs its own length.
    """
    text = sample.decode(errors="ignore")
    damaged = len(sample) - len(text.encode())
    wide = sum(character >= "\u0800" for character in text)
    return "\0" not in text and damaged <= 3 * max(wide - 2, 0)


def _sample(data: bytes) -> bytes:
    """The words that are not ASCII, as pages of English would outvote one line of GBK."""
    head = data[:_SAMPLE_BYTES]
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or _ZERO.search(head):
        return head.translate(_TERMINAL_CODES)
    lines = filterfalse(bytes.isascii, io.BytesIO(b"" if data.isascii() else data))
    found = islice((word for line in lines for word in _WORD.finditer(line)), _SAMPLE_WORDS)
    words = [_with_its_letters(word) for word in found]
    # A word at either end may have been cut in mid-character, as by `tail -c`.
    whole = words[not data[:1].isascii() : None if data[-1:].isascii() else -1]
    # The first space keeps stray bytes from passing for a byte order mark.
    return b" %b " % b" ".join(dict.fromkeys(whole or words))


def _with_its_letters(word: re.Match[bytes]) -> bytes:
    """An accent alone does not tell Spanish from Russian."""
    before = word.string[max(0, word.start() - 2) : word.start()]
    return before * before.isalpha() + word[0]


STDIN = Path("-")


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`, which is enough to tell that the file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        name = "standard input" if path == STDIN else path
        raise InputError(f"{name}: {error.strerror}") from None


def read_text(path: Path, limit: int, advice: str = "split it") -> str:
    data = read_bytes(path, limit)
    if len(data) > limit:
        raise InputError(f"{path}: larger than {limit >> 20} MiB; {advice}")
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
