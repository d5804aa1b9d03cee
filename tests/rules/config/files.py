"""Config files for tests."""

from textwrap import dedent

import pytest

from bot.rules.config import ConfigFile, InvalidFile, load_config

STALE_CACHE = r"""rules:
  - id: myproject.stale-cache
    match: 'cache version (?P<found>\d+) is not supported'
    title: Stale cache
    causes:
      - text: The cache was written in format {found}.
"""


def load(repo="", *, org=None):
    texts = {"org.yml": org, "repo.yml": repo}
    return load_config(
        *(
            ConfigFile(name, dedent(text).encode())
            for name, text in texts.items()
            if text is not None
        )
    )


def refusal(repo="", *, org=None):
    with pytest.raises(InvalidFile) as caught:
        load(repo, org=org)
    return str(caught.value)
