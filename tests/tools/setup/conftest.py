import os

import pytest

from bot.server.settings import ServerSettings


@pytest.fixture(autouse=True)
def credentials(monkeypatch, tmp_path):
    """Where setup writes. None of the developer's own settings are in sight."""
    for name in [name for name in os.environ if name.lower() in ServerSettings.model_fields]:
        monkeypatch.delenv(name)
    path = tmp_path / "config" / "credentials.env"
    monkeypatch.setenv("CRASHBOT_CREDENTIALS", str(path))
    monkeypatch.chdir(tmp_path)
    return path
