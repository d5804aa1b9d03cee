"""The backtest's cache and the credentials file, as release 0.1.0 left them."""

import json
from urllib.parse import quote

from bot.server.settings import load_settings
from bot.tools.standin import StandIn
from bot.tools.standin.access import private_key_pem
from tests.release_0_1.restore import ORIGIN, STORED, restore_sqlite, stored
from tests.server.world import crashbot


async def test_an_offline_backtest_reads_the_cache(tmp_path):
    report = tmp_path / "report.html"
    async with StandIn() as github:
        host = quote(github.url.removeprefix("http://"), safe="")
        cache = tmp_path / "crashbot" / host / "acme+history.sqlite"
        restore_sqlite(cache, stored("backtest-cache.sql", github))
        status, _, err = await crashbot(
            *("backtest", "acme/history", "--offline", "--report", str(report)),
            GITHUB_API_URL=github.url,
            XDG_CACHE_HOME=str(tmp_path),
        )
    assert status == 0, err
    assert not github.requests
    page = report.read_text(encoding="utf-8")
    # From a body, from the author's comment, and by the repository's own rule.
    for rule in ("cuda.memory.pytorch", "python.import.missing-module", "widgets.stale-cache"):
        assert rule in page


def test_the_credentials_file_is_found_and_read(tmp_path, monkeypatch):
    path = tmp_path / "crashbot" / "credentials.env"
    path.parent.mkdir()
    text = (STORED / "credentials.txt").read_text()
    path.write_text(text.replace('"a key made by the test\\n"', json.dumps(private_key_pem())))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for name in ("CRASHBOT_CREDENTIALS", *(line.partition("=")[0] for line in text.splitlines())):
        monkeypatch.delenv(name, raising=False)
    settings = load_settings()
    assert settings.github_app_id == "4242"
    assert settings.private_key() == private_key_pem().strip()
    assert settings.github_webhook_secret.get_secret_value() == 'a "made-up" #secret'
    assert settings.github_api_url == settings.crashbot_attachment_hosts == ORIGIN
