import sys
from types import SimpleNamespace

import pytest

from bot.cli.main import main
from bot.tools.standin import StandIn


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("COLUMNS", "200")
    for name in ("GITHUB_TOKEN", "DATABASE_URL", "CRASHBOT_CREDENTIALS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def github(monkeypatch):
    with StandIn().in_thread() as github:
        monkeypatch.setenv("GITHUB_API_URL", github.url)
        monkeypatch.setenv("GITHUB_TOKEN", github.access.token_for("maintainer"))
        monkeypatch.setenv("CRASHBOT_ATTACHMENT_HOSTS", github.url)
        yield github


@pytest.fixture
def repository(github):
    return github.add_repository("acme/widgets")


@pytest.fixture
def crashbot(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crashbot", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code, out=out, err=err)

    return run
