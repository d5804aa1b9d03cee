import os
from functools import partial
from typing import Annotated

import typer

app = typer.Typer(add_completion=False)


@app.command()
def setup(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="Where GitHub can reach `crashbot serve`.")
    ],
    org: Annotated[
        str | None, typer.Option(metavar="NAME", help="The App's owner, if not you.")
    ] = None,
    github: Annotated[
        str | None, typer.Option(metavar="HOST", help="Your GitHub Enterprise host.")
    ] = None,
    checks: Annotated[
        bool, typer.Option("--checks", help="Also report on commits that change the config.")
    ] = False,
    headless: Annotated[
        bool, typer.Option("--headless", help="Use a browser on another machine.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace saved credentials, and keep a copy.")
    ] = False,
) -> None:
    """Register your own GitHub App, and save its credentials for `serve`."""
    import asyncio

    from bot.github.client import read_proxies
    from bot.server.settings import credentials_path, load_settings
    from bot.tools.setup.addresses import GitHub, webhook_url
    from bot.tools.setup.browser import through_local_page, through_pasting
    from bot.tools.setup.credentials import APP_SETTINGS, CredentialsFile
    from bot.tools.setup.registration import Registration

    file = CredentialsFile(credentials_path())
    site = GitHub.at(github) if github else GitHub.with_api(load_settings().github_api_url)
    registration = Registration(
        github=site, webhook=webhook_url(url, site), file=file, organisation=org, checks=checks
    )
    # Whatever can fail must do so now, before GitHub has made the App.
    file.check(replace=replace)
    read_proxies()
    tell = partial(typer.echo, err=True)
    if headless:
        registered = through_pasting(registration, typer.echo, tell)
    else:
        registered = asyncio.run(through_local_page(registration, typer.echo, tell))

    typer.echo(f"Registered {registered.name}. Its credentials are in {file.path}.")
    if registered.earlier_file:
        typer.echo(f"The earlier credentials are in {registered.earlier_file}.")
    typer.echo("Next:\n  1. Run `crashbot serve`.")
    typer.echo(f"  2. Install the App: {registered.install_url}\n  3. Run `crashbot doctor`.")
    if registered.warning:
        tell(registered.warning)
    overriding = [name for name in APP_SETTINGS if os.environ.get(name)]
    if (os.environ.get("GITHUB_API_URL") or site.api) != site.api:
        overriding.append("GITHUB_API_URL")
    if overriding:
        tell(f"Unset {', '.join(overriding)} first: the environment wins over the file.")
