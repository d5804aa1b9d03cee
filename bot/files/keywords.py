"""What makes a line of a big log worth keeping."""

from collections.abc import Hashable
from functools import cache
from typing import Any

import re2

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


def signals_in(text: str, config: Config) -> set[Hashable]:
    """A key for each rule pattern, failure word and environment fact that occurs in `text`."""
    return {*(_own_patterns().Match(text) or ()), *config.matching(text)}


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
