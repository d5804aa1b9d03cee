"""GPU models, and which of them the crash follows."""

import re
from collections.abc import Iterator, Sequence

from bot.core.read.facts.statements import Search, Statement
from bot.core.read.report import Kind, Line
from bot.text.patterns import lazy_regex

NAMES = frozenset({"gpu", "failing_gpu", "working_gpu"})
_MAX_GPUS = 4

_EDGE = r"(?:^|[^a-z0-9_./\\]|\dx|gpu)"
_VARIANT = r"(?:[ -]?(ti|super)\b|(m)\b)?"
_BRANDED = rf"\b(?:nvidia)?(?:geforce ?)?(rtx|gtx|gt|geforce)[ _-]?(a?\d{{3,4}}){_VARIANT}"
_BARE = rf"{_EDGE}(10[5-8]0|16[56]0|20[6-8]0|[345]0[5-9]0){_VARIANT}(?:$|[^0-9p.]|\.$|\. )"
_DATA_CENTRE = (
    rf"{_EDGE}(?:(tesla|quadro)[ -]?)?"
    r"([avph]100|[ah]800|g?[hb]200|g?b300|[akmp][2456]000|a10g?|a[34]0|h20|l40s?|l20|[tlp]4|[kmp]40|k80"
    r"|m60)\b"
)
_OTHER = (
    r"\b(titan ?(?:rtx|xp|x|v)|quadro [kmp]\d{3,4}|mx ?[1-5]\d0|rx ?\d{3,4}(?: ?xtx?)?|mi[1-3]\d0x?"
    r"|arc [ab]\d{3}|(?:agx )?orin(?: nx| nano)?|agx xavier|xavier nx|jetson (?:nano|tx[12]))"
    r"\b|(?:ascend|昇腾) ?([39]10[abp]?)"
)
_search = Search([_BRANDED, _BARE, _DATA_CENTRE, _OTHER])

_ABOUT_GPUS = lazy_regex(r"gpu|nvidia|cuda|vram|graphics|card|\d ?gb?\b|显卡|显存|卡", re.I)
_ONLY_A_GPU = lazy_regex(r"[345]090|[34]0[67]0|[avph]100|[ah]800")
_BEFORE_HARDWARE = lazy_regex(
    r"on|an?|the|my|our|with|in|and|or|x|us(?:e|ed|ing)|one|two|single|device|hardware|machine",
    re.I,
)
_CLAUSE_END = lazy_regex(r"[.;!?] |[。;,]| but | while | whereas |但|而", re.IGNORECASE)
_WORKS = lazy_regex(
    r"(?:n't|not|never) (?:occur|happen|crash|appear|see|get)|no (?:problem|issue|error|crash)"
    r"|\b(?:fine|ok|okay|successfully|works|worked|(?:runs?|ran|work) (?:well|normally))\b|正常"
    r"|没问题|没有问题|没事|不报错|不会|可以(?:跑|运行|训练)|能跑",
    re.IGNORECASE,
)
_FAILS = lazy_regex(
    r"occur|happen|crash|fail|error|fault|n't work|not work|报错|出错|崩|不行|出现|不了", re.I
)


def read(said: Sequence[Statement]) -> dict[str, str]:
    models: dict[str, str] = {}
    outcomes: dict[str, str] = {}
    for model, found, line in _mentions(said):
        model = models.setdefault(model.removeprefix("Tesla "), model)
        if line.kind is Kind.PROSE and (outcome := _outcome(found)):
            outcomes.setdefault(outcome, model)
    facts = {"gpu": ", ".join(list(models.values())[:_MAX_GPUS])} if models else {}
    return facts | outcomes if len(set(outcomes.values())) == 2 else facts


def _mentions(said: Sequence[Statement]) -> Iterator[tuple[str, re.Match[str], Line]]:
    for pattern, found, line in _search(said):
        if pattern != _BRANDED and _is_a_version(found):
            continue
        if pattern == _OTHER:
            name = f"Ascend {found[2].upper()}" if found[2] else found[1].upper()
            yield name.replace("QUADRO", "Quadro").replace("XP", "Xp"), found, line
        elif pattern == _BRANDED:
            yield _geforce(found[1].upper(), found[2].upper(), found[3] or found[4]), found, line
        elif pattern == _BARE:
            before = found.string[max(0, found.start(1) - 8) : found.start(1)]
            in_words = line.kind is Kind.PROSE or before.lower().endswith(("nvidia ", "gpu: "))
            if found[2] or (in_words and _means_a_gpu(found[1], found.string)):
                yield _geforce("GTX", found[1], found[2]), found, line
        elif found[1] or (
            _means_a_gpu(found[2].lower(), found.string)
            and (line.kind is Kind.PROSE or _ABOUT_GPUS.search(found.string))
        ):
            yield f"{(found[1] or '').title()} {found[2].upper()}".strip(), found, line


def _is_a_version(found: re.Match[str]) -> bool:
    """Any name that goes on as a dotted number is one, and so is a product's "v100"."""
    text = found.string
    if re.match(r"\.\d", text[found.end() : found.end() + 2]) and text[found.end() - 1].isdigit():
        return True
    if not found[0].endswith("v100") or "tesla" in found[0].lower() or _ABOUT_GPUS.search(text):
        return False
    word = re.search(r"([A-Za-z]+)[ :@(]+$", text[max(0, found.end() - 30) : found.end() - 4])
    return word is not None and not _BEFORE_HARDWARE.fullmatch(word[1])


def _means_a_gpu(number: str, text: str) -> bool:
    """1080 is also a resolution, 3080 a port and T4 a template."""
    if re.search(rf"[x×*] ?{number}\b(?<=0[58]0)|(?:line|port|:|#) ?{number}\b(?<=\d{{4}})", text):
        return bool(re.search(r"gpu|显卡", text, re.IGNORECASE))
    return bool(_ONLY_A_GPU.fullmatch(number) or _ABOUT_GPUS.search(text))


def _geforce(brand: str, number: str, variant: str | None) -> str:
    """The number decides the brand, which people often mistype."""
    if len(number) == 4 and number[2] in "56789" and number.isdigit():
        brand = "RTX" if number >= "2000" else "GTX"
    suffix = {"ti": " Ti", "super": " Super", "m": "M"}.get((variant or "").lower(), "")
    return f"{'GeForce' if brand == 'GEFORCE' else brand} {number}{suffix}"


def _outcome(found: re.Match[str]) -> str | None:
    before = found.string[max(0, found.start() - 120) : found.start() + 1]
    after = found.string[found.start() + 1 : found.end() + 120]
    clause = _CLAUSE_END.split(before)[-1] + _CLAUSE_END.split(after)[0]
    if _WORKS.search(clause):
        return "working_gpu"
    return "failing_gpu" if _FAILS.search(clause) else None
