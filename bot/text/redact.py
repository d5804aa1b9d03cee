"""Hide tokens, passwords and user names before any of the reporter's text is repeated."""

import re
from functools import cache

from bot.text.folding import fold
from bot.text.patterns import PatternSet

_HIDDEN = "[redacted]"
_USER = "<user>"
_VALUE = r"""("[^"]+"|'[^']+'|[^\s"',;&]+)"""
_SECRET_NAME = (
    r"(?:passw(?:or)?d|passphrase|pwd|secret|credentials?"
    r"|(?:api|access|secret|private|account)[_-]?key"
    r"|(?:access|auth|api|refresh|session|bot|[a-z]+[_-])token|密码|密钥|令牌)"
)

# The first group of each pattern is what gets replaced. Both RE2 and `re` read them.
_SECRETS = {
    r"(gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|npm_[a-z0-9]{30,})": _HIDDEN,
    r"(hf_[a-z0-9]{30,}|pypi-[\w-]{40,}|xox[a-z]-[\w-]{10,}|AIza[\w-]{30,})": _HIDDEN,
    r"\b(sk-[\w*-]{16,}|[sr]k_(?:live|test)_\w{10,})": _HIDDEN,
    r"\b((?-i:AKIA|ASIA|LTAI)[a-z0-9]{12,})": _HIDDEN,
    r"(eyJ[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*)?)": _HIDDEN,
    r"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----.*)": _HIDDEN,
    r"://([^\s/:@]{0,200}:[^\s/]{1,600}|[\w-]{16,600})@": _HIDDEN,
    r"\b(?:bearer|authorization[\"']? ?[:=] ?[\"']?(?:basic|token)) ([\w.~+/=-]{8,})": _HIDDEN,
    r"\b(?:set-)?cookie[\"']?: ?(\S+=.*)": _HIDDEN,
    rf"{_SECRET_NAME}[\"']? ?(?:=>|[:=]) ?{_VALUE}": _HIDDEN,
    rf"--(?:[a-z]{{1,20}}[_-])?(?:password|token|secret|api[_-]?key) {_VALUE}": _HIDDEN,
    # "Unexpected token: x" and "KeyError" lines are evidence, so these names need more.
    r"(?:\btoken|[?&](?:key|sig|jwt|code|[\w-]{0,20}signature))=([^\s\"'&]+)": _HIDDEN,
    r"\b(?:token|key|password)(?:[\"']?:| is)? ?[\"']?([a-z_-]{0,40}[0-9][a-z0-9_-]{15,})": _HIDDEN,
    r"\bpassword (?:is )?(\"[^\"]+\"|'[^']+')": _HIDDEN,
    r"(?:/home[0-9]?|/Users)/([^/\s:\"',;)]+(?: [^/\s:\"']+/)?)": _USER,
    r"\\(?:Users|home|用户|Documents and Settings)\\{1,2}"
    r"([^\\/:\"']{1,40}\\|[^\\/\s:\"']+)": _USER,
    r"^(?:\([\w.-]+\) ?)?\[?([\w.-]+@[\w.-]+)[: ][^\s$#%]*\]? ?[$#%]": _USER,
    r"([\w.+-]{1,64}@(?:[a-z][\w-]*\.)+(?:com|org|net|edu|cn|io|de|uk|tw))\b": _HIDDEN,
}
# Model settings that tracebacks name, which are no secrets.
_TOKENIZER_SETTING = re.compile(r"(?:pad|eos|bos|unk|sep|cls|mask|new|next)_token[^\w]{0,5}$")


@cache
def _any_secret() -> PatternSet:
    return PatternSet(_SECRETS, memory=8 << 20)


def _spans(text: str) -> list[tuple[int, int, str]]:
    key = fold(text)
    return sorted(
        (found.start(1), found.start(1) + len(found[1].rstrip("/\\")), _SECRETS[pattern])
        for pattern in _any_secret().find(key.encode(errors="replace"))
        for found in re.finditer(pattern, key, re.IGNORECASE | re.ASCII | re.MULTILINE)
        if not _TOKENIZER_SETTING.search(key, max(0, found.start(1) - 20), found.start(1))
    )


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
