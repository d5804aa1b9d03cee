"""What makes a line of a big log worth keeping."""

import time
from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

import re2

from bot.files import limits
from bot.rules.config import Config

# Each is counted on its own, so a flood of one cannot crowd out another. They also catch lines
# that a rule matches only once prefixes and full-width punctuation are cleaned away.
_FAILURES = (
    r"Traceback \(most recent",
    r"(?-i:[a-z]Error\b)",
    r"(?-i:[a-z]Exception\b)",
    r"Exception in thread|unhandled|uncaught",
    r"Caused by",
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
    r"错误|錯誤|报错|報錯",
    r"异常|異常|例外",
    r"失败|失敗|无法|無法|找不到",
    r"崩溃|崩潰|闪退|閃退|已杀死|已放弃|核心已转储",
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


SignalsIn = Callable[[str], set[Hashable]]
"""A key for each rule pattern, failure word and environment fact that occurs in a text."""


def signal_finder(config: Config) -> SignalsIn:
    """For one log. Rules that take too long on it are dropped, and the words above go on."""
    # This thread's own processor time, so that a busy machine finds what an idle one does.
    deadline = time.thread_time() + limits.SEARCH_SECONDS

    def signals_in(text: str) -> set[Hashable]:
        of_rules = config.matching(text) if time.thread_time() < deadline else ()
        return {*(_own_patterns().Match(text) or ()), *of_rules}

    return signals_in


def is_environment(signal: Hashable) -> bool:
    return isinstance(signal, int) and signal >= len(_FAILURES)


@cache
def _own_patterns() -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.never_nl = True
    patterns = re2.Set.SearchSet(options)
    for pattern in _FAILURES + _ENVIRONMENT:
        patterns.Add(pattern)
    patterns.Compile()
    return patterns
