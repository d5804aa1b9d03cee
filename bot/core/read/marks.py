"""The shapes that a line can have, whatever the rules say about it."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache, lru_cache

from bot.core.read.traces import (
    Link,
    chains,
    dotnet,
    go,
    java,
    lua,
    native,
    node,
    php,
    python,
    ruby,
    rust,
)
from bot.text.patterns import PatternSet


class Mark(StrEnum):
    EXCEPTION = "exception"
    PANIC = "panic"
    COMPILER_ERROR = "compiler-error"
    TEST_FAILURE = "test-failure"
    ERROR = "error"
    EXCEPTION_NAME = "exception-name"
    PYTHON_FRAME = "python-frame"
    JAVA_FRAME = "java-frame"
    NODE_FRAME = "node-frame"
    DOTNET_FRAME = "dotnet-frame"
    GO_FRAME = "go-frame"
    LUA_FRAME = "lua-frame"
    RUBY_FRAME = "ruby-frame"
    PHP_FRAME = "php-frame"
    RUST_FRAME = "rust-frame"
    NATIVE_FRAME = "native-frame"
    RAISED_FROM = "raised-from"
    RAISED_DURING = "raised-during"
    INNER = "inner"
    ASIDE = "aside"
    WARNING = "warning"
    INFO = "info"
    OUTPUT = "output"
    CODE = "code"
    VOICE = "voice"
    BOILERPLATE = "boilerplate"


PARSERS = {
    Mark.PYTHON_FRAME: python,
    Mark.JAVA_FRAME: java,
    Mark.NODE_FRAME: node,
    Mark.DOTNET_FRAME: dotnet,
    Mark.GO_FRAME: go,
    Mark.LUA_FRAME: lua,
    Mark.RUBY_FRAME: ruby,
    Mark.PHP_FRAME: php,
    Mark.RUST_FRAME: rust,
    Mark.NATIVE_FRAME: native,
}
LINKS = {
    Mark.RAISED_FROM: Link.RAISED_FROM,
    Mark.RAISED_DURING: Link.RAISED_DURING,
    Mark.INNER: Link.CAUSE,
}

_START = chains.START
_THROWN = (
    r"(?-i:(?:[\w$]+(?:\.|::))*(?:_?[A-Z]\w*(?:Error|Exception|Interrupt|Fault)|Exception"
    r"|StopIteration|EnforceNotMet))"
)
# R names the call, and sets its colon apart.
_R_ERROR = (
    r"^(?-i:Error in |错误于 ?)(?:[\w.:$']+[(\[].*|\S+ [-+*/%<]\S* .*|\S+\$\S+|(?:if|while) \(.*)"
    r"(?: :(?: |$)|\): )|^Error in '[\w.:]+\(\)':$"
)

SHAPES = {
    # Failures
    Mark.EXCEPTION: (
        rf"\b{_THROWN}(?: \[\w+\]| \([^)]*\))?:(?:[^:]|$)|{_START}{_THROWN}(?: Traceback.*)?$"
        # An exception's repr holds a value; a call such as `NoError(t, err)` holds only names.
        rf"|^{_THROWN}\(.*(?:['\"\d=:]|\w \w|\bnull\b).*\)$"
        r"|\b(?-i:(?:[a-z]\w*\.){2,}[\w$]+Exception|java\.[a-z.]+\w+Error)\b(?:$|[^.(;])"
        r"|\b(?-i:System\.[\w.]*Exception)\b(?:$|[^.(;),])"
        r"|^(?-i:(?:[a-z_]\w*\.)+(?:error|timeout|[A-Z]\w+)): \S"
        r"|\buncaught (?:\(in promise\) )?(?:\w*error|exception)\b.*: ?\S"
        r"|\bunhandled (?:exception|rejection)\b[^.]*(?::|\. ) ?\S|未经处理的异常|\bwhat\(\): "
        rf"|{ruby.THROWN}|\bInvariant Violation: "
        r"|terminate called |terminating (?:app )?(?:with|due to) uncaught"
        rf"|{_R_ERROR}|{php.THROWN}|{lua.THROWN}"
    ),
    Mark.PANIC: (
        rf"(?:{_START}|\")(?-i:panic|fatal error): |{rust.PANIC}"
        r"|\bFatal (?:Python )?error[: ].*\S"
        r"|\bKernel panic - |\bBUG: (?:kernel NULL|unable to handle)|\bGuru Meditation Error"
        r"|\bAssert(?:ion)?\b.*\bfailed\b|\bCheck failed: |\b\w+Sanitizer: |\bAbort message: "
        r"|(?-i:\bFATAL\b)(?: ERROR)?[:\]] ?\S|^(?-i:F[0-9]{4} |F )\S.*\] |\blevel=fatal\b"
    ),
    Mark.COMPILER_ERROR: (
        r"[\w)]\.\w+(?::\d+(?::\d+)?|\(\d+(?:, ?\d+)*\)) ?[:-] ?(?:fatal |致命|严重)?(?:error|错误)"
        r"|\berror\[E\d+\]|\b(?-i:error (?:C|CS|LNK|TS|MSB|NU|NETSDK)\d+)\b|^(?-i:e): \S+\.kts?\b"
        r"|\bundefined reference to\b|\bld(?:\.\w+)?: (?:error:|cannot |symbol|library not)"
        r"|^CMake Error\b|\.java:\[\d+,\d+\] |^\S+\.go:\d+:\d+: |^\w+ fatal ?: "
    ),
    Mark.TEST_FAILURE: (
        # Boost.Test, GoogleTest, Catch2 and XCTest print as compilers do, for editors to follow.
        r"[\d)]: (?:fatal )?error:? in \"[^\"]+\": |^\*\*\* \d+ failures? (?:is |are )?detected"
        r"|:\d+: (?:Failure|FAILED:)$|\): error: (?:Value of|Expected equality|Expected: )"
        r"|^(?:\d+: )?\[ FAILED \] |:\d+: error: (?:-\[\S+ test|\S+\.test\w+ : )"
        # pytest, unittest, Go, Cargo, CTest, Maven, Gradle, Jest and RSpec
        r"|^(?-i:FAILED) \S+::|^E assert |^(?-i:FAIL): \w+ \([\w.]+\)|^(?-i:FAILED) \(failures="
        r"|^--- FAIL: |^test \S+ \.\.\. FAILED|^test result: FAILED|^The following tests FAILED"
        r"|\bTest #\d+: .*\*\*\*Failed|<<< FAILURE!|^\S+ > .+ (?-i:FAILED)$"
        r"|^(?-i:FAIL) \S+\.(?:test|spec)\.\w+|^Failure/Error: "
    ),
    Mark.ERROR: (
        r"(?:^|[\s\[:|])(?:error|fatal|critical|severe|failure|错误|失败)(?: ?[:!\]]| in\b.*:) ?\S"
        r"|(?-i:\b(?:ERROR|ERR!|CRITICAL|SEVERE)|^E\d{4} |^E[ /]\w+).* \S|\blevel=error\b"
        r"|\[E\] \S|: \*\*\* .*Stop\.$|: Error [\w ]{1,40}: \S|\bwith exit code -?\d{4,}"
        r"|(?:^|[:\]] )(?:failed to|unable to|cannot|can't|could not|couldn't|error while) \w"
        r"|\b(?:failed|exited|aborted|crashed|terminated)(?: with\b|[:!]|\.?$)|^Error\b.* \S"
    ),
    Mark.EXCEPTION_NAME: r"(?-i:\b(?:[A-Z][a-z0-9]+|[A-Z]{2,})+(?:Error|Exception)\b)",
    # Traces
    **{mark: parser.SHAPE for mark, parser in PARSERS.items()},
    **{mark: chains.LINKS[link] for mark, link in LINKS.items()},
    Mark.ASIDE: chains.ASIDE,
    # Other output
    Mark.WARNING: (
        r"(?-i:\b\w*Warning|\bWARN(?:ING)?\b|^W\d{4} |\bW \S+:\d+\]|(?:^|\d )W[ /]\S+[:\]]"
        r"|\[W[ \d\]])|(?:^|[:\[] ?)(?:warn|warning|警告)(?: ?[:\]]| #?\w?\d+)|\blevel=warn"
        r"|^npm warn\b|(?:^|PHP )(?-i:Notice|Deprecated|Strict Standards): .*\.php\b"
    ),
    Mark.INFO: (
        r"(?-i:\b(?:INFO|DEBUG|TRACE)\b|^I\d{4} |\bI \S+:\d+\])|\blevel=(?:info|debug)|\[info\]"
    ),
    Mark.OUTPUT: (
        r"^(?:\([\w.-]+\) ?)?(?:[\w.-]+@[\w.-]+[: ]\S*[$#%] |\[\S+@.*\][$#]|(?:PS )?[a-z]:\\.*>"
        r"|\$ )|^(?:npm|gyp|yarn|pnpm) (?:ERR|error|warn|info)|^g?make(?:\[\d+\])?: "
        r"|^\[[^\]]+\] ?\[|^E |^(?:\.{0,2}/|[a-z]:\\)\S+: |^Process finished with |^进程已结束"
        r"|^× |^(?:ba|z|da)?sh: |^(?:Collecting|Requirement already|Building wheel) "
    ),
    Mark.CODE: (
        r"^(?:\+ ?|\d+ \|? ?|-+> \d+ )?(?-i:raise \w|throw (?:new |std::)?\w+[(;]"
        r"|except\b.*:(?: #.*)?$|\}? ?catch ?\(|(?:def|class|fn|func|function) \w+ ?[(:<]"
        r"|import [\w.]+|from \S+ import |(?:el)?if\b.*[:{]$|return\b|assert[ (_]"
        r"|(?:const|let|var) \w+|with .*:$|#include|#define|(?:public|private|protected) "
        r"|.*\) throws [\w., ]+[{;]$|echo |[\w.:\[\]]+ [:+]?= |[\w.:>-]+!?\(f?[\"']|//|/\*|@\w+\()"
        r"|^(?:\* )?[@:](?:raises?|throws) |^(?:std::)?c(?:out|err) << |=> \{$"
        r"|^>>> |^In \[\d+\]: |^\d+ \| |^[\w.]+\(.*\);?$|^(?-i:[a-z])\w*\??: [\w.<>\[\]|]+[,;]$"
    ),
    # People
    Mark.VOICE: (
        r"(?-i:\b[Ii](?: (?:am|was|have|had|get|got|use|run|ran|try|do|did|can|see|think|\w+ed"
        r"|(?:c|w|sh)ould(?:n't)?|cannot|don't|didn't|will|want|need|found|know|just|also)\b"
        r"|'(?:m|ve|d)\b))|\b(?:thanks|thank you|any (?:idea|help|one)s?|anyone"
        r"|how (?:to|can|do))\b|^(?:hi|hello|hey)\b|我|请问|怎么|如何|为什么|为啥|谢谢|您好|你好"
        r"|报错|大佬|求助|[吗呢啊呀吧]"
    ),
    Mark.BOILERPLATE: (
        r"clear and concise description|^steps to reproduce|^if applicable, add"
        r"|^add any other context|^please (?:provide|describe|paste|include|fill|complete|attach"
        r"|make sure|copy|answer)\b|^(?:go to|click on|scroll down to) '\.+'|^\d\. see error$"
        r"|^请(?:提供|描述|填写|详细|尽量|在此|简)"
        r"|^(?:describe the|to reproduce$|expected behaviou?r:?$)|\b(?:if|in case) [^.]*\bplease\b"
        r"|^(?:如果|若|如有|如遇).*请(?:提供|附|上传|贴|填)"
    ),
}

FAILURES = frozenset({Mark.EXCEPTION, Mark.PANIC, Mark.COMPILER_ERROR})
FRAMES = frozenset(PARSERS)
NON_PYTHON_FRAMES = FRAMES - {Mark.PYTHON_FRAME}

# One automaton for all the shapes keeps rebuilding its states, and four take a quarter of its time.
# Dealing the shapes out parts the failures, which have the most states.
_HANDS = [[*SHAPES][first::4] for first in range(4)]


@cache
def _matchers(loose: bool) -> list[tuple[list[Mark], Callable[[bytes], list[int] | None]]]:
    sets = (PatternSet(map(SHAPES.__getitem__, hand), memory=16 << 20) for hand in _HANDS)
    return [(hand, each.matcher(loose=loose)) for hand, each in zip(_HANDS, sets, strict=True)]


@lru_cache(maxsize=1024)
def _shared(*found: Mark) -> frozenset[Mark]:
    marks = frozenset(found)
    return marks - {Mark.COMPILER_ERROR} if Mark.TEST_FAILURE in marks else marks


@lru_cache(maxsize=2048)
def marks_of(folded: str, *, loose: bool = False) -> frozenset[Mark]:
    text = folded.encode()
    found: list[Mark] = []
    for hand, match in _matchers(loose):
        if places := match(text):
            found += map(hand.__getitem__, places)
    return _shared(*found)
