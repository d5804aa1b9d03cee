import pytest

from bot.text.redact import redact


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("bad credentials ghp_" + "a1" * 18, "bad credentials [redacted]"),
        ("sent ghs_4242_eyJhbGciOiJF.eyJzdWIi-x_y.c2ln now", "sent [redacted] now"),
        ("Incorrect key sk-" + "Z9" * 12, "Incorrect key [redacted]"),
        ("postgres://app:hunter2@db/main", "postgres://[redacted]@db/main"),
        ("DB_PASSWORD=hunter2 refused", "DB_PASSWORD=[redacted] refused"),
        ("{'api_key': 'abc def'}", "{'api_key': [redacted]}"),
        ("Authorization: Bearer abcdefgh123", "Authorization: Bearer [redacted]"),
        ("密码：hunter2", "密码：[redacted]"),
        ("/home/someone/x.py", "/home/<user>/x.py"),
        (r"C:\Users\Some One\x.py", r"C:\Users\<user>\x.py"),
        ("write to someone@example.com", "write to [redacted]"),
    ],
)
def test_secrets_and_names_are_hidden(text, shown):
    assert redact(text) == shown


@pytest.mark.parametrize(
    "text", ["SyntaxError: Unexpected token: }", "set pad_token=eos", "KeyError: 'password'"]
)
def test_evidence_is_left_alone(text):
    assert redact(text) == text


def test_a_cut_through_a_secret_shows_none_of_it():
    assert redact("use ghp_" + "a1" * 18, 10, 20) == "[redacted]"
