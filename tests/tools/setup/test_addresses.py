import pytest

from bot.model import InputError
from bot.tools.setup.addresses import GitHub, webhook_url

CLOUD = GitHub.at("github.com")


@pytest.mark.parametrize(
    ("given", "web", "api"),
    [
        ("github.com", "https://github.com", "https://api.github.com"),
        ("https://www.github.com/acme", "https://github.com", "https://api.github.com"),
        ("https://api.github.com/", "https://github.com", "https://api.github.com"),
        ("acme.ghe.com", "https://acme.ghe.com", "https://api.acme.ghe.com"),
        ("git.example.com", "https://git.example.com", "https://git.example.com/api/v3"),
        ("api.example.com", "https://api.example.com", "https://api.example.com/api/v3"),
        ("http://git.test:81/api/v3/", "http://git.test:81", "http://git.test:81/api/v3"),
    ],
)
def test_a_site_and_its_api_are_found_from_each_other(given, web, api):
    site = GitHub.at(given)
    assert (str(site.web), site.api) == (web, api)
    assert GitHub.with_api(api) == site


@pytest.mark.parametrize(
    ("given", "hook"),
    [
        ("bot.example.com", "https://bot.example.com/webhook"),
        (" https://bot.example.com:8443/ ", "https://bot.example.com:8443/webhook"),
        ("https://bot.example.com/webhook", "https://bot.example.com/webhook"),
        ("https://example.com/hooks/crashbot", "https://example.com/hooks/crashbot"),
    ],
)
def test_an_address_without_a_path_gets_the_route(given, hook):
    assert str(webhook_url(given, CLOUD)) == hook


@pytest.mark.parametrize("given", ["", "ftp://example.com", "https://", "a b", "https://a:port"])
def test_what_is_no_address_is_refused(given):
    with pytest.raises(InputError, match="is not an address"):
        webhook_url(given, CLOUD)


@pytest.mark.parametrize("host", ["localhost:8080", "127.0.0.1", "[::1]", "0.0.0.0", "10.0.0.5"])
def test_an_address_that_github_cannot_reach_is_refused(host):
    with pytest.raises(InputError, match="GitHub cannot reach"):
        webhook_url(f"http://{host}", CLOUD)


def test_an_enterprise_server_reaches_its_private_network():
    assert webhook_url("http://10.0.0.5", GitHub.at("git.example.com")).path == "/webhook"
