"""A log of any size, as numbered rows in small blocks."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from bot.text.decoding import encoding_of

_BLOCK = 32_000
LONGEST_ROW = 1500
# Pieces of a long line overlap by more than a message's length, so no cut can hide one.
_OVERLAP = 200
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Position(NamedTuple):
    block: int
    row: int


class Row(NamedTuple):
    place: Position
    number: int
    text: str


def open_text(data: bytes) -> io.TextIOWrapper:
    # The library checks only the start of a very large file.
    return io.TextIOWrapper(io.BytesIO(data), encoding_of(data), errors="replace", newline="\n")


class LogFile:
    """A row is a line, or a piece of a line that is very long."""

    def __init__(self, stream: io.TextIOWrapper) -> None:
        # Kept as UTF-8: one emoji makes a str take four bytes for every character.
        self._blocks: list[tuple[int, bytes]] = []
        # Not a method: that would make a cycle, which holds the log until a collection.
        self.rows = lru_cache(maxsize=8)(partial(_rows, self._blocks))
        number, carried = 1, ""
        while text := stream.read(_BLOCK) + stream.readline(_BLOCK):
            text = _COLOUR.sub("", carried + text) if "\x1b" in text else carried + text
            text = text.replace("\r\n", "\n")
            self._blocks.append((number, text.removesuffix("\n").encode()))
            number += text.count("\n")
            carried = text[-_OVERLAP:].rpartition("\n")[2]

    def __len__(self) -> int:
        return len(self._blocks)

    def text(self, block: int) -> str:
        return self._blocks[block][1].decode()

    def last_place(self) -> Position:
        return Position(len(self) - 1, len(self.rows(len(self) - 1)) - 1)

    def walk(self, start: Position, step: int) -> Iterator[Row]:
        """The rows from `start` to the file's end (`step` 1) or to its beginning (-1)."""
        for block in range(start.block, len(self) if step > 0 else -1, step):
            rows = self.rows(block)
            first = start.row if block == start.block else 0 if step > 0 else len(rows) - 1
            for index in range(first, len(rows) if step > 0 else -1, step):
                yield Row(Position(block, index), *rows[index])


def _rows(blocks: list[tuple[int, bytes]], block: int) -> list[tuple[int, str]]:
    first, data = blocks[block]
    lines = data.decode().split("\n")
    if max(map(len, lines)) <= LONGEST_ROW:
        return list(enumerate(lines, first))
    return [(number, piece) for number, line in enumerate(lines, first) for piece in _pieces(line)]


def _pieces(line: str) -> list[str]:
    if len(line) <= LONGEST_ROW and "\r" not in line:
        return [line]
    # A carriage return starts a progress bar's next state, or a message that interrupts it.
    return [
        part[start : start + LONGEST_ROW]
        for part in line.split("\r")
        for start in range(0, max(1, len(part) - _OVERLAP), LONGEST_ROW - _OVERLAP)
    ]
