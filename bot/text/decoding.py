"""Bytes and files to text, in the encodings that logs and configs are saved in."""

import sys
from contextlib import nullcontext
from pathlib import Path

from charset_normalizer import from_bytes

from bot.model import InputError

_JUDGED_BYTES = 1 << 18


def decode(data: bytes) -> str:
    """The text of `data`, without a byte order mark."""
    return data.decode(encoding_of(data)).removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    # The library's defaults sample a few chunks, try every code page and trust any
    # "encoding=..." in the text. Each of those misreads logs.
    best = from_bytes(
        data,
        steps=1,
        chunk_size=min(len(data), _JUDGED_BYTES),
        cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"],
        preemptive_behaviour=False,
        # Never reached, or pages of English would outvote the one line of GBK that matters.
        language_threshold=2,
    ).best()
    if best is None:
        raise InputError("not text in UTF-8, UTF-16, GBK or Windows-1252")
    return best.encoding


STDIN = Path("-")


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`, which is enough to tell that the file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_text(path: Path, limit: int, advice: str = "split it") -> str:
    data = read_bytes(path, limit)
    if len(data) > limit:
        raise InputError(f"{path}: larger than {limit >> 20} MiB; {advice}")
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
