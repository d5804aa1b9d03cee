"""Dotted versions and ranges of them."""

import operator
import re
from collections.abc import Callable

Version = tuple[int, ...]

_NUMBERS = re.compile(r"v?([0-9]{1,9}(?:\.[0-9]{1,9})*)")
_BOUND = re.compile(r"\s*(<=|>=|==|!=|<|>)\s*v?([0-9]{1,9}(?:\.[0-9]{1,9})*)\s*")
_COMPARE: dict[str, Callable[[Version, Version], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def parse(text: str) -> Version:
    """The leading numbers; empty if there are none."""
    found = _NUMBERS.match(text)
    return tuple(map(int, found[1].split("."))) if found else ()


def is_range(text: str) -> bool:
    return text.startswith(("<", ">", "=", "!="))


def bounds(version_range: str) -> list[tuple[str, Version]]:
    found = [_BOUND.fullmatch(part) for part in version_range.split(",")]
    if not all(found):
        raise ValueError(f"'{version_range}' is not a version range; write it like '>=2.0,<2.6'")
    return [(bound[1], parse(bound[2])) for bound in found if bound]


def within(text: str, version_range: str) -> bool:
    """Compares at each bound's precision: 2.6.1 is `==2.6` and `<=2.6`."""
    version = parse(text)
    return bool(version) and all(
        _COMPARE[sign]((version + (0,) * len(limit))[: len(limit)], limit)
        for sign, limit in bounds(version_range)
    )
