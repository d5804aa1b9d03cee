"""Where the top-level data (`rules/`, `app.yaml`) is: inside the wheel, or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_IN_WHEEL = _PACKAGE / "bundled"
ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent
RULES = ROOT / "rules"
MANIFEST = ROOT / "app.yaml"
