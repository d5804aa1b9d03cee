"""The text that a reader sees in a notebook or a web page.

Both are kept as UTF-8 throughout: one emoji makes a str take four bytes for every character.
"""

import codecs
import html
import io
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from bot.files import limits
from bot.text.decoding import decode, encoding_of

_NOTEBOOK_NAME = re.compile(r"\.ipynb(\.\w+)?$", re.I)
_NOTEBOOK = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|nbformat)"\s*:')
# By name only: a log may start with the error page that a server sent.
_PAGE_NAME = re.compile(r"\.html?(\.gz|\.xz|\.bz2)?$", re.I)
# html.parser takes half a minute over the largest upload, and far longer over a malformed one.
_UNSEEN = re.compile(rb"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.I | re.S)
_LINE_END = re.compile(rb"<(?:br|/?(?:p|div|pre|li|tr|h[1-6]|title))\b[^<>]*+>", re.I)
_TAG = re.compile(rb"<[/!]?[a-z][^<>]*+>", re.I)
_ESCAPED_WORD = re.compile(rb"\\(?:\\|u(?!00[0-7])\w{4}(?:\\u(?!00[0-7])\w{4})*+)")


def visible_text(name: str, data: bytes) -> bytes:
    """Any other file is returned as it is."""
    if _NOTEBOOK_NAME.search(name) or _NOTEBOOK.match(data):
        read = _notebook
    elif _PAGE_NAME.search(name):
        read = _page
    else:
        return data
    limits.check_size(len(data), limits.MAX_DOCUMENT_BYTES)
    if encoding_of(data) != "utf-8":
        data = decode(data).encode(errors="replace")
    return read(data.removeprefix(codecs.BOM_UTF8))


def _page(data: bytes) -> bytes:
    page = io.BytesIO(_TAG.sub(b"", _LINE_END.sub(b"\n", _UNSEEN.sub(b"", data))))
    parts = (b"".join(lines) for lines in iter(partial(page.readlines, limits.MB), []))
    return b"".join(html.unescape(part.decode(errors="replace")).encode() for part in parts)


def _notebook(data: bytes) -> bytes:
    """Only what the cells printed: their source mentions errors without being a record of one."""
    try:
        # As Latin-1, each byte passes through the parser unchanged.
        notebook = json.loads(_ESCAPED_WORD.sub(_unescaped, data).decode("latin-1"))
        return "\n".join(_outputs(notebook)).encode("latin-1")
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return data  # cut off or edited by hand, and its errors are still in it


def _unescaped(word: re.Match[bytes]) -> bytes:
    if word[0] == rb"\\":
        return word[0]
    text: str = json.loads(f'"{word[0].decode()}"')
    return text.encode(errors="replace")


def _outputs(notebook: Any) -> Iterator[str]:
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "ename" in output:
                yield from output.get("traceback") or [f"{output['ename']}: {output['evalue']}"]
            else:
                lines = output.get("text") or output.get("data", {}).get("text/plain", "")
                yield "".join(lines).removesuffix("\n")
