"""A repository's settings and rules."""

from bot.rules.config.effective import Config
from bot.rules.config.load import CONFIG_PATH, MAX_CONFIG_BYTES, ConfigFile, load_config
from bot.text.document import InvalidFile

__all__ = ["CONFIG_PATH", "MAX_CONFIG_BYTES", "Config", "ConfigFile", "InvalidFile", "load_config"]
