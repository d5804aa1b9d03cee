import random
import string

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


def drawn(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


@pytest.mark.parametrize(
    "line",
    [
        "Command '['mysql', '--password', '§']' failed",
        "{'password': b'§'}",
        r'"{\"password\":\"§\"}"',
        "{&quot;password&quot;:&quot;§&quot;}",
        "<password>§</password>",
        "DB_PASS=§",
        "login?user=a&pass=§",
        "password    = §",
        "dial root:§@tcp(db:3306)/app",
        "jdbc:oracle:thin:scott/§@db",
        "curl -u a:§ localhost",
        "--rpc-login 'me:§'",
        "mysql -uroot -p§",
        "sshpass -p § ssh",
        "redis-cli -h db -a §",
        "get(url, auth=('me', '§'))",
    ],
)
def test_a_password_is_known_by_its_context(line):
    assert "horse" not in redact(line.replace("§", "correcthorse"))


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("/bot123456789:§/sendMessage", "a" * 35),
        ("https://hooks.slack.com/services/T01/B01/§", "a1" * 12),
        ("https://discord.com/api/webhooks/123456789012345678/§", "ab" * 34),
        ("xai-§", "ab" * 40),
        ("nvapi-§", "ab" * 32),
        ("ya29.§", "ab" * 60),
        ("Subscription-Key: §", drawn(32, "0123456789abcdef")),
        ("KeyError: '§'", drawn(32)),
        ("KeyError: '§'", drawn(40, string.ascii_letters + string.digits + "+/")),
        ("KeyError: '§'", drawn(36, string.ascii_lowercase + string.digits)),
        ("no user §", "wang88@163.com"),
        ("no user §", "jean@example.fr"),
    ],
)
def test_no_part_of_a_key_or_an_address_is_shown(line, secret):
    shown = redact(line.replace("§", secret))
    assert not any(secret[at : at + 6] in shown for at in range(len(secret) - 5))


def test_the_path_around_a_key_stays():
    assert redact(f"GET /api/keys/{drawn(32)}/usage") == "GET /api/keys/[redacted]/usage"


@pytest.mark.parametrize(
    "text",
    [
        "undefined symbol: _ZN3c104cuda9SetDeviceEi",
        "undefined symbol: _ZNK3c1010TensorImpl36is_contiguous_nondefault_policy_implENS_12Mem",
        "unresolved external symbol ?what@U8x9QEBAPEBDXZAEAV2Ab3Cd@std@@UEBAPEBDXZ",
        "_ZN6wallet17import_key_imagesERKSt6vectorINSt7__cxx1112basic_stringIcEE",
        "rt::unwind::begin_unwind_inner::h8532e701ef86014fOSp",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b at 0x00007FF6A1B2C3D40000",
        "Qwen/Qwen2.5-VL-72B-Instruct-GPTQ-Int4 XLMRobertaForSequenceClassification",
        "CUBLAS_STATUS_NOT_INITIALIZED cudnnGetConvolutionBwdDataAlgo_v7 Conv2DBackpropInputV2",
        "torch-2.1.0+cu118-cp310-cp310-manylinux2014_x86_64.whl",
        "/var/folders/zz/zyxvpxvq6csfxvn8n0000q3k7h2m9r/T/a.py",
        "load@main.js:3 react@18.2.0 icon@2x.png memcpy@GLIBC_2.14",
        "forward pass: failed; docker run -u 1000:1000 -p 80:80",
    ],
)
def test_symbols_versions_and_names_stay_readable(text):
    assert redact(text) == text
