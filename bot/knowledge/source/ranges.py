"""Whether a version is in a range, by each ecosystem's own rules."""

import re

import nodesemver
from packaging.specifiers import SpecifierSet

_NUMBERS = re.compile(r"\d{1,9}(?:\.\d{1,9})*")
_LOCAL = re.compile(r"\+[\w.]+")
_POETRY_BOUND = re.compile(r"(\^|~=?|[<>!=]=?)? ?(\d[\w.*+]*)")


def excludes(ecosystem: str, accepted: str, stated: str) -> bool:
    """True only if no reading of `stated` fits: people write 2.1 for 2.1.2."""
    if not (found := _NUMBERS.match(stated)):
        return False
    version, missing = found[0], max(0, 2 - found[0].count("."))
    readings = [version + ".0" * missing, version + ".999" * missing]
    if missing:
        bounds = (bound for bound in _NUMBERS.findall(accepted) if bound.startswith(f"{version}."))
        readings += [bound + ".0" * (2 - bound.count(".")) for bound in bounds]
    if ecosystem == "node":
        return not any(nodesemver.satisfies(one, accepted, loose=True) for one in readings)
    specifiers = SpecifierSet(_LOCAL.sub("", accepted))
    return not any(specifiers.contains(one, prereleases=True) for one in [*readings, stated])


def is_npm_range(text: str) -> bool:
    return len(text) <= 200 and bool(nodesemver.valid_range(text, False))


def has_ceiling(accepted: str) -> bool:
    return bool(re.search(r"<|==|~|\^|^\d", accepted))


def from_conda(wants: str) -> str:
    """`=1.2` takes any 1.2.x, and a build's name may follow."""
    if found := re.fullmatch(r"(==|=)?(\d[\w.]*?)(\.?\*)?(?:[= ][\w.*]+)?", wants):
        return f"=={found[2]}" + ".*" * (found[1] != "==" or bool(found[3]))
    return wants


def from_poetry(wants: str) -> str:
    """Empty for alternatives, which pip's ranges cannot express."""
    bounds = []
    for sign, version in [] if "|" in wants else _POETRY_BOUND.findall(wants):
        if sign not in ("^", "~"):
            bounds.append(f"{'==' if sign in ('', '=') else sign}{version}")
            continue
        numbers = [int(number) for number in _NUMBERS.findall(version)[0].split(".")]
        last = len(numbers) - 1
        fixed = min(1, last) if sign == "~" else next((i for i, n in enumerate(numbers) if n), last)
        ceiling = ".".join(map(str, [*numbers[:fixed], numbers[fixed] + 1]))
        bounds.append(f">={version},<{ceiling}")
    return ",".join(bounds)
