"""A reply as GitHub would show it, as HTML that is safe to put in a page."""

import re
from html import escape
from typing import Any

import pyromark

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
_TAGS = {
    "Paragraph": ["p"],
    "BlockQuote": ["blockquote"],
    "CodeBlock": ["pre", "code"],
    "Item": ["li"],
    "Emphasis": ["em"],
    "Strong": ["strong"],
    "Strikethrough": ["del"],
    "Table": ["table"],
    "TableHead": ["thead", "tr"],
    "TableRow": ["tr"],
    "TableCell": ["td"],
}
_COMMENT = re.compile(r"<!--[^<>]*-->")
_OWN_TAG = re.compile(r"<(/?(?:details|summary|sub))>")
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)


def comment_html(markdown: str) -> str:
    """Balanced HTML that runs and loads nothing.

    Of raw HTML, only the reply's own bare `details`, `summary` and `sub` tags stay live. Only web
    links can be followed, and an image is shown as its description.
    """
    writer = _Writer()
    for event in pyromark.events(markdown.encode(errors="replace").decode(), options=_OPTIONS):
        writer.write(event)
    writer.close_to(0)
    return "".join(writer.parts)


class _Writer:
    """pyromark's own writer passes raw HTML and any address through, so this one takes events."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._open: list[str] = []
        self._depths: list[int] = []
        """How many tags were open when each unfinished Markdown element started."""

    def write(self, event: Any) -> None:
        match _named(event):
            case ("Start", "HtmlBlock") | ("End", "HtmlBlock"):
                pass
            case "Start", element:
                self._depths.append(len(self._open))
                self._start(*_named(element))
            case "End", _:
                self.close_to(self._depths.pop())
            case "Text", text:
                self.parts.append(escape(text))
            case "Code", text:
                self.parts.append(f"<code>{escape(text)}</code>")
            case "Html" | "InlineHtml", text:
                self._raw(text)
            case "SoftBreak" | "HardBreak", _:
                # In a comment, GitHub keeps every line break.
                self.parts.append("<br>")
            case "Rule", _:
                self.parts.append("<hr>")
            case "TaskListMarker", ticked:
                self.parts.append("☑ " if ticked else "☐ ")

    def close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            self.parts.append(f"</{self._open.pop()}>")

    def _start(self, name: str, detail: Any) -> None:
        if name == "Heading":
            self._tag(detail["level"].lower())
        elif name == "List" and detail is None:
            self._tag("ul")
        elif name == "List":
            self._tag("ol", f' start="{detail}"')
        elif name == "Link" and _WEB_ADDRESS.match(address := detail["dest_url"]):
            self._tag("a", f' href="{escape(address)}" rel="noopener noreferrer" target="_blank"')
        elif name == "Image":
            self._tag("em")
            self.parts.append("[image] ")
        for tag in _TAGS.get(name, ()):
            self._tag(tag)

    def _tag(self, name: str, attributes: str = "") -> None:
        self._open.append(name)
        self.parts.append(f"<{name}{attributes}>")

    def _raw(self, html: str) -> None:
        for position, piece in enumerate(_OWN_TAG.split(_COMMENT.sub("", html))):
            if position % 2 == 0:
                self.parts.append(escape(piece))
            elif not piece.startswith("/"):
                self._tag(piece)
            # A stray end tag could close an element of the page around the reply.
            elif self._open[-1:] == [piece[1:]]:
                self.close_to(len(self._open) - 1)


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
