"""Crashes known by their form alone. They have no patterns and no causes."""

from pydantic import Field

from bot.model import Confidence
from bot.rules.schema import Patterns, Rule

RUNTIME = "runtime"
"""A topic that stands for the version of whichever runtime printed the trace."""


class GenericRule(Rule):
    match: Patterns = Field([], max_length=0)

    @property
    def needs_causes(self) -> bool:
        return False


def _rule(name: str, confidence: Confidence, english: str, chinese: str, *ask: str) -> GenericRule:
    return GenericRule.model_construct(
        id=f"generic.{name}",
        title={"en": english, "zh-Hans": chinese},
        confidence=confidence,
        ask=list(ask or ("log", RUNTIME, "os")),
    )


TEST_FAILURE = _rule("test-failure", "medium", "A test failed", "有测试没有通过")
COMPILER_ERROR = _rule(
    "compiler-error", "medium", "The build stopped at this error", "编译在这个错误处中断"
)
EXCEPTION = _rule("exception", "medium", "The program raised this exception", "程序抛出了异常")
PANIC = _rule("panic", "medium", "The program stopped with a fatal error", "程序遇到致命错误后退出")
ERROR = _rule("error", "low", "The program reported this error", "程序报告了这个错误")
NAME_ONLY = _rule("exception-name", "low", "The program raised an exception", "程序抛出了异常")
UNREAD = _rule(
    "unread", "low", "Please paste the error as text", "请把报错内容以文字形式贴出来", "log"
)
CUT_OFF = _rule(
    "cut-off",
    "low",
    "The traceback stops before the error",
    "traceback 不完整，缺少最后的报错",
    "ending",
    RUNTIME,
)
TOLD = _rule(
    "told",
    "low",
    "It failed, and I found no error message",
    "运行失败了，但没有看到报错信息",
    "log",
    "os",
)

GENERIC: dict[str, Rule] = {
    rule.id: rule
    for rule in (
        *(TEST_FAILURE, COMPILER_ERROR, EXCEPTION, PANIC, ERROR, NAME_ONLY),
        *(UNREAD, CUT_OFF, TOLD),
    )
}
