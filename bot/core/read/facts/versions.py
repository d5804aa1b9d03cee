"""Versions of runtimes, libraries and drivers."""

import re
from collections.abc import Sequence
from enum import IntEnum

from bot.core.read.facts.statements import Search, Statement
from bot.core.read.marks import Mark
from bot.core.read.report import Kind, Line
from bot.text.patterns import lazy_regex


class Trust(IntEnum):
    WISHED = 0
    """A version that is required, or that works: not the one that crashed."""
    PATH = 1
    MENTIONED = 2
    LABELLED = 3


_DOTTED = r"\d{1,2}\.\d{1,2}(?:\.\d+)*"
_LINK = (
    r"(?:'s?|\.__version__| -v| --version)?"
    r"(?:[ _-]?(?:version|ver\.?|runtime|toolkit|sdk|版本号?"
    r"|环境))*(?: ?\([^)]*\))?(?: ?are you (?:using|running"
    r"|on)\??)?(?:: \([^)]*\))?[ :=|,'\"@*_(-]*(?:is |was |是|为|用的是?)?[ :]?v?"
)

# Fact: the names that people and package lists call it, and the form of its version.
_NAMED = {
    "python": (r"(?:c?python3?|py)", r"[23]\.\d{1,2}(?:\.\d+)?"),
    "torch": (r"(?:py|lib)?torch", r"[0-2]\.\d{1,2}(?:\.\d+)?"),
    "torchvision": (r"torchvision", _DOTTED),
    "tensorflow": (r"(?:tensorflow|tf)(?:[-_](?:gpu|cpu|macos|nightly))?", r"[0-2]\.\d+(?:\.\d+)?"),
    "keras": (r"keras", _DOTTED),
    "jax": (r"jax", _DOTTED),
    "paddle": (r"paddle(?:paddle)?(?:[-_]gpu)?", _DOTTED),
    "onnxruntime": (r"onnx ?runtime(?:[-_]gpu)?", _DOTTED),
    "tensorrt": (r"(?:tensorrt|trt)", _DOTTED),
    "transformers": (r"transformers", _DOTTED),
    "vllm": (r"vllm", _DOTTED),
    "numpy": (r"numpy", _DOTTED),
    "opencv": (r"(?:opencv(?:[-_]contrib)?(?:[-_]python)?(?:[-_]headless)?|cv2)", _DOTTED),
    "cuda": (r"(?:cuda(?:/cudnn)?|nvcc)", r"(?:[6-9]|1\d)\.\d(?:\.\d+)?|1[0-4]"),
    "cudnn": (r"(?:lib)?cudnn(?:-cu1\d)?", r"[5-9](?:\.\d+)*"),
    "nccl": (r"nccl", _DOTTED),
    "rocm": (r"rocm", _DOTTED),
    "cann": (r"cann", _DOTTED),
    "driver": (r"(?:driver|nvidia-smi|驱动(?:程序)?)", r"[3-6]\d\d(?:\.\d+)*"),
    "gcc": (r"(?:gcc|g\+\+)(?:/compiler)?", r"(?:[4-9]|1\d)(?:\.\d+)*"),
    "glibc": (r"(?:glibc[ :=-]?|libc version: glibc)", r"2\.\d\d"),
    "cmake": (r"cmake", _DOTTED),
    "java": (r"(?:java|(?:open)?jdk|jre|jvm)", r"1\.[5-8](?:\.\d+)?|(?:[6-9]|[12]\d)(?:\.\d+)*"),
    "gradle": (r"gradle", _DOTTED),
    "node": (r"node(?:\.?js)?", rf"{_DOTTED}|[12]\d"),
    "electron": (r"electron", r"[1-9]\d?(?:\.\d+)*"),
    "go": (r"go(?:lang)?", r"1\.\d{1,2}(?:\.\d+)?"),
    "rust": (r"(?:rustc?|cargo)", r"1\.\d{2,3}(?:\.\d+)?"),
    "dotnet": (r"(?:(?:asp)?\.net|dotnet)(?: ?(?:core|framework))?", r"(?:10|[2-9])(?:\.\d+)*"),
}

# Forms that tools print. The groups, joined by dots, are the version.
_PRINTED = {
    r"[\\/]python-?(\d)(\d{1,2})(?:-32|-64)?[\\/]": ("python", Trust.PATH),
    r"(?:cpython-|\bcp)(3)(\d{1,2})\b": ("python", Trust.PATH),
    r"/(?:versions|python@[\d.]+|python|pythons)/([23]\.\d+(?:\.\d+)?)": ("python", Trust.PATH),
    r"pythonsoftwarefoundation\.python\.(3\.\d+)": ("python", Trust.PATH),
    r"compilation tools, release [\d.]+, v(\d+\.\d+\.\d+)": ("cuda", Trust.LABELLED),
    r"compilation tools, release (\d+\.\d+)": ("cuda", Trust.LABELLED),
    r"[\\/]cuda[\\/]v(\d+\.\d)\b": ("cuda", Trust.PATH),
    r"\d\+cu(\d\d?)(\d)\b": ("torch_cuda", Trust.LABELLED),
    r"cuda used to build pytorch: (\d+\.\d)": ("torch_cuda", Trust.LABELLED),
    r"(?:\bpy3\.\d+_cuda|pytorch-cuda[ =]+)(\d+\.\d)": ("torch_cuda", Trust.MENTIONED),
    r"driver version: ?[\d.]+ ?\|? ?cuda version: ?(\d+\.\d)": ("driver_cuda", Trust.LABELLED),
    r"driver (?:api )?version: (\d\d?\.\d), runtime": ("driver_cuda", Trust.LABELLED),
    r"too old \(found version (\d\d?)0(\d)0\)": ("driver_cuda", Trust.MENTIONED),
    r"\bopencv\((\d\.\d+\.\d+)": ("opencv", Trust.MENTIONED),
    r"compiler identification is gnu (\d+\.\d+\.\d+)": ("gcc", Trust.LABELLED),
    r"/gcc/[\w-]+/(\d+(?:\.\d+)*)/": ("gcc", Trust.PATH),
    r"-with-glibc(2\.\d\d)": ("glibc", Trust.LABELLED),
    r"(?:jre version|runtime environment).*\(build (\d+(?:\.\d+)*)": ("java", Trust.LABELLED),
    r"[\\/]node[\\/]v(\d+\.\d+\.\d+)": ("node", Trust.PATH),
    r"(?:^framework ?(?:version|版本): ?|\\framework(?:64)?\\)v(\d[\d.]+\d)": (
        "dotnet",
        Trust.PATH,
    ),
    r"\bnet(\d\d?\.0)\b": ("dotnet", Trust.PATH),
    r"microsoft\.netcore\.app[\\/ ](\d+\.\d+\.\d+)": ("dotnet", Trust.PATH),
}

_BY_NAME = {
    rf"(?:^|[^a-z0-9_]){names}{_LINK}({form})(?:$|[^0-9])": fact
    for fact, (names, form) in _NAMED.items()
}
_search = Search([*_BY_NAME, *_PRINTED])
_DIGIT = re.compile("[0-9]")

NAMES = frozenset({*_NAMED, "torch_cuda", "driver_cuda"})

_WISHED_BEFORE = lazy_regex(
    r"(?:requir\w*|supports?|supported|needs?|recommend\w*|at least|than|minimum|expect\w*"
    r"|since(?! \w+(?:ing|ed|ade) to)"
    r"|(?<!n't )(?<!not )(?:fine|works?|worked|ok) (?:on|with|in|under)"
    r"|(?:compiled|built) (?:with|using|against|for)"
    r"|removed in|deprecated in|要求|需要|支持|推荐)\W{0,3}(?:\w+ ){0,2}$",
    re.IGNORECASE,
)
_WISHED_AFTER = lazy_regex(
    r"\+(?!\w)| ?(?:or|and) (?:later|newer|higher|above|up)| ?(?:及|或)?以上"
    r"| (?:works|is) (?:fine|ok)| is required| ?(?:没问题|正常|可以)",
    re.IGNORECASE,
)
# Where a name and a number stand together and mean something else.
_LOOKALIKES = {
    "cuda": lazy_regex(r"(?:driver version.*|pytorch-)cuda[^,]*$|cuda:\d+$", re.IGNORECASE),
    "glibc": lazy_regex(r"glibc_[\d.]+$", re.IGNORECASE),
    "gcc": lazy_regex(r"\[gcc [\d.]+$", re.IGNORECASE),
    "python": lazy_regex(r"(?:\w[-.]|[a-z])(?:python|py)[^a-z]*$|\bpy[:,( ]+[\d.]+$", re.I),
    "java": lazy_regex(r"[\w$]\.java.*$|jvm[ :]*\d\d?$", re.IGNORECASE),
    "node": lazy_regex(r"(?-i:node)[ :_-]?\d\d$|[\w@]+[-/]node\W+[\d.]+$", re.IGNORECASE),
    "transformers": lazy_regex(r"\w-transformers\W+[\d.]+$", re.IGNORECASE),
    "torch": lazy_regex(r"\w-(?:py)?torch\W+[\d.]+$", re.IGNORECASE),
    "dotnet": lazy_regex(r"[a-z0-9](?<!asp)\.net\W*[\d.]+$", re.IGNORECASE),
    "gradle": lazy_regex(r"build:gradle\W+[\d.]+$", re.IGNORECASE),
}


def read(said: Sequence[Statement]) -> dict[str, str]:
    seen: dict[str, dict[tuple[Trust, str], None]] = {}
    for pattern, found, line in _search([one for one in said if _DIGIT.search(one.text)]):
        if pattern in _PRINTED:
            fact, trust = _PRINTED[pattern]
        else:
            fact = _BY_NAME[pattern]
            trust = _trust(fact, found, line)
        if trust:
            seen.setdefault(fact, {})[trust, ".".join(found.groups())] = None
    facts = {fact: _best(list(values)) for fact, values in seen.items()}
    if facts.get("java", "").startswith("1."):
        facts["java"] = facts["java"].split(".")[1]
    return facts


def _trust(fact: str, found: re.Match[str], line: Line) -> Trust:
    text, start, end = found.string, found.start(), found.end(1)
    lookalike = _LOOKALIKES.get(fact)
    spoken_node = fact == "node" and line.kind is Kind.PROSE
    if lookalike and not spoken_node and lookalike.search(text, max(0, start - 40), end):
        return Trust.WISHED
    if text[start] in "/\\@" or (text[end : end + 1] in ("/", "\\") and line.kind is Kind.LOG):
        return Trust.PATH
    if _WISHED_AFTER.match(text, end) or _WISHED_BEFORE.search(text, max(0, start - 40), start + 1):
        return Trust.WISHED
    if line.kind is Kind.CODE and start > 40:
        return Trust.PATH
    # In an error message, a version is as often the one wanted as the one installed.
    if (
        line.kind is Kind.LOG
        and line.marks & {Mark.EXCEPTION, Mark.WARNING, Mark.ERROR}
        and start > 40
    ):
        return Trust.WISHED
    return Trust.LABELLED if start <= 8 else Trust.MENTIONED


def _best(values: list[tuple[Trust, str]]) -> str:
    """The most trusted, in the fullest form that the report gives it."""
    version = max(values, key=lambda value: value[0])[1]
    fuller = (other for _, other in values if other.startswith(f"{version}."))
    return next(fuller, version)
