"""The text that a reader sees in a notebook or a web page."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from bot.files import limits
from bot.text.decoding import decode

_NOTEBOOK_NAME = re.compile(r"\.ipynb(\.\w+)?$", re.I)
_NOTEBOOK = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|nbformat)"\s*:')
# By name only: a log may start with the error page that a server sent.
_PAGE_NAME = re.compile(r"\.html?(\.gz|\.xz|\.bz2)?$", re.I)
# html.parser takes half a minute over the largest upload, and far longer over a malformed one.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.I | re.S)
_LINE_END = re.compile(r"<(?:br|/?(?:p|div|pre|li|tr|h[1-6]|title))\b[^<>]*+>", re.I)
_TAG = re.compile(r"<[/!]?[a-z][^<>]*+>", re.I)
_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")


def visible_text(name: str, data: bytes) -> bytes:
    """Any other file is returned as it is."""
    if _NOTEBOOK_NAME.search(name) or _NOTEBOOK.match(data):
        read = _notebook
    elif _PAGE_NAME.search(name):
        read = _page
    else:
        return data
    limits.check_size(len(data), limits.MAX_DOCUMENT_BYTES)
    return read(decode(data)).encode(errors="replace")


def _page(text: str) -> str:
    return html.unescape(_TAG.sub("", _LINE_END.sub("\n", _UNSEEN.sub("", text))))


def _notebook(text: str) -> str:
    """Only what the cells printed: their source mentions errors without being a record of one."""
    try:
        return _COLOUR.sub("", "\n".join(_outputs(json.loads(text))))
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return text  # cut off or edited by hand, and its errors are still in it


def _outputs(notebook: Any) -> Iterator[str]:
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "ename" in output:
                yield from output.get("traceback") or [f"{output['ename']}: {output['evalue']}"]
            else:
                lines = output.get("text") or output.get("data", {}).get("text/plain", "")
                yield "".join(lines).removesuffix("\n")
