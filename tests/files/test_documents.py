import json

import pytest

from bot.files.documents import visible_text

NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "source": ["Avoid a MemoryError"]},
        {
            "source": ["raise ValueError"],
            "outputs": [
                {"text": ["one\n", "two\n"]},
                {"data": {"image/png": "AAAA", "text/plain": "<Figure>"}},
                {"ename": "E", "evalue": "1", "traceback": ["In[1]", "\x1b[31mKeyError\x1b[0m: 1"]},
                {"ename": "OSError", "evalue": "显存", "traceback": []},
            ],
        },
    ]
}


@pytest.mark.parametrize("name", ["a.ipynb", "renamed.txt"])
def test_a_notebook_gives_what_its_cells_printed(name):
    text = visible_text(name, json.dumps(NOTEBOOK).encode()).decode()
    assert text == "one\ntwo\n<Figure>\nIn[1]\n\x1b[31mKeyError\x1b[0m: 1\nOSError: 显存"


@pytest.mark.parametrize("data", [b'{"cells": [{"outputs": "KeyErr', b'{"cells": [1]}', b"[]"])
def test_a_malformed_notebook_is_read_as_text(data):
    assert visible_text("a.ipynb", data) == data


def test_a_page_gives_what_a_browser_shows():
    page = (
        "<!DOCTYPE html><style>b {}</style><script>throw new Error()</script><!-- Killed -->"
        "<pre>in &lt;module&gt;<br><b>KeyError</b>: &#39;错&#39;</pre>"
    )
    text = visible_text("a.html", page.encode("utf-16")).decode()
    assert text == "\nin <module>\nKeyError: '错'\n"


def test_a_log_that_quotes_a_page_is_left_alone():
    log = b"<html>502</html>\n  File 'a.py', line 1, in <module>"
    assert visible_text("a.log", log) == log


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("escaped", [False, True])
def test_text_beyond_ascii_is_kept(encoding, escaped):
    text = 'café 显存不足 🚀 "C:\\u4e2d\\é"\t\x85'
    notebook = json.dumps({"cells": [{"outputs": [{"text": [text]}]}]}, ensure_ascii=escaped)
    assert visible_text("a.ipynb", notebook.encode(encoding)).decode() == text
    page = f"<b>{text}</b>&lt;&#x9519;"
    assert visible_text("a.html", page.encode(encoding)).decode() == f"{text}<错"
