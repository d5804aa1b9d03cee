import pytest

from bot import InputError
from bot.github.address import api_url
from bot.server.settings import load_settings


@pytest.fixture(params=["server", "command"])
def read(request, monkeypatch, tmp_path):
    def as_the_server(address):
        monkeypatch.setenv("CRASHBOT_CREDENTIALS", str(tmp_path / "none.env"))
        monkeypatch.setenv("GITHUB_API_URL", address)
        return load_settings().github_api_url

    def as_a_command(address):
        return api_url({"GITHUB_API_URL": address})

    return as_the_server if request.param == "server" else as_a_command


def test_a_pasted_address_is_tidied(read):
    assert read(" http://127.0.0.1:9/api/v3/\r\n") == "http://127.0.0.1:9/api/v3"


@pytest.mark.parametrize(
    "address", ["github", "ftp://localhost", "http://[x", "http://localhost:port", "http://a b"]
)
def test_what_is_no_address_is_refused_by_name(read, address):
    with pytest.raises(InputError, match=r"GITHUB_API_URL.*https://HOST/api/v3"):
        read(address)
