"""crashbot's Python API. Everything else under `bot` is internal.

>>> from bot import Issue, triage
>>> triage(Issue(body="ModuleNotFoundError: No module named 'yaml'")).reply
True
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bot.model import Attachment, InputError, Issue, Result

if TYPE_CHECKING:
    from bot.core.pipeline import triage
    from bot.rules.config import Config, ConfigFile, load_config

__all__ = [
    "Attachment",
    "Config",
    "ConfigFile",
    "InputError",
    "Issue",
    "Result",
    "load_config",
    "triage",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `crashbot --help` and the OCR worker do not load the rules.
    if name not in __all__:
        raise AttributeError(f"module 'bot' has no attribute '{name}'")
    return getattr(
        import_module("bot.core.pipeline" if name == "triage" else "bot.rules.config"), name
    )
