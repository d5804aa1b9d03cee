"""What start-up works out from the built-in rules, kept as Python keeps bytecode, and beside it."""

import marshal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import TypeVar, cast

Value = TypeVar("Value")

FOLDER = Path(cache_from_source(__file__)).parent


def precomputed(name: str, sources: Iterable[bytes], compute: Callable[[], Value]) -> Value:
    """`sources` is every text that the value depends on, the code that computes it included."""
    path, key = FOLDER / f"{name}.marshal", b"".join(map(source_hash, sources))
    # The digest covers the value too, so a damaged file is as harmless as an outdated one.
    with suppress(OSError):
        digest, _, kept = path.read_bytes().partition(b"\n")
        if digest == _digest(key + kept):
            return cast(Value, marshal.loads(kept))
    value = compute()
    if not sys.dont_write_bytecode:
        kept = marshal.dumps(value)  # type: ignore[arg-type]
        with suppress(OSError):
            path.write_bytes(_digest(key + kept) + b"\n" + kept)
    return value


def _digest(data: bytes) -> bytes:
    return source_hash(data).hex().encode()
