"""What an issue is for: to report a failure, or to ask for or talk about something else."""

from functools import cached_property

from bot.core.read.marks import Mark
from bot.core.read.report import TITLE, Line, Report
from bot.text.patterns import matches

# To RE2, Chinese characters are \W.
_MARKS = r"[^\w\p{Han}]*"
_TAGS = rf"^{_MARKS}(?:\[[^\]]*\] ?|【[^】]*】|[\w./ -]+: )*{_MARKS}"
_REQUEST_KINDS = (
    r"feat(?:ure)?(?:[ _-]?request)?s?|fr|fea|enhancement|rfc|idea|wish ?list|docs?"
    r"|(?:\w+ ){0,2}(?:proposal|suggestion)|documentation|chore|refactor|research|roadmap|epic"
    r"|tracking(?: issue)?|announcement|todo|faq"
    r"|(?:新?功能|特性)(?:请求|建议|需求)?|需求|建议|\p{Han}{0,2}优化|文档|公告|转载?"
)
_RELEASE_WORD = r"(?:next|new|upcoming|bug ?fix|patch|plan\w*|for|notes?|version|v?\d[\w.]*)"
_TAGGED_REQUEST = (
    rf"^{_MARKS}(?:\[[^\]]*\] ?)*{_MARKS}(?:{_REQUEST_KINDS})(?:\([\w -]*\))? ?(?:[\]:)/|】]|- )"
    rf"|\bfeature request\b|^{_MARKS}(?:{_RELEASE_WORD} )*released?(?: {_RELEASE_WORD})*{_MARKS}$"
    r"|^\W*(?:change ?log\b|release notes|dependency dashboard|bump \S+ from|update dependency)"
    r"|更新日志|发布(?:说明|公告|计划)|常见问题(?:汇总|解答|总结)"
    r"|\btypos? (?:in|on)\b|\bhas a typo|^\W*typos?\W*$|笔误|错别字|勘误"
    r"|\bcve-\d+-\d+ \(|vulnerabilit(?:y|ies) \(highest"
    rf"|'s blog\b|(?:学习|读书)(?:笔记|记录)$|[习试]题$|{_TAGS}第 ?\d+ ?天[ 】]"
)
_ESSAY = (
    r"^前言$|本文(?:主要|将|会)(?:讨论|介绍|记录|总结)|转载自|授权转载|做的笔记"
    r"|\bthis (?:article|post) (?:shows|explains|describes|will)"
)
_HANDLING = (
    r"(?:error|exception|panic|crash) (?:handling|reporting)$|(?:异常|错误)的?(?:处理|监控|捕获)$"
)
_TITLE_WISH = (
    rf"{_TAGS}(?:please )?(?:add(?:/\w+)?|support|allow|implement|improve|document|provide"
    r"|introduce|expose|consider|capture|detect|handle|catch|track|make|better|rename|migrate"
    r"|reword|clarify|explain|create|write|enable|option to|ability to|fyi:?|replace|remove|use"
    r"|keep|raise|avoid|retry|warn|let|auto-?\w+|highlight|silence|suppress|include|collect|reduce"
    r"|bump|turn on|test that|get rid|new rule|request:|we need)(?: |$)"
    r"|\bplease (?:add|support|allow|provide|consider|implement)\b|\b(?:lacks|missing) support\b"
    r"|^[\w .()/'-]+ should(?:n't)? \w"
    rf"|{_HANDLING}|\bought to\b|\bdocumentation$|^(?:the )?docs? "
    rf"|{_TAGS}(?:增加|添加|新增|支持|优化[^器]|想要)"
    r"|希望|建议|能否|能不能|可否|是否支持|可以支持|里(?:增加|添加)|点意见"
    r"|^\W*(?:is (?:there (?:a|any) way|it possible) to|does \w+ (?:support|have)|any plans?)\b"
    r"|^\W*(?:请问)?(?:能|可以|支持|有没有|是否)[^,。]*[吗么]\W*$|(?:的|有何|有什么)区别"
)
# Before an article, a word that is none of these is a verb that gives an order.
_ORDER = rf"{_TAGS}[a-z]+ (?:an?|the|all|every) "
_NO_ORDER = (
    rf"{_TAGS}(?:\w+(?:ing|ed|s|ly|n't)|[io][nf]|at|to|for|with|without|from|after|before|about"
    r"|wh\w+|how|not|just|only|even|such|can|do|and|but|g[eo]t|hit|see|me+t|found|have an?"
    r"|r[au]n|train|load|open|install|build|compile|start|import|test|convert|click|crash|error) "
)
_ABOUT_MESSAGES = (
    r"\b(?:stack[ -]?(?:trace|dump)|traceback|(?:error|log|exception) messages?|warnings"
    r"|crash (?:report|log)|should (?:\w+ ){0,3}(?:throw|raise))|(?:报错|错误|异常)(?:信息|提示)"
    rf"|崩溃(?:日志|报告)|{_HANDLING}|\bought to (?:be|read|say) \W"
)
_BODY_WISH = (
    r"\b(?:would|'d) be (?:\w+ )?(?:nice|great|good|helpful|useful|cool|better)"
    r"|\bwe (?:should|could|ought|might want|need to|need (?:a|some) way|want to)\b"
    r"|\bi(?: would|'d) (?:like|love) (?:an? |to (?:propose|request|see|have))"
    r"|\bi (?:propose|suggest)\b|\bthere should be an?\b|\bshould we\b|\bwouldn't it be\b"
    r"|\bwould it be possible to\b|\bis there (?:a|any) (?:way|option) to (?:add|auto)"
    r"|^proposed (?:solution|change)|希望(?:能|可以|增加|添加|支持)"
    r"|(?:建议|能否|能不能|可否|可以)(?:在[^,。]{1,8})?(?:增加|添加|加个|加一个)"
)
_WISH_FORM = (
    r"solution you(?:'d| would) like|feature (?:request|description)|(?:功能|需求)(?:描述|建议)"
    r"|would you like to be added|^\W*motivation|what feature|^\W*proposed"
)
# "Remove button crashes" opens with a verb and is a report all the same.
_TITLE_REPORTS = (
    r"^\W*keep (?:gett|crash|fail|hav|see|runn)|\bmake (?:\w+ )?(?:error|fail)"
    r"|\b(?:crash(?:ed|es (?:when|the|after))|fail(?:s|ed)|throws|raises|segfaults|panics|broken"
    r"|causes|leads to|results in|gives)\b"
    r"|\w+(?:error|exception): |(?:后|时|就).{0,4}(?:报错|出错|闪退|崩溃|爆显存|oom)(?:了|$)"
    r"|求助|求教|帮忙|解答|指点|怎么解决"
)
_GOT_AN_ERROR = (
    r"\bi (?:get|got|receive|hit|see|r[au]n into)\w* (?:(?:\w+ ){0,3}(?:error|exception)|this:)"
    r"|报错如下"
)
_FAILED = (
    r"error|exception|\b(?:fail|crash|broke|panic|fatal|abort|traceback|unable|cannot|stops?"
    r"|stopped|dies?|died|exits?|exited|killed|bug\b|problem|trouble|i get|i got)"
    r"|n't (?:\w+ )?(?:work|start|run|build|compile|load|open|install|launch|import|connect)"
    r"|\bnot (?:work|start|runn|build|compil|load|found|able)|\bcan ?not\b|can't|错|失败|崩|闪退"
    r"|异常|无法|不了|不能|不行|不起来|不通|挂|退出|中断|打不开"
)
_BUG_FORM = (
    r"\bbug|actual|happen|reproduc|current behav|\bissue|\bhelp|gpu memory"
    r"|问题|复现|重现|实际|现象|求助|显存"
)
_SUPPOSED = (
    rf"{_TAGS}(?:possibl[ey]|potential|expecting|可能|潜在)|(?:如何|怎么|怎样)(?:避免|防止|捕获)"
    r"|风险|\bhow (?:to|do i|can i) (?:generate|enable|collect|capture|catch|report|send|test)"
)
_WARNINGS = r"\bwarnings?\b|警告"
_LOG_NOISE = (
    r"\blogged as (?:an )?error|\blog (?:spam|noise|level)"
    r"|\b(?:spam|flood)\w* (?:the )?(?:log|cons)"
    r"|\b(?:noisy|harmless|spurious|needless|unnecessary) (?:\w+ )?(?:log|error|message)|刷屏"
)
_ASKS_IF_IT_MATTERS = (
    r"\b(?:can|should|safe to) (?:i |we )?(?:safely |just )?ignore\b"
    r"|\bis (?:this|that|it) harmless"
    r"|正常(?:的|现象)?[吗么]|有(?:没有|什么)?影响[吗么?]|可以忽略"
)


class Intent:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._title = report.title

    @cached_property
    def _prose(self) -> str:
        return "\n".join(line.folded for line in self._report.prose)

    @cached_property
    def _form(self) -> str:
        return "\n".join({line.label for line in self._report.prose})

    @cached_property
    def got_an_error(self) -> bool:
        """Some forms put the reporter's words in a code block."""
        words = "\n".join(line.folded for line in self._report.lines if Mark.VOICE in line.marks)
        return matches(_GOT_AN_ERROR, words)

    @cached_property
    def is_no_report(self) -> bool:
        """Whatever log it holds is an illustration."""
        if matches(_TAGGED_REQUEST, self._title):
            return True
        about_messages = self.title_wishes and matches(_ABOUT_MESSAGES, self._title)
        essay = matches(_ESSAY, f"{self._prose}\n{self._form}")
        return (about_messages or essay) and not self.got_an_error

    @cached_property
    def wishes(self) -> bool:
        """Or only supposes."""
        in_body = matches(_BODY_WISH, self._prose) or matches(_WISH_FORM, self._form)
        return self.title_wishes or in_body or matches(_SUPPOSED, self._title)

    @cached_property
    def title_wishes(self) -> bool:
        title = self._title
        asks = matches(_TITLE_WISH, title) or (
            matches(_ORDER, title) and not matches(_NO_ORDER, title)
        )
        return asks and not matches(_TITLE_REPORTS, title)

    @cached_property
    def says_it_failed(self) -> bool:
        return matches(_FAILED, self._prose) or not any(
            line.source == TITLE or Mark.VOICE in line.marks for line in self._report.prose
        )

    def sounds_like_a_report(self, line: Line) -> bool:
        """The line is in the first person, or under a title or a form's field about a failure."""
        if Mark.VOICE in line.marks or matches(_BUG_FORM, line.label):
            return True
        return matches(_FAILED, self._title) or matches(_BUG_FORM, self._title) or not self._title

    @cached_property
    def carried_on(self) -> bool:
        """The reporter is bothered by a message, not stopped by it."""
        only_warned = matches(_WARNINGS, self._title) and not matches(_FAILED, self._title)
        noise = only_warned or matches(_LOG_NOISE, self._title)
        return noise or matches(_ASKS_IF_IT_MATTERS, self._prose)
