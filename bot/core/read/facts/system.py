"""The operating system, distribution, processor and container."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.core.read.facts.statements import Search, Statement
from bot.core.read.report import Kind
from bot.text.patterns import lazy_regex

NAMES = frozenset({"os", "distro", "arch", "container"})

_DISTROS = "ubuntu|debian|cent?os|rhel|fedora|amazon linux|rocky linux|almalinux"

# A name counts for more in a form field, and a path for more than a name in prose.
_NAME, _PATH, _RUNTIME, _FIELD = 3, 4, 9, 6
_SYSTEMS = {
    (
        rf"\b(?:[xkl]ubuntu|(?:many|arch)?linux|{_DISTROS}|red ?hat|pop[!_ ]*os"
        r"|manjaro|nixos|gentoo|(?:open)?suse|alpine|wsl"
        r"|raspbian|raspberry pi|kali|jetson|colab|flatpak|appimage|deepin"
        r"|(?:open)?euler ?(?:os|\d)|kylin|steam ?(?:os|deck))|\b(?:on|os:) arch\b|麒麟|统信|树莓派"
    ): ("linux", _NAME),
    r"(?:^|[^\w.:])/(?:home|root|mnt|content|kaggle|workspace|lib64|proc|dev/shm|snap|nix)/": (
        "linux",
        _PATH,
    ),
    r"/dist-packages/|-linux-gnu|/lib/python[\d.]+/.*\.so\b|\.so\.\d": ("linux", _PATH),
    r"(?:^|[^\w.:])/(?:usr|opt|var|etc|data|app|tmp)/|\(core dumped\)|核心已转储|\bapt(?:-get)? ": (
        "linux",
        1,
    ),
    r"^(?:\([\w.-]+\) ?)?(?:[\w.-]+@[\w.-]+:[~/]|\[\w+@[\w.-]+ )|\bsystemd\b": ("linux", 2),
    r"\bwindows(?:\b|\d|_nt)|\bwin(?:dow)? ?(?:7|8|10|11|32|64)\b|win_amd64": ("windows", _NAME),
    r"\b[c-z]:(?:\\|/[^/])|\\site-packages\\|\bwinerror\b": ("windows", _PATH),
    r"\w\.(?:exe|dll|bat)\b|\b0xc0000\w{3}\b|\bpowershell\b"
    r"|visual (?:studio 20|c\+\+)|\bmsvc|\bcp125\d": (
        "windows",
        2,
    ),
    (
        r"\b(?:mac ?os|os ?x\b|macbook|imac|darwin|mac\b|apple (?:silicon|m\d)|catalina|big sur"
        r"|mojave|monterey|ventura|sonoma|sequoia|high sierra)"
    ): ("macos", _NAME),
    r"(?:^|[^\w:])(?-i:/Users|/Applications|/Library|/opt/homebrew|/usr/local/Cellar)/|\.dylib\b": (
        "macos",
        _PATH,
    ),
    r"\bbrew install|\bcom\.apple\."
    r"|\bmps backend|^crashed thread:|\bm[1-4] (?:pro|max|ultra|chip)": ("macos", 2),
    r"\bandroid(?:\b|\d)|安卓|\bapk\b|\blogcat\b|armeabi": ("android", _NAME),
    r"\bat (?:com\.)?android\.(?:app|os|view|internal)\.|\bandroidruntime\b|/data/app/"
    r"|^build fingerprint|\bdalvik\.": (
        "android",
        _RUNTIME,
    ),
    r"\b(?:ios|ipados|iphone|ipad)(?:\b|\d)": ("ios", _NAME),
    r"\buikit(?:core)?\b|/var/containers/bundle/": ("ios", _RUNTIME),
}
_OTHERS = {
    r"\b(?:aarch64|arm64|apple (?:silicon|m\d)|m[1-4] (?:mac|pro|max|ultra|chip)|jetson)": (
        "arch",
        "arm64",
    ),
    r"(?:\b|_)(?:x86[_-]64|amd64|x64)\b": ("arch", "x86_64"),
    r"\b(?:kubernetes|k8s|kubectl)\b": ("container", "kubernetes"),
    r"\bwsl2?\b": ("container", "wsl"),
    r"\bcolab\b|\"/content/": ("container", "colab"),
    r"\bdocker|容器[内里中]": ("container", "docker"),
}
_DISTRO = (
    rf"\b({_DISTROS})(?: gnu/linux| linux)?(?: release)?[ :_-]*(\d\d\.(?:04|10)|\d\d?)"
    r"(?:$|[^\d.]|\.\d+(?:$|[^\d.])|\.\d+\.\d{4})"
)
_search = Search([*_SYSTEMS, *_OTHERS, _DISTRO])

_IS_FIELD = lazy_regex(
    r"\W*(?:host )?(?:os|operating system|platform|system|操作系统|系统|平台)", re.I
)
_OTHER_WINDOWS = lazy_regex(
    r"(?:sliding|context|browser|multiple|two|all|new|other|open|of|both|time|app) $|\.$", re.I
)
_WORKS_THERE = lazy_regex(
    r"(?:fine|works?|worked|ok|well|not) (?:on|in|under|with) (?:my )?$", re.I
)
_SPELLING = {"centos": "CentOS", "cenos": "CentOS", "rhel": "RHEL", "almalinux": "AlmaLinux"}


def read(said: Sequence[Statement]) -> dict[str, str]:
    facts: dict[str, str] = {}
    weights: dict[str, int] = {}
    settled: set[str] = set()  # each frame of a trace repeats its path
    for pattern, found, line in _search(said, settled):
        before = found.string[max(0, found.start() - 30) : found.start()]
        if _WORKS_THERE.search(before) or (
            line.kind is Kind.TEMPLATE and line.folded == line.label
        ):
            continue
        if pattern == _DISTRO:
            facts.setdefault("distro", _distro(found[1].lower(), found[2]))
        elif pattern in _OTHERS:
            facts.setdefault(*_OTHERS[pattern])
            settled.add(pattern)
        elif found[0] != "windows" or not _OTHER_WINDOWS.search(before):
            weight = _SYSTEMS[pattern][1]
            if weight != _NAME:
                settled.add(pattern)
            elif _IS_FIELD.match(found.string):
                weight += _FIELD
            weights[pattern] = max(weight, weights.get(pattern, 0))
    votes: Counter[str] = Counter()
    for pattern, weight in weights.items():
        votes[_SYSTEMS[pattern][0]] += weight
    if facts.get("container") == "wsl":
        votes["linux"] += _FIELD
    if votes:
        facts["os"] = votes.most_common(1)[0][0]
    return facts


def _distro(name: str, release: str) -> str:
    if name == "ubuntu" and "." not in release:
        release += ".04"
    return f"{_SPELLING.get(name, name.title())} {release}"
