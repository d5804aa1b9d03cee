"""What the App asks GitHub for."""

from typing import Any

import yaml

from bot.rules.bundle import MANIFEST

CHECK_PERMISSIONS = {"checks": "write"}
CHECK_EVENTS = ["push"]


def load_manifest(*, checks: bool = False) -> dict[str, Any]:
    """With `checks`, the App may also report on the commit that changes a config."""
    manifest: dict[str, Any] = yaml.safe_load(MANIFEST.read_bytes())
    if checks:
        manifest["default_permissions"] |= CHECK_PERMISSIONS
        manifest["default_events"] += CHECK_EVENTS
    return manifest
