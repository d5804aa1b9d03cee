"""Finding the telling lines of a big log without looking at each line in Python.

A signal is a pattern: a rule's, a failure word or an environment fact.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, zip_longest

from bot.core.read.traces import HEADINGS
from bot.files import limits
from bot.files.logfile import LONGEST_ROW, LogFile, Position
from bot.rules.config import Config
from bot.text.folding import fold
from bot.text.patterns import PatternSet, compiled

# Each is counted on its own, so a flood of one cannot crowd out another. They also catch lines
# that a rule matches only once prefixes are cleaned away.
_FAILURES = (
    *HEADINGS,
    r"(?-i:[a-z]Error\b)",
    r"(?-i:[a-z]Exception\b)",
    r"Exception in thread|unhandled|uncaught",
    r"\berror\b",
    r"\berror(\[\w+\]| [A-Z]+\d+)?: ",
    r"\bERR!",
    r"\bfatal\b",
    r"\bcritical\b",
    r"\bpanic",
    r"\bfail(ed|ure)\b",
    r"\bassert",
    r"\babort",
    r"\bcrash",
    r"\bkilled\b",
    r"\bterminate",
    r"segmentation|segfault|core dump|access violation|bus error|illegal instruction",
    r"(?-i:\bSIG[A-Z]{3,4}\b)|\bsignal:? \d",
    r"out of memory|\bOOM\b",
    r"exit(ed with)? ?(code|status)",
    r"undefined (reference|symbol)",
    r"not found|no such|cannot|could not|unable to",
    r"\bnan\b",
    r"错误|报错",
    r"异常|例外",
    r"失败|无法|找不到",
    r"崩溃|闪退|已杀死|已放弃|核心已转储",
)
_VERSIONED = (
    "python|torch|torchvision|tensorflow|keras|jax|paddle|onnxruntime|transformers|vllm|numpy"
    "|opencv|cuda|cudnn|nccl|rocm|cann|tensorrt|driver|gcc|libc|cmake|java|jdk|jre|gradle|node"
    "|electron|go|rustc|\\.net|ubuntu|debian|centos|windows|macos|android"
)
_ENVIRONMENT = (
    *(rf"{name}(\W+\w+)?\W*v?\d+\.\d" for name in _VERSIONED.split("|")),
    r"\b(os|platform|operating system|系统)\W*[:=]",
    r"geforce|\brtx\b|tesla|quadro|radeon|\b[ahv][1-8]00\b",
    r"x86_64|amd64|aarch64|arm64",
)
_WORDS = PatternSet(_FAILURES + _ENVIRONMENT, memory=16 << 20)

_STRETCH = 16
"""Blocks that go through each step together, while its automata are in the processor's cache."""
_UNLIKE_FAILURES = 30
_UNLIKE_FACTS = 2
# Without these, lines that differ only in times, counters, addresses and hashes are equal.
_VARYING = b"0123456789abcdefABCDEF .,:-+"


def is_environment(signal: str) -> bool:
    return signal in _ENVIRONMENT


def telling_places(log: LogFile, config: Config) -> list[tuple[Position, str]]:
    """For each signal, its first few unlike lines and its last one. The most telling come first."""
    # This thread's own processor time, so that a busy machine finds what an idle one does.
    deadline = time.thread_time() + limits.SEARCH_SECONDS
    search = _Search(log)
    for first in range(0, len(log), _STRETCH):
        blocks = range(len(log))[first : first + _STRETCH]
        texts = [fold(log.text(block)).encode() for block in blocks]
        present: list[dict[str, Collection[int]]] = [{} for _ in blocks]
        for ruleset in config.rulesets if time.thread_time() < deadline else ():
            for signals, found in zip(present, ruleset.patterns.narrow(texts), strict=True):
                signals |= found
        for signals, text in zip(present, texts, strict=True):
            signals |= dict.fromkeys(_WORDS.find(text), ())
        for block, text, signals in zip(blocks, texts, present, strict=True):
            search.note(block, text, signals)
    # Every signal gets one line before any gets two, and the rare ones go first.
    queues = [search.places(signal) for signal, _ in reversed(search.blocks_with.most_common())]
    return [found for turn in zip_longest(*queues) for found in turn if found]


class _Search:
    def __init__(self, log: LogFile) -> None:
        self.blocks_with: Counter[str] = Counter()
        self._log = log
        self._last_block: dict[str, int] = {}
        self._found: defaultdict[str, list[Position]] = defaultdict(list)
        self._shapes: set[bytes] = set()

    def note(self, block: int, text: bytes, present: dict[str, Collection[int]]) -> None:
        """`present` gives the lines that each signal may be on, or none if it may be on any."""
        self.blocks_with.update(sorted(present))
        self._last_block.update(dict.fromkeys(present, block))
        wanted = [signal for signal in present if self._room(signal)]
        if not wanted:
            return
        texts = text.split(b"\n")
        if max(map(len, texts)) > LONGEST_ROW:  # then rows are not lines
            texts, present = self._texts(block), dict.fromkeys(present, ())
        shapes = b"\n".join(texts).translate(None, _VARYING).split(b"\n")
        first_of_shape = dict(zip(reversed(shapes), range(len(shapes) - 1, -1, -1), strict=True))
        unlike = {first_of_shape[shape] for shape in first_of_shape.keys() - self._shapes}
        for signal in wanted:
            lines, found = present[signal], self._found[signal]
            rows = sorted(unlike.intersection(lines) if lines else unlike)
            for row in islice(_matching(signal, texts, rows), self._room(signal)):
                self._shapes.add(shapes[row])
                found.append(Position(block, row))
            # A number alone can make the difference, as between exit codes 0 and 137.
            if not found:
                rows_with = _matching(signal, texts, range(len(texts)))
                found += [Position(block, row) for row in islice(rows_with, 1)]

    def places(self, signal: str) -> list[tuple[Position, str]]:
        block, places = self._last_block[signal], list(self._found[signal])
        texts = self._texts(block)
        for row in islice(_matching(signal, texts, range(len(texts) - 1, -1, -1)), 1):
            places.insert(1, Position(block, row))
        return [(place, signal) for place in places]

    def _texts(self, block: int) -> list[bytes]:
        return fold("\n".join([text for _, text in self._log.rows(block)])).encode().split(b"\n")

    def _room(self, signal: str) -> int:
        quota = _UNLIKE_FACTS if is_environment(signal) else _UNLIKE_FAILURES
        return quota - len(self._found[signal])


def _matching(signal: str, texts: list[bytes], rows: Sequence[int]) -> Iterator[int]:
    text = b"\n".join([texts[row] for row in rows])
    start = passed = 0
    while passed < len(rows) and (found := compiled(signal).search(text, start)):
        passed += text.count(b"\n", start, found.start()) + 1
        start = text.find(b"\n", found.start()) + 1
        yield rows[passed - 1]
