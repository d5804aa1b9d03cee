"""The settings file that `setup` writes and `serve` reads."""

import io
import itertools
import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.model import InputError
from bot.text.decoding import read_text

APP_SETTINGS = (
    "GITHUB_APP_ID",
    "GITHUB_PRIVATE_KEY",
    "GITHUB_PRIVATE_KEY_PATH",
    "GITHUB_WEBHOOK_SECRET",
)
_MAX_BYTES = 1 << 20


class CredentialsFile:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))

    def check(self, *, replace: bool) -> None:
        """GitHub shows a key once, so whatever would stop the save must stop us first."""
        try:
            if self._holds_an_app() and not replace:
                raise InputError(
                    f"{self.path} already holds an App's credentials. `crashbot doctor` checks "
                    "them; --replace registers another App and keeps a copy of this file"
                )
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path.parent).close()
        except OSError as error:
            raise self._unwritable(error.strerror) from None

    def save(self, settings: Mapping[str, str], defaults: Mapping[str, str]) -> Path | None:
        """Other settings in the file stay. Gives the copy of an earlier App's file, if any."""
        try:
            kept = [line for line in self._lines() if _name(line) not in {*APP_SETTINGS, *settings}]
            present = {_name(line) for line in kept}
            added = {name: value for name, value in defaults.items() if name not in present}
            lines = [line.original.string.strip() for line in kept]
            lines += (f"{k}={json.dumps(value)}" for k, value in {**settings, **added}.items())
            copy = self._free_name() if self._holds_an_app() else None
            if copy:
                _write_privately(copy, self.path.read_bytes())
            _write_privately(self.path, "".join(f"{line}\n" for line in lines).encode())
        except OSError as error:
            raise self._unwritable(error.strerror) from None
        return copy

    def _lines(self) -> list[Binding]:
        if not self.path.exists():
            return []
        if not self.path.is_file():
            raise self._unwritable("not a regular file")
        return list(parse_stream(io.StringIO(read_text(self.path, _MAX_BYTES))))

    def _holds_an_app(self) -> bool:
        return any(line.value and _name(line) in APP_SETTINGS for line in self._lines())

    def _free_name(self) -> Path:
        names = (Path(f"{self.path}.{number}.bak") for number in itertools.count(1))
        return next(name for name in names if not name.exists())

    def _unwritable(self, cause: str | None) -> InputError:
        return InputError(f"cannot write {self.path} ({cause}); CRASHBOT_CREDENTIALS moves it")


def _name(line: Binding) -> str:
    return (line.key or "").upper()


def _write_privately(path: Path, data: bytes) -> None:
    # A temporary file is its owner's alone from the start, and the rename is all or nothing.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
