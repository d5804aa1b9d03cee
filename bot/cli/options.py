"""Options that several commands share."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.rules.config import Config

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="A repository's crashbot.yml.")
]
CheckoutOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A git clone of the project, for its code and releases."),
]
SinceOption = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Skip issues opened earlier."),
]


def read_config(*paths: Path | None) -> "Config":
    from bot.rules.config.load import config_file, load_config

    return load_config(*(config_file(path) for path in paths if path))
