"""Crashes known by their form alone. They have no causes: the reply quotes and asks."""

from bot.core.read.marks import SHAPES, Mark
from bot.rules.schema import Rule

RUNTIME = "runtime"
"""A topic that stands for the version of whichever runtime printed the trace."""

_HINTS = ("error", "exception-name", "unread", "cut-off", "told")


def _form(name: str, pattern: str, english: str, chinese: str, *ask: str) -> Rule:
    return Rule.model_construct(
        id=f"generic.{name}",
        match=[pattern],
        title={"en": english, "zh-Hans": chinese},
        confidence="low" if name in _HINTS else "medium",
        ask=list(ask),
    )


def _marked(mark: Mark, english: str, chinese: str) -> tuple[Mark, Rule]:
    return mark, _form(mark, SHAPES[mark], english, chinese, "log", RUNTIME, "os")


# In the order in which they claim a line.
BY_MARK = dict(
    [
        _marked(Mark.COMPILER_ERROR, "The build stopped at this error", "编译在这个错误处中断"),
        _marked(Mark.EXCEPTION, "The program stopped with this exception", "程序抛出了异常"),
        _marked(Mark.PANIC, "The program stopped with a fatal error", "程序遇到致命错误后退出"),
        _marked(Mark.ERROR, "The program reported this error", "程序报告了这个错误"),
        _marked(Mark.EXCEPTION_NAME, "The program raised an exception", "程序抛出了异常"),
    ]
)

ERROR, NAME_ONLY = BY_MARK[Mark.ERROR], BY_MARK[Mark.EXCEPTION_NAME]

UNREAD = _form(
    "unread",
    r"\b(?:crash\w*|exception|traceback|stack ?trace"
    r"|(?:get|got|getting|gives?|throws?|hit|this|an|following|below) (?:\w+ )?error"
    r"|error (?:when|while|during|on|in|below|above|occur\w*)"
    r"|fail(?:s|ed)? (?:to (?:start|launch|run|install|build|compile|load|import)|with)"
    r"|(?:build|install\w*|compil\w+|training) (?:error|fail\w*)"
    r"|(?:won't|can't|cannot|doesn't|does not) (?:start|launch|run|install|build|compile))\b"
    r"|^\W*error\W*$|报.?.?.?错|报 \w+ 的?错|(?:^|[^果])出错"
    r"|(?:出现|提示|遇到|如下|这个|以下|运行|训练|编译).?.?错误"
    r"|(?:运行|启动|安装|编译|训练|加载|导入|构建|打包)失败|无法(?:运行|启动|安装|编译)"
    r"|(?:跑|启动|运行)不(?:了|起来|通)|起不来|错误(?:见|如)下?图|^(?:\S+ ){1,3}failed\W*$",
    "Please paste the error as text",
    "请把报错内容以文字形式贴出来",
    "log",
)

CUT_OFF = _form(
    "cut-off",
    r'^File "[^"]+", line \d',
    "The traceback stops before the error",
    "traceback 不完整，缺少最后的报错",
    "ending",
    RUNTIME,
)

TOLD = _form(
    "told",
    r"\bfail(?:s|ed)? to (?:run|build|compile|install|import)\b"
    r"|(?:运行|启动|安装|编译|训练|构建|打包|部署)(?:失败|报错|出错|中断)",
    "It failed, and I found no error message",
    "运行失败了，但没有看到报错信息",
    "log",
    "os",
)

FORMS = {rule.id: rule for rule in [*BY_MARK.values(), UNREAD, CUT_OFF, TOLD]}
