"""How a sentence speaks of a crash that it names.

A word such as "crash" has endless innocent uses, so it counts only in a form that reports one.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.text.folding import HAN
from bot.text.patterns import matches

_CONTEXT_CHARS = 100
_HEADLINE_WORDS, _NAME_WORDS, _HAN_IN_A_WORD = 7, 2, 2
_CLAUSE_END = re.compile(r"[.;!?] |[。;!?]|\b(?:but|however)\b|但")
_REST_OF_WORD = re.compile(r"[a-z]*(?:'s\b|['\"])?", re.IGNORECASE)
_LATIN_WORD = re.compile(r"[a-z]\S*", re.IGNORECASE)
_ONE_NAME = re.compile(r"out[ -]of[ -]", re.IGNORECASE)

_HIT_IT = (
    r"\b(?:get|gets|got|getting|hit|hits|hitting|see|seeing|saw|seen|encounter\w*|face|facing|faced"
    r"|met|meet|receiv\w+|r[au]n(?:s|ning)? into|experienc\w+|fail(?:s|ed|ing)? with|threw"
    r"|throw(?:s|ing)|gives?|gave|shows?|says?|keeps?|kept)\b"
    r"|出现|遇到|碰到|报了?错?|提示|显示|发生|抛|弹"
)
_NEGATED = (
    r"(?:\b(?:no|not|never|rarely|without|nor|no longer|instead of|rather than)"
    r"|n't)(?: (?:a|an|any|the|get|see|seeing|getting|have|hit|cause|throw|raise|even|actually"
    r"|really|more|seem to|an? \w+ or))* ['\"]?$|\bnon-$"
    r"|(?:没有?|不会|不再|并未|未|不|无)(?:再|直接|出现|发生|遇到|导致|造成|抛出?|报|过|任何)* ?$"
)
_IMAGINED = (
    r"\b(?:would|could|might|may|should|can|potential(?:ly)?|possible|supposed to|expect\w*(?: to)?"
    r")(?: (?:also|not|then|still|easily|potentially|be|an?|the|cause|lead to|result in"
    r"|trigger|throw|raise|get|hit|run into))* ['\"]?$"
    r"|\b(?:could|might) (?:cause|lead to|result in)(?: \w+){1,3} $"
    r"|\b(?:if|whether|in case(?: of)?|in the event of|unless)(?: (?:[\w']{2,}|a)){0,4} ['\"]?$"
    r"|\b(?:avoid|prevent|against|risk of|worr\w+ about|simulate|handle|handling|catch|capture"
    r"|detect|document|recover from|test for|recogni[sz]e|fix(?:e[ds]| for))(?:s|ing)?"
    r"(?: [\w/+()'-]+){0,3} ['\"]?$|^\W*fixed\b|^\W*fix $"
    r"|\b(?:restart|relaunch|retry|resume|save|recover|notify|alert|continue)(?: [\w-]+){0,3}"
    r" (?:(?:on|upon)(?: an?)?|after(?: \w+){0,3}) $|^\W*if [^i][^,]*, you(?:'ll| will| would) "
    r"|^\W*(?:would|will|could|might) (?:an?|the|this|that|it|i|my)\b[^,:]*$"
    r"|(?:如果|假如|万一|一旦|会不会|是否会|可能会?|避免|防止|以免|免得|担心|捕获|监控|模拟"
    r"|修复了)[^,。;?!就]{0,8}$"
)
_DOCUMENTED = (
    r"\b(?:should|ought to|could) (?:\w+ ){0,3}(?:raises?|throws?|say|prints?|reads?)\b[^,]*$"
    r"|应该(?:抛出|提示|报)[^,]*$|该写成"
)
_ASKS_WHAT_IT_DOES = (
    r"^(?:\[[^\]]*\] ?)?(?:how )?(?:do|does|can|is|are) .*"
    r"\b(?:catch|handle|capture|detect|report|support|log|track|prevent|recover)"
)
_ASKS_FOR_HELP = r"\b(?:any|some)(?:one|body)|\byou help"
_GUESSED = r"^了?[吗么嘛]"
_SUPPOSED = r"^的?吧"
_HIT_WITHIN_WORDS = 5

# The name only describes another noun, or is itself talked about.
_TOPIC_FOLLOWS = (
    r"^[ -](?:messages|handl(?:er|ing)|report(?:er|ing)?|log(?:ging|ger|file)?|dump|alert|course"
    r"|detect(?:ion|or)|recovery|analytics|test(?:ing)?|safe(?:ty)?|free|info\w*|trace|lib(?:rary)?"
    r"|sdk|plugin|dialog|screen|counter|rate|monitor(?:ing)?|fix|captured|handled|supported)s?\b"
    r"|^ (?:was|were|got|is|has been) (?:\w+ )?fixed|^ (?:should|ought|means|isn't|is never)\b"
    r"|^ ?(?:库|插件|sdk|日志|报告|信息|窗口|次数|捕[获捉]|收集|上报|监控|统计|率|处理|信号|文件"
    r"|分析|界面|防护|与|跟|及|(?:之|以)?后|时|的时候|(?:和|、|vs) ?[a-z])"
)
_WORD_FOLLOWS = r"^ [a-z]{2}"
_MAY_FOLLOW_A_NAME = (
    r"^ (?:\w+(?:ing|ed|ly)|on|at|in|when\w*|while|after|before|during|if|with\w*|for|from|to|by"
    r"|of|and|or|as|due|because|since|upon|under|even|again|every\w*|all|always|right|just|once"
    r"|here|now|too|still|some\w*|around|inside|the|an?|my|i|it|is|was|has|that|which|but|so|how"
    r"|wh\w+|errors?|exceptions?|issues?|bugs?|problems?|occur\w*|happen\w*|appear\w*|thrown"
    r"|comes?|pops?|only|out|up)\b"
)
# "When it crashes" and "a dump for a crash" take the crash for granted.
_TAKEN_FOR_GRANTED = (
    r"\b(?:when|whenever|once|until) (?:(?:an?|the|your|any) )?(?:\w*[^g\W] )?$"
    r"|\bwhen (?:an?|the|its|your|any) \w+ (?:throws|raises) (?:an? )?$"
    r"|\b(?:after|before|having) (?:an? (?:\w+ ){0,2}|the |it )?$"
    r"|\b(?:for|against|like|such as|in an?(?: \w+)?|on) $|https?://\S*$"
)
_ENDS_IN = r"\b(?:result|end)\w* (?:up )?in an? (?:\w+ )?$"
_BROUGHT_ABOUT = (
    r"\b(?:caus\w+|le(?:ads?|d|ading) to|(?:result|end)\w* (?:up )?(?:in|with)|trigger\w*|due to"
    r"|because of|ma[dk]es?|produces?|prints?|reports?|with|r[au]n\w*|go(?:es)?|went|is|was|are|had"
    r"|have|has|having)(?: [\w'-]+){0,3} ['\"]?$"
    r"|(?:会|后|时|也|导致|造成|引起|引发|触发|容易|被)[^,]{0,6}$|: $"
)
_NARRATED = (
    r"(?:就|都|总是?|老是?|一直|直接|突然|忽然|还是|又|经常|频繁|偶|必|一定|莫名|随机)[^,是]{0,6}$"
    r"|: \d+ $|\b(?:it|then|just|always|will|\w+ly) $"
)
_COMPLETED = r"^ ?(?:\(core dumped|了|掉)"
# As in "misuse of KeyError" and "it wraps KeyError".
_SPOKEN_OF = r"\b(?:of|\w+ \w+[^s\W]s) ['\"]?$|[的对][^,]*$"
_VERB = r"(?:ed|es|ing|[tm]s|cs)$"
_MAKES_IT_A_NOUN = r"(?:^|\b(?:an?|the|these|those|of|to|some|many|any|all|known|native) )\W*$"
_MAKES_IT_A_SUBJECT = r"^ (?:are|were|have|can|should|will)\b"
_CIRCUMSTANCE = (
    r"^ (?:errors? |exception )?(?:on|at|in|when\w*|while|after|during|if|with|upon|every\w*|again"
    r"|occur\w*|happen\w*|appear\w*|comes?|pops?|is (?:thrown|raised|reported))\b"
    r"|^ ?(?:的?问题|,?怎么|,?是(?:什么|怎么|咋)|,?请问)"
)


class Told(Enum):
    EVENT = auto()
    """In a sentence that says it happened."""
    IMPLIED = auto()
    """As a headline or an outcome, which a textbook might also write."""
    MENTION = auto()


@dataclass(frozen=True, slots=True)
class Phrase:
    """What a rule matched, within its clause."""

    before: str
    words: str
    after: str

    @classmethod
    def at(cls, text: str, span: tuple[int, int]) -> "Phrase":
        start, end = span
        # A pattern may take in the character after a word, or stop inside one.
        end = start + len(text[start:end].rstrip(" ,"))
        rest = _REST_OF_WORD.match(text, end, end + _CONTEXT_CHARS)
        end = rest.end() if rest else end
        return cls(
            _CLAUSE_END.split(text[max(0, start - _CONTEXT_CHARS) : start])[-1],
            text[start:end].rstrip("'\""),
            _CLAUSE_END.split(text[end : end + _CONTEXT_CHARS])[0],
        )

    @property
    def is_a_name(self) -> bool:
        """As opposed to a message, which is evidence in itself."""
        return _length(_ONE_NAME.sub("", self.words)) <= _NAME_WORDS

    @property
    def is_a_class(self) -> bool:
        return self.words.endswith(("Error", "Exception"))

    @property
    def was_hit(self) -> bool:
        near = self.before.rsplit(" ", _HIT_WITHIN_WORDS + 1)[-_HIT_WITHIN_WORDS - 1 :]
        return matches(_HIT_IT, " ".join(near) if self.is_a_name else self.before)

    @property
    def is_negated(self) -> bool:
        return matches(_NEGATED, self.before)

    @property
    def is_imagined(self) -> bool:
        return matches(_IMAGINED, self.before)

    @property
    def is_documented(self) -> bool:
        return matches(_DOCUMENTED, self.before)

    @property
    def is_asked_about(self) -> bool:
        guessed = self.before.endswith("是") and matches(_GUESSED, self.after)
        if guessed or matches(_SUPPOSED, self.after):
            return True
        return matches(_ASKS_WHAT_IT_DOES, self.before) and not matches(_ASKS_FOR_HELP, self.before)

    @property
    def is_a_topic(self) -> bool:
        return matches(_TOPIC_FOLLOWS, self.after)

    def told(self, *, in_title: bool) -> Told:
        is_noun = matches(_MAKES_IT_A_NOUN, self.before) or matches(_MAKES_IT_A_SUBJECT, self.after)
        is_verb = matches(_VERB, self.words) and not is_noun
        describes_a_noun = matches(_WORD_FOLLOWS, self.after) and not (
            is_verb or matches(_MAY_FOLLOW_A_NAME, self.after)
        )
        granted = matches(_TAKEN_FOR_GRANTED, self.before) and not matches(_ENDS_IN, self.before)
        if self.is_a_topic or granted or (describes_a_noun and self.words.isascii()):
            return Told.MENTION
        if (
            is_verb
            or self.was_hit
            or matches(_NARRATED, self.before)
            or matches(_COMPLETED, self.after)
        ):
            return Told.EVENT
        headline = in_title or _length(self.before + self.words + self.after) <= _HEADLINE_WORDS
        if self.is_a_class and matches(_SPOKEN_OF, self.before):
            headline = False
        outcome = matches(_BROUGHT_ABOUT, self.before) or matches(_CIRCUMSTANCE, self.after)
        return Told.IMPLIED if headline or outcome else Told.MENTION


def _length(text: str) -> float:
    """In words."""
    return len(_LATIN_WORD.findall(text)) + len(HAN.findall(text)) / _HAN_IN_A_WORD
