import random

import pytest

from bot.model import InputError
from bot.text.decoding import decode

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


def test_a_late_bad_byte_is_refused():
    with pytest.raises(InputError, match="not text"):
        decode("错误\n".encode() * 1000 + b"\xff")
