"""Hide tokens, passwords and user names before any of the reporter's text is repeated."""

import re
from functools import cache, lru_cache

from bot.text.folding import fold
from bot.text.patterns import PatternSet
from bot.text.randomness import random_spans

_HIDDEN = "[redacted]"
_USER = "<user>"
# As Python, JSON inside JSON, HTML and URLs write them.
_QUOTE = r"""(?:\\*["']|&quot;|%22)"""
_IS = r"(?: *(?:=>|[:=]) ?|%3[AD])"
_QUOTED = r"""(?:[bur]|\\+)?(?:"[^"]+"|'[^']+')|&quot;[^&]+&quot;"""
_VALUE = rf"""({_QUOTED}|[^\s"',;&]+)"""
_NEXT_ARGUMENT = rf"(?: +|{_QUOTE}, ?)"
_LONG_WITH_A_DIGIT = r"([a-z_-]{0,40}[0-9][a-z0-9_-]{15,})"
_SECRET_NAME = (
    r"(?:passw(?:or[dt]|d)|passphrase|pwd|secret|credentials?"
    r"|(?:api|access|secret|private|account)[_-]?key|(?-i:[A-Z]_(?:PASS|PW))"
    r"|(?:access|auth|api|refresh|session|bot|[a-z][_-])token|密码|密钥|令牌|口令)"
)
_EMAIL = (
    r"([\w.+-]{1,64}(?:@|%40)(?:[0-9]{2,5}\.|(?:[0-9]*[a-z][\w-]*\.)+)"
    r"(?:com|org|net|edu|gov|info|dev|xyz|(?-i:[a-z][a-z])))\b"
)
# Two letters that end "load@main.js", and not an address.
_FILE_TYPES = (".js", ".ts", ".cs", ".rs", ".py", ".so", ".go", ".cc", ".md", ".sh", ".gz", ".rb")

# The first group of each pattern is what gets replaced. Both RE2 and `re` read them.
_SECRETS = {
    # By their form.
    r"(gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|npm_[a-z0-9]{30,})": _HIDDEN,
    r"(hf_[a-z0-9]{30,}|pypi-[\w-]{40,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{30,})": _HIDDEN,
    r"\b(sk-[\w*-]{16,}|[sr]k_(?:live|test)_\w{10,})": _HIDDEN,
    r"\b((?-i:AKIA|ASIA|LTAI)[a-z0-9]{12,})": _HIDDEN,
    r"(eyJ[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*)?)": _HIDDEN,
    r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----.*)": _HIDDEN,
    r"\b((?:xai-|nvapi-|ya29\.)[\w.-]{30,}|[a-z]{2,8}_(?:v[0-9]_|pat_)[\w-]{24,})": _HIDDEN,
    # By their place in an address.
    r"://([^\s/:@]{0,200}:[^\s/]{1,600}|[\w-]{16,600})@": _HIDDEN,
    r"([\w.-]{1,64}:[^\s/]{1,200})@(?:tcp|unix)\(": _HIDDEN,
    r"\bjdbc:\w+:\w+:(\w+/[^\s@]+)@": _HIDDEN,
    r"(?:\b|bot)([0-9]{6,12}(?::|%3A)[\w-]{35})(?:$|[^\w-])": _HIDDEN,
    r"(?:hooks\.[\w.]{1,40}/\w+|/(?:web)?hook(?:s|b2)?)/((?:[\w@-]+/){0,4}"
    r"[a-z-]{0,40}[0-9][\w@-]{15,}[\w@/-]*)": _HIDDEN,
    # By their name.
    r"\b(?:bearer|authorization[\"']? ?[:=] ?[\"']?(?:basic|token)) ([\w.~+/=-]{8,})": _HIDDEN,
    r"\b(?:set-)?cookie[\"']?: ?(\S+=.*)": _HIDDEN,
    rf"{_SECRET_NAME}{_QUOTE}?{_IS} *{_VALUE}": _HIDDEN,
    rf"<[\w-]{{0,30}}{_SECRET_NAME}>([^<]+)</": _HIDDEN,
    # "Unexpected token: x", "KeyError" and "forward pass: x" are evidence, so these need more.
    r"(?:\btoken|[?&](?:key|sig|jwt|code|[\w-]{0,20}signature))=([^\s\"'&]+)": _HIDDEN,
    rf"(?:[?&;]|\b(?:db|user|admin|smtp|mail|ftp)[_.-]?)(?:pass|pw){_QUOTE}?{_IS}{_VALUE}": _HIDDEN,
    rf"[\"']pass{_QUOTE}: ?({_QUOTED})": _HIDDEN,
    rf"(?:token|key|password|secret|authorization|sess(?:ion)?_?id)(?:_base)?\b"
    rf"(?:{_QUOTE}?[:=]| is| provided:)? ?{_QUOTE}?{_LONG_WITH_A_DIGIT}": _HIDDEN,
    r"\b(?:password (?:is )?|identified by )(\"[^\"]+\"|'[^']+')": _HIDDEN,
    rf"auth(?:=|entication)?\((?:{_QUOTED}), ?({_QUOTED})\)": _HIDDEN,
    # By their place in a command.
    rf"--(?:[a-z]{{1,20}}[_-]){{0,3}}(?:passw(?:or)?d|token|secret|(?:api|secret|access)[_-]?key)"
    rf"{_NEXT_ARGUMENT}{_VALUE}": _HIDDEN,
    rf"(?:(?:^|[ '\"])-u|-(?:user|login|auth))(?:{_NEXT_ARGUMENT}|=){_QUOTE}?"
    r"([a-z][\w.@-]{0,64}:[^\s\"'/:][^\s\"']*)": _HIDDEN,
    rf"\b(?:mysql\w*|mariadb)\b.{{0,200}}?[ '\"](?-i:-p){_VALUE}": _HIDDEN,
    rf"\b(?:sshpass|login|mongo\w*)\b.{{0,200}}?[ '\"](?-i:-p){_NEXT_ARGUMENT}{_VALUE}": _HIDDEN,
    rf"\bredis-cli\b.{{0,200}}?[ '\"]-a{_NEXT_ARGUMENT}{_VALUE}": _HIDDEN,
    # People.
    r"(?:/home[0-9]?|/Users)/([^/\s:\"',;)]+(?: [^/\s:\"']+/)?)": _USER,
    r"\\(?:Users|home|用户|Documents and Settings)\\{1,2}"
    r"([^\\/:\"']{1,40}\\|[^\\/\s:\"']+)": _USER,
    r"^(?:\([\w.-]+\) ?)?\[?([\w.-]+@[\w.-]+)[: ][^\s$#%]*\]? ?[$#%]": _USER,
    _EMAIL: _HIDDEN,
}
# RE2 only picks the patterns to run. Upper bounds keep `re` quick, but multiply RE2's states.
_SIEVES = {re.sub(r"(\{[0-9]+,)[0-9]+\}", r"\1}", pattern): pattern for pattern in _SECRETS}
# Model settings that tracebacks name, which are no secrets.
_TOKENIZER_SETTING = re.compile(r"(?:pad|eos|bos|unk|sep|cls|mask|new|next)_token[^\w]{0,5}$")


@cache
def _any_secret() -> PatternSet:
    return PatternSet(_SIEVES, memory=8 << 20)


@lru_cache(maxsize=16)  # a line is quoted, signed and fingerprinted in turn
def _spans(text: str) -> list[tuple[int, int, str]]:
    key = fold(text)
    spans = [
        (found.start(1), found.start(1) + len(found[1].rstrip("/\\")), _SECRETS[pattern])
        for pattern in map(_SIEVES.__getitem__, _any_secret().find(key.encode(errors="replace")))
        for found in re.finditer(pattern, key, re.IGNORECASE | re.ASCII | re.MULTILINE)
        if not _TOKENIZER_SETTING.search(key, max(0, found.start(1) - 20), found.start(1))
        and not (pattern is _EMAIL and found[1].endswith(_FILE_TYPES))
    ]
    spans += [(start, end, _HIDDEN) for start, end in random_spans(key)]
    return sorted(spans)


def redact(text: str, start: int = 0, end: int | None = None) -> str:
    """`text[start:end]`, redacted. A secret that the cut would halve is still recognised."""
    end = len(text) if end is None else end
    parts: list[str] = []
    for first, last, replacement in _spans(text):
        if last > start and first < end:
            if first >= start or not parts:
                parts += [text[start:first], replacement]
            start = last
    return "".join([*parts, text[start:end]])
