"""A git clone, bare or not. Only its objects are read, and nothing in it is run."""

import os
import subprocess
from pathlib import Path

from bot.model import InputError

# A clone's own config can name programs for git to start.
_SETTINGS = ("core.fsmonitor=false", "log.showSignature=false", "core.quotePath=false")


class GitError(InputError):
    """git failed. The message has its own words."""


class Checkout:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_dir():
            raise InputError(f"{path}: no such folder; give a git clone")
        self._environment = {
            **{name: value for name, value in os.environ.items() if not _picks_repository(name)},
            "GIT_CEILING_DIRECTORIES": str(path.resolve().parent),
            # A partial clone would otherwise fetch what it lacks.
            "GIT_ALLOW_PROTOCOL": "",
            "GIT_NO_LAZY_FETCH": "1",
            "LC_ALL": "C",
        }
        try:
            self.git("rev-parse", "--git-dir")
        except GitError as error:
            if "not a git repository" in str(error):
                raise InputError(f"{path}: not a git clone; give a clone's top folder") from None
            raise
        try:
            self.git("rev-parse", "--verify", "HEAD^{commit}")
        except GitError:
            raise InputError(f"{path}: the clone has no commit at HEAD") from None

    def git(self, *args: str) -> str:
        """What the command prints. Put `--end-of-options` before a name that a stranger chose."""
        return self.git_bytes(*args).decode(errors="replace")

    def git_bytes(self, *args: str, stdin: bytes = b"") -> bytes:
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        command = ["git", "--no-pager", "-C", str(self.path), *settings, *args]
        try:
            done = subprocess.run(
                command, input=stdin, capture_output=True, env=self._environment, check=False
            )
        except FileNotFoundError:
            raise InputError("reading a checkout needs git, which is not installed") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise GitError(f"{self.path}: git {args[0]}: {said or f'status {done.returncode}'}")
        return done.stdout


def _picks_repository(variable: str) -> bool:
    """Git sets these for its hooks, and they outrank `-C`."""
    return variable in ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
