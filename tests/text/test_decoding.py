import random

import pytest

from bot.model import InputError
from bot.text.decoding import decode

TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 1\n'
CHINESE = ["段错误", "报错", "错误：显存不足", "ok\n" * 5000 + "系统找不到指定的文件。\n"]
WESTERN = ["café", "Größe ungültig: ‘x’", "L'opération a échoué", "ok\n" * 5000 + "Accès refusé\n"]
UNICODE = ["", "a", "mode: off\r\n", "\x1b[31m错误\x1b[0m", "██▏ |━━╸ ✖ 🚀", "encoding=cp1252 é 错"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_encodings(encoding):
    for text in CHINESE + WESTERN + UNICODE:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(("encoding", "texts"), [("gbk", CHINESE), ("cp1252", WESTERN)])
def test_windows_code_pages(encoding, texts):
    for text in texts:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "gb18030"])
def test_byte_order_mark_is_removed(encoding):
    assert decode("\ufeffmode: 关闭".encode(encoding)) == "mode: 关闭"


def test_binary_data_is_refused():
    with pytest.raises(InputError, match="not text"):
        decode(random.Random(0).randbytes(2000))


@pytest.mark.parametrize(
    "line", ["段错误 (核心已转储)", "OSError: [WinError 126] 找不到指定的模块。"]
)
def test_one_line_of_gbk_among_english(line):
    english = "2026-01-05 10:41:07 INFO step 12 loss 0.43\n" * 1000
    assert decode(f"{english}{line}\n{english}".encode("gbk")) == f"{english}{line}\n{english}"


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("big5", "找不到指定的模組。"),
        ("cp932", "指定されたモジュールが見つかりません。"),
        ("cp949", "지정된 모듈을 찾을 수 없습니다."),
        ("cp1251", "Не найден указанный модуль."),
        ("gbk", "\x1b[31m找不到指定的模块。\x1b[0m"),
        ("gbk", 'File "C:\\Users\\张三\\Desktop\\project\\train.py", line 3'),
        ("gbk", "labels: {crash: 崩溃}"),
        ("utf-8", '{"title": "Neë Sétô-Maçrîbä"}'),
        ("utf-8", '<meta charset="gbk"> é'),
        ("utf-8", "cmdline: a\0b \x1b[31mfailed\x1b[0m"),
        ("utf-8", "\0" * 5000 + "错误"),
        ("utf-16-le", "错误"),
    ],
)
def test_a_message_among_english(encoding, message):
    text = f"{TRACE}{message}\n{TRACE}"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("cut", [slice(1, None), slice(2, None), slice(-1), slice(1, -1)])
def test_a_log_cut_in_mid_character(encoding, cut):
    text = decode(f"错误\n{TRACE}显存不足\n██".encode(encoding)[cut])
    assert TRACE[:-1] in text
    assert "显存不足" in text or encoding == "utf-16"


@pytest.mark.parametrize("damage", [b"\xff\xfe", "找不到模块".encode("gbk"), "██".encode()[:-1]])
def test_damage_in_the_middle(damage):
    assert TRACE in decode("é\n".encode() + damage + f"\n{TRACE}".encode())
    text = decode("错误\n".encode() * 200 + damage + f"\n{TRACE}".encode())
    assert text.startswith("错误\n")
    assert text.endswith(TRACE)


@pytest.mark.parametrize("damage", [b"a \xff b \x9c", b"\xe9\xe9", "找不到模块".encode("gbk")])
def test_early_damage_leaves_utf8_chinese_readable(damage):
    rest = f"\n{TRACE}RuntimeError: 显存不足，请减小批大小\n"
    assert decode(damage + rest.encode()).endswith(rest)


def test_a_utf8_byte_order_mark_is_believed():
    assert decode(b"\xef\xbb\xbfmode: labels\n# caf\xe9\n") == "mode: labels\n# caf\ufffd\n"
