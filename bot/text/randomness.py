"""Finding keys that no name or prefix gives away, as no person would have written them."""

import re
from collections.abc import Iterator

_SHORTEST = 20
_SHORTEST_IN_ONE_CASE = 28
_PIECES_PER_CHARACTER = 0.38
"""Random base 62 averages 0.52, and identifiers 0.2."""

# A base 64 key may hold "/", and a path may hold a key, so each is tried whole and then in parts.
_RUNS = [
    re.compile(rf"[A-Za-z0-9{joints}]{{{_SHORTEST},}}+={{0,2}}") for joints in ("/+_-", "+_-", "")
]
_PIECE = re.compile(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])|[0-9]++")
_UNBROKEN = re.compile(r"[A-Za-z0-9]{13}")
# Commit ids, addresses and the hashes that compilers add to symbols.
_HEXADECIMAL = re.compile(r"[0-9a-f]{12}|[0-9A-F]{12}")
_FOLDER = re.compile(r"(?:^|/)[a-z]{3,}/")
_MANGLED = re.compile(r"(?:^|[/+-])_*(?:_[ZR][A-Z0-9]|ZN[0-9]|N[0-9]+[a-z]{3})|St[0-9]+[a-z_]{4}")
_BEFORE_A_SYMBOL = ("::", "$", "@", "?")


def random_spans(text: str) -> Iterator[tuple[int, int]]:
    for run in _RUNS[0].finditer(text):
        if not _MANGLED.search(run[0]) and not text.endswith(_BEFORE_A_SYMBOL, 0, run.start()):
            yield from _random_parts(run, _RUNS[1:])


def _random_parts(run: re.Match[str], finer: list[re.Pattern[str]]) -> Iterator[tuple[int, int]]:
    if not _UNBROKEN.search(run[0]):
        return
    if _is_random(run):
        yield run.span()
    elif finer:
        for part in finer[0].finditer(run.string, *run.span()):
            yield from _random_parts(part, finer[1:])


def _is_random(run: re.Match[str]) -> bool:
    word = run[0].rstrip("=")
    if word.islower() or word.isupper():
        # Build tools and temporary folders are named like this, so it must stand alone.
        before = run.string[max(0, run.start() - 1) : run.start()]
        if len(word) < _SHORTEST_IN_ONE_CASE or not word.isalnum() or before not in " '\"=:":
            return False
        return len(_PIECE.findall(word)) >= 6 and not _HEXADECIMAL.search(word)
    if _FOLDER.search(word):
        return False
    joints = sum(map(word.count, "/+_-"))
    pieces = len(_PIECE.findall(word)) - joints
    return (
        joints * 8 <= len(word)
        and pieces >= _PIECES_PER_CHARACTER * (len(word) - joints)
        and not _HEXADECIMAL.search(word)
    )
