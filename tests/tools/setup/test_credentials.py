import pytest

from bot.model import InputError
from bot.server.settings import load_settings
from bot.tools.setup.credentials import CredentialsFile

NEW = {"GITHUB_APP_ID": "2", "GITHUB_WEBHOOK_SECRET": "a \"b\" #c\\d $e 'f'\ng"}


def write(path, text, encoding="utf-8"):
    path.parent.mkdir()
    path.write_bytes(text.encode(encoding))


def test_only_the_owner_can_read_what_serve_then_finds(credentials):
    file = CredentialsFile(credentials)
    file.check(replace=False)
    assert file.save(NEW, {}) is None
    assert credentials.stat().st_mode & 0o777 == 0o600
    assert credentials.parent.stat().st_mode & 0o777 == 0o700
    assert list(credentials.parent.iterdir()) == [credentials]
    assert load_settings().github_webhook_secret.get_secret_value() == NEW["GITHUB_WEBHOOK_SECRET"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_earlier_app_is_replaced_only_on_request(credentials, encoding):
    write(credentials, "GITHUB_APP_ID=1\r\nPORT=9000\r\n", encoding)
    with pytest.raises(InputError, match="--replace"):
        CredentialsFile(credentials).check(replace=False)
    CredentialsFile(credentials).check(replace=True)


def test_replacing_keeps_a_private_copy_and_the_other_settings(credentials):
    old = "# Staging\nGITHUB_PRIVATE_KEY_PATH=old.pem\nexport PORT=9000\nCRASHBOT_ATTACHMENT_HOSTS=a.test"
    write(credentials, old)
    file = CredentialsFile(credentials)
    first = file.save(NEW, {"CRASHBOT_ATTACHMENT_HOSTS": "b.test"})
    assert file.save(NEW, {}) != first
    assert (first.read_text(), first.stat().st_mode & 0o777) == (old, 0o600)
    settings = load_settings()
    assert (settings.github_app_id, settings.github_private_key_path) == ("2", None)
    assert (settings.port, settings.crashbot_attachment_hosts) == (9000, "a.test")
    assert credentials.read_text().startswith("# Staging\n")


def test_a_file_of_other_settings_is_added_to(credentials):
    write(credentials, "PORT=9000\nGITHUB_APP_ID=\n")
    file = CredentialsFile(credentials)
    file.check(replace=False)
    assert file.save(NEW, {}) is None
    assert (load_settings().port, load_settings().github_app_id) == (9000, "2")


@pytest.mark.parametrize("name", ["folder", "file/credentials.env"])
def test_a_place_that_cannot_be_written_is_found_out_first(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"cannot write .* CRASHBOT_CREDENTIALS"):
        CredentialsFile(tmp_path / name).check(replace=True)
