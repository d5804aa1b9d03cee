"""The entry point. Only the command that runs is imported, which keeps start-up quick."""

import errno
import gc
import importlib
import os
import pkgutil
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import Annotated, Any, NoReturn, cast

import typer
from typer.core import TyperGroup

from bot.cli import commands
from bot.model import InputError

UNUSABLE_INPUT = 2
_CANNOT_WRITE = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


class LazyCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        command = typer.main.get_command(module.app)
        command.name = cmd_name
        return command


app = typer.Typer(
    cls=LazyCommands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("crashbot"))
        raise typer.Exit


@app.callback()
def crashbot(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Answer crash reports on GitHub with their likely causes, in English and Chinese."""


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        print(f"crashbot: {message}", file=sys.stderr)
    sys.exit(UNUSABLE_INPUT)


def main() -> None:
    if sys.argv[1:2] == ["triage"]:
        gc.set_threshold(100_000)  # what start-up makes stays, and triage leaves few cycles
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    if sys.stdin is None:
        # Reading it then fails like any unreadable file, and commands that do not read still run.
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY))
    if sys.stdout is None:
        _fail("standard output is closed")
    # Replies may be Chinese, which the locale's encoding may lack, as in a pipe on Windows.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            app(prog_name="crashbot")
        finally:
            sys.stdout.flush()  # here, so that a full disk is not first noticed on the way out
    except InputError as error:
        _fail(str(error))
    except OSError as error:
        if error.errno not in _CANNOT_WRITE:
            raise
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:
            sys.exit(1)  # in silence, as the reader has what it wants: `| head`
        _fail(f"cannot write {error.filename or 'the output'}: {error.strerror}")
    finally:
        gc.freeze()  # or Python walks every rule and library once more on its way out
