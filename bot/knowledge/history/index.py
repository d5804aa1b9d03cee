"""Where past crashes are looked up. An index holds one repository's."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from bot.knowledge.history.record import PastCrash


class Index(Protocol):
    """A look-up makes a few calls, each of bounded size however long the history is."""

    def size(self) -> int: ...

    def frequencies(self, terms: Collection[str]) -> Mapping[str, int]:
        """How many crashes have each term in `terms.all`. One that none has may be left out."""

    def postings(
        self, terms: Collection[str], *, before: int, settled: bool, limit: int
    ) -> Mapping[str, Sequence[int]]:
        """For each term, the `limit` highest numbers below `before` with it in `terms.keys`.

        Only of crashes whose `settled` is the given one.
        """

    def crashes(self, numbers: Collection[int]) -> Mapping[int, PastCrash]:
        """Those that it holds."""


class MemoryIndex:
    def __init__(self) -> None:
        self._crashes: dict[int, PastCrash] = {}
        self._frequencies: Counter[str] = Counter()
        self._postings: dict[tuple[str, bool], list[int]] = defaultdict(list)

    def put(self, crash: PastCrash) -> None:
        self.remove(crash.number)
        self._crashes[crash.number] = crash
        self._frequencies.update(crash.terms.all.keys())
        for term in crash.terms.keys:
            insort(self._postings[term, crash.settled], crash.number)

    def remove(self, number: int) -> None:
        if crash := self._crashes.pop(number, None):
            self._frequencies.subtract(crash.terms.all.keys())
            for term in crash.terms.keys:
                numbers = self._postings[term, crash.settled]
                del numbers[bisect_left(numbers, number)]

    def size(self) -> int:
        return len(self._crashes)

    def frequencies(self, terms: Collection[str]) -> Mapping[str, int]:
        return {term: self._frequencies[term] for term in terms}

    def postings(
        self, terms: Collection[str], *, before: int, settled: bool, limit: int
    ) -> Mapping[str, Sequence[int]]:
        found = {}
        for term in terms:
            numbers = self._postings.get((term, settled), [])
            end = bisect_left(numbers, before)
            found[term] = numbers[max(0, end - limit) : end]
        return found

    def crashes(self, numbers: Collection[int]) -> Mapping[int, PastCrash]:
        return {number: self._crashes[number] for number in numbers if number in self._crashes}
