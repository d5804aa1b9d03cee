"""The comment that solved a crash. Most threads have none that can be told for sure."""

import re
from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from bot.github.thread import Post, Thread
from bot.knowledge.history.speech import prose, sentences, shortened, unquoted
from bot.text.redact import redact

MAX_ANSWER_CHARS = 500

_WORKED = re.compile(
    r"\b(?:that|this|it|which|(?:your|the) \w+)(?: has| have| does)?(?: \w+ly| now)? "
    r"(?:work(?:ed|s)\b(?! (?:on|with|when|if|in)\b)|fix(?:ed|es)|solve[ds]|resolve[ds]|helped"
    r"|was (?:it|the (?:problem|issue|cause)))"
    r"|(?:^|,|\bthanks)\W*(?:work(?:s|ed)|solved|fixed)\b(?! (?:on|in|by|with|for you)\b)"
    r"|\b(?:problem|issue) (?:is |was )?(?:re)?solved"
    r"|\b(?:solved|fixed|resolved) (?:it|this|(?:the|my) (?:problem|issue|error))\b"
    r"|\b(?:solved|fixed|resolved|work(?:s|ed|ing)) (?:by|after) \w+ing\b"
    r"|\b(?:works|working|compiles|builds|runs|fine|ok|good)(?: \w+)? now\b"
    r"|\bnow (?:it )?(?:works|compiles|buil[dt]s?|(?:is |it's )(?:all )?(?:ok|fine|working))\b"
    r"|\bd(?:id|o|oes) the (?:trick|job)|\bdid it\b|\bseem(?:s|ed) to work|\blike a charm"
    r"|可以了|解决了|已经?解决|好了|成功了|正常了|没问题了|搞定了|管用|ok了",
    re.IGNORECASE,
)
_REMEDY = re.compile(
    r"\b(?:re-? ?|un)?(up(?:dat|grad)|downgrad|install|delet|remov|add|chang|replac|disabl|enabl"
    r"|switch|clear|clean|restor|increas|renam|revert|(?<=re)(?:compil|start|sync)"
    r"|(?:(?<=re)|(?<=re-))clon)(?:e?d|ing)\b"
    r"|(升级|更新|降级|删除|删掉|去掉|重装|改成|改为|改一下|换成|加上|添加|授权|是因为|是由于|原因是)",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"\b(?:but|however|still|not|unfortunately|although|though|except|if|whether|hope\w*|will"
    r"|again|another|instead|same (?:error|issue|problem|result)|no luck)\b|n't\b|'ll\b|[?？]"
    r"|\b(?:may|maybe|might|somehow|itself|no idea|remains?|partial\w*|partly|sadly|neither)\b"
    r"|不知道|莫名|但|不过|还是|仍|依然|不行|没有|没用|未解决|如果|吗|试试",
    re.IGNORECASE,
)
_WHAT_TO_DO = re.compile(
    r"(?:^\W*|[.,:;] |\n|\b(?:please|just|to|should|must|can|could) (?:you )?)"
    r"(?:try|use|run|(?:re|un)?install|up(?:date|grade)|downgrade|delete|remove|add|set|pass"
    r"|change|replace|disable|enable|switch|rebuild|build|clean|clear|pull|apply|move|rename|pin"
    r"|recompile|redownload|increase|make sure)\b"
    r"|\byou(?:'ll| will| \w+ly)? (?:need|have to|are missing|should be using)"
    r"|\b(?:fix|workaround|solution) is\b|\b(?:can|following) (?:fix|(?:re)?solve|work around)"
    r"|试试|试一?下|升级|更新|降级|删除|删掉|安装|重装|改成|改为|换成|加上|添加|设置|需要|执行",
    re.IGNORECASE,
)
_CAUSE = re.compile(r"\b(?:caused by|because|means)\b|因为|导致", re.I)
# What the writer means to do, or has set going, is no advice to the reporter.
_OWN_PLAN = re.compile(
    r"^(?!.*\byour?\b).*?(?:^will|\b(?:i|we)(?:'ll| will| should| need| have to| want|n't| don't)"
    r"|\b(?:has|have) been \w+ to)\b",
    re.IGNORECASE,
)
_THANKS_FOR_ADVICE = re.compile(
    r"\bthank(?:s| you)[\w ]{0,12} for (?:\w+ )?(?:expla|clarif|suggest|advice|tip|hint|point)"
    r"|\bmakes sense|明白了|懂了|(?:感谢|谢谢).{0,3}(?:解答|指点|建议|提醒)",
    re.IGNORECASE,
)
_RELEASE = re.compile(r"[0-9]+(?:\.[0-9]+){2}")
# Word of a patch is no use without the patch.
_PATCH = re.compile(
    r"\b(?:patch|diff|pr|pull request|branch|commit|merged)\b|#[0-9]|/pull/|提交|分支", re.I
)
# Nor is advice on finding the fault an answer.
_NO_ADVICE = re.compile(
    r"\b(?:logs?|log-level|output|(?:back|stack ?)trace|gdb|valgrind|paste|post|provide|attach"
    r"|reproduced?|try again|same (?:here|issue|problem|error))\b|日志|提供|贴|同样|同问|再试"
    rf"|{_PATCH.pattern}",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"\S+://\S+")
# A stranger's answer is passed on only if it is plain words that name no program to run.
_LINK_OR_COMMAND = re.compile(
    r"[`|$<>\\/~=&;\[]|(?:^|\s)--?\w|^(?: {4}|\t)|\w\.[a-z]{2}|\b(?:sudo|curl|wget|sh|bash"
    r"|powershell|rm|chmod|git|pip3?|pipx|uv|conda|np[mx]|[pc]npm|yarn|apt|brew|cargo|gem|docker"
    r"|python3?|go get|install(?:ed|ing)?|run|execute|type|download\w*)\b|执行|下载|安装",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_ADDRESSEE = re.compile(r"^(?:(?:hi|hello|hey)\b[ ,!，]*)?(?:@[\w-]+[ ,:，：]*)*", re.IGNORECASE)
_MENTION = re.compile(r"@([\w-]+)", re.ASCII)
_MAX_CONFIRMATION_BYTES = 200
_MIN_ANSWER_BYTES = 15


class Answer(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str
    """Redacted Markdown, not yet inert."""
    comment_id: int


def confirmed_answer(thread: Thread) -> Answer | None:
    """Advice that the reporter says worked, or their own account of what did.

    Any later doubt of theirs takes it back.
    """
    reporter = thread.opening.author
    posts = [post for post in thread.comments if not (post.by_bot or post.hidden)]
    own = [place for place, post in enumerate(posts) if post.author == reporter != "ghost"]
    for turn, place in reversed(list(enumerate(own))):
        said = prose(posts[place].body)
        if _DOUBT.search(said):
            return None
        if not any(map(_WORKED.search, sentences(said))):
            continue
        remedies = {found[found.lastindex or 0].lower() for found in _REMEDY.finditer(said)}
        since = own[turn - 1] + 1 if turn else 0
        # Such thanks lean on what was said before them.
        helped = since < place and _THANKS_FOR_ADVICE.search(said)
        if remedies and thread.closed and not helped and (account := _quoted(posts[place])):
            return account
        # A long confirmation tends to tell of something else that they did.
        if len(said.encode()) > _MAX_CONFIRMATION_BYTES or _PATCH.search(said):
            return None
        if remedies or since < place:
            advice = _advice_among(posts[since:place], said)
            named = (*remedies, *_RELEASE.findall(said))
            taken = advice and all(word in advice.body.lower() for word in named)
            return _quoted(advice) if advice and taken else None
    return None


def advice_start(answer: str) -> int:
    """Where the first sentence that says what to do begins, or the answer's length."""
    advice = next(filter(_WHAT_TO_DO.search, sentences(answer)), None)
    return max(answer.find(advice), 0) if advice else len(answer)


def _advice_among(posts: Sequence[Post], confirmation: str) -> Post | None:
    """With two pieces of advice and no word on which one worked, there is no answer."""
    thanked = {login.lower() for login in _MENTION.findall(confirmation)}
    advice = [
        post
        for post in posts
        if (not thanked or post.author.lower() in thanked) and _advice_in(_text_of(post))
    ]
    return advice[0] if len(advice) == 1 else None


def _advice_in(text: str) -> list[str]:
    """The sentences that say what to do, or failing that, what the cause is."""
    said = [sentence for sentence in sentences(text) if not _OWN_PLAN.match(sentence)]
    return list(filter(_WHAT_TO_DO.search, said)) or list(filter(_CAUSE.search, said))


def _quoted(post: Post) -> Answer | None:
    text = _text_of(post)
    if _NO_ADVICE.search(prose(text)):
        return None
    if len(_ADDRESS.sub("", text).encode()) < _MIN_ANSWER_BYTES:
        return None
    if not post.by_team and _LINK_OR_COMMAND.search(text):
        return None
    excerpt = _excerpt(redact(text))
    # What it announces did not fit.
    return None if excerpt.endswith((": …", "： …")) else Answer(text=excerpt, comment_id=post.id)


def _excerpt(text: str) -> str:
    """A long answer gives up its preamble sooner than its advice."""
    start = shortened(text, MAX_ANSWER_CHARS)
    advice = next(iter(_advice_in(text)), "")
    if advice in start or advice not in text:
        return start
    return shortened(f"… {text[text.index(advice) :]}", MAX_ANSWER_CHARS)


def _text_of(post: Post) -> str:
    return _ADDRESSEE.sub("", unquoted(post.body)).strip()
