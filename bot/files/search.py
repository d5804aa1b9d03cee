"""Finding the telling lines of a big log without looking at each line in Python."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest

from bot.files.keywords import SignalsIn, is_environment
from bot.files.logfile import LogFile, Position

_UNLIKE_FAILURES = 30
_UNLIKE_FACTS = 2
# Without these, lines that differ only in times, counters, addresses and hashes are equal.
_VARYING = b"0123456789abcdefABCDEF .,:-+"


def telling_places(log: LogFile, signals_in: SignalsIn) -> list[tuple[Position, Hashable]]:
    """For each signal, its first few unlike lines and its last one. The most telling come first."""
    search = _Search(log, signals_in)
    for block in range(len(log)):
        search.scan(block)
    # Every signal gets one line before any gets two, and the rare ones go first.
    queues = [search.places(signal) for signal, _ in reversed(search.blocks_with.most_common())]
    return [found for turn in zip_longest(*queues) for found in turn if found]


class _Search:
    def __init__(self, log: LogFile, signals_in: SignalsIn) -> None:
        self.blocks_with: Counter[Hashable] = Counter()
        self._log = log
        self._signals_in = signals_in
        self._last_block: dict[Hashable, int] = {}
        self._found: defaultdict[Hashable, list[Position]] = defaultdict(list)
        self._shapes: set[bytes] = set()

    def scan(self, block: int) -> None:
        present = self._signals_in(self._log.text(block))
        self.blocks_with.update(sorted(present, key=repr))
        self._last_block.update(dict.fromkeys(present, block))
        wanted = {signal for signal in present if self._has_room(signal)}
        if not wanted or (all(map(self._found.get, wanted)) and self._nothing_unlike(block)):
            return
        texts = [text for _, text in self._log.rows(block)]
        shapes = "\n".join(texts).encode().translate(None, _VARYING).split(b"\n")
        first_of_shape = dict(zip(reversed(shapes), range(len(shapes) - 1, -1, -1), strict=True))
        unlike = sorted(first_of_shape[shape] for shape in first_of_shape.keys() - self._shapes)
        for row, signals in self._bisect(texts, unlike, wanted):
            self._shapes.add(shapes[row])
            for signal in signals:
                self._found[signal].append(Position(block, row))
                if not self._has_room(signal):
                    wanted.discard(signal)
        # A number alone can make the difference, as between exit codes 0 and 137.
        for signal in wanted:
            if not self._found[signal]:
                for row, _ in self._bisect(texts, range(len(texts)), {signal}):
                    self._found[signal].append(Position(block, row))
                    break

    def places(self, signal: Hashable) -> list[tuple[Position, Hashable]]:
        block = self._last_block[signal]
        texts = [text for _, text in self._log.rows(block)]
        places = list(self._found[signal])
        for row, _ in self._bisect(texts, range(len(texts) - 1, -1, -1), {signal}):
            places.insert(1, Position(block, row))
            break
        return [(place, signal) for place in places]

    def _nothing_unlike(self, block: int) -> bool:
        shapes = set(self._log.data(block).translate(None, _VARYING).split(b"\n"))
        return shapes <= self._shapes

    def _has_room(self, signal: Hashable) -> bool:
        quota = _UNLIKE_FACTS if is_environment(signal) else _UNLIKE_FAILURES
        return len(self._found[signal]) < quota

    def _bisect(
        self, texts: list[str], rows: Sequence[int], wanted: set[Hashable]
    ) -> Iterator[tuple[int, set[Hashable]]]:
        """Those of `rows` that hold a wanted signal. `wanted` may shrink between results."""
        if not rows or not wanted:
            return
        signals = wanted & self._signals_in("\n".join([texts[row] for row in rows]))
        if signals and len(rows) == 1:
            yield rows[0], signals
        elif signals:
            middle = len(rows) // 2
            yield from self._bisect(texts, rows[:middle], wanted)
            yield from self._bisect(texts, rows[middle:], wanted)
