"""The result of one check."""

from dataclasses import dataclass
from typing import Literal

_NAME_WIDTH = 13


@dataclass(frozen=True, slots=True)
class Check:
    status: Literal["ok", "warn", "FAIL", "skip"]
    name: str
    found: str
    mend: str | None = None

    def __str__(self) -> str:
        heading = f"{self.status:<4}  {self.name:<{_NAME_WIDTH}}  "
        mend = f"\n{' ' * len(heading)}{self.mend}" if self.mend else ""
        return f"{heading}{self.found}{mend}"
