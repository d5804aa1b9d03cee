import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import read_config
from bot.model import InputError

app = typer.Typer(add_completion=False)


@app.command()
def config(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="By default .github/crashbot.yml, if it is there."),
    ] = None,
    org: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The organisation's config, laid under it.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the parts as JSON.")] = False,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the JSON Schema for editors.")
    ] = False,
) -> None:
    """Print the effective config, and where each part came from."""
    from bot.rules.config import CONFIG_PATH
    from bot.rules.config.json_schema import json_schema
    from bot.rules.config.sources import disabled_rules, parts

    if schema:
        if file or org:
            raise InputError("--schema takes no FILE or --org")
        print(json.dumps(json_schema(), indent=2))
        return
    usual = Path(CONFIG_PATH)
    effective = read_config(org, file or (usual if usual.exists() else None))
    found, off = parts(effective), disabled_rules(effective)
    if as_json:
        print(json.dumps({"parts": list(map(asdict, found)), "disabled_rules": off}, indent=2))
        return
    sources = [f"{part.file}:{part.line}" if part.file else "default" for part in found]
    width = max(map(len, sources))
    for source, part in zip(sources, found, strict=True):
        path = ".".join(map(str, part.path))
        print(f"{source:{width}}  {path} = {json.dumps(part.value, ensure_ascii=False)}")
    print(f"\nRules on: {len(effective.rules)}. Off: {', '.join(off) or 'none'}.")
