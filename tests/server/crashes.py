"""Crashes that only a project's own tracker knows."""

from bot.tools.standin.site import MAINTAINER
from tests.server.world import LONG_AGO

CODE = b'def open_shards(name):\n    raise RuntimeError(f"shard manifest has no checksum for {name}")\n'
SHARDS = """```
Traceback (most recent call last):
  File "/opt/widgets/shards.py", line 2, in open_shards
    raise RuntimeError(f"shard manifest has no checksum for {name}")
RuntimeError: shard manifest has no checksum for part-07.bin
```"""
FILES = {"pyproject.toml": b'[project]\nname = "widgets"\n', "widgets/shards.py": CODE}
LESSON = "Reindex the shards once.\n\n/crashbot remember"


def old_crash(github, repository, body=SHARDS, *, lesson=None):
    """No delivery tells of the issue."""
    issue = github.open_issue(repository, "It crashes", body, author="early", created_at=LONG_AGO)
    if lesson:
        github.add_comment(issue, lesson, author=MAINTAINER)
    return issue
