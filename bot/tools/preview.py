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
_BARE_TAG = re.compile(
    r"<(/?(?:details|summary|sub|sup|kbd|samp|var|code|b|strong|i|em|s|del|ins)|br)(?: ?/)?>"
)
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
# What GitHub links in plain text. Each kind starts only where a word does, which keeps it linear.
_LINKED = re.compile(
    r"""(?<![\w.+/@-])(?:
        (?P<address>(?:https?://|www\.)[a-z0-9][^\s<]*)
      | (?:(?:[\w.-]+/[\w.-]+)?\#|GH-)[1-9][0-9]*\b
      | [\w.+-]+@[\w-]+(?:\.[\w-]+)+
      | @[a-z0-9][\w-]*(?:/[\w-]+)?
    )""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_ENDS_A_SENTENCE = "?!.,:;*_~'\""


def comment_html(markdown: str) -> str:
    """Balanced HTML that runs and loads nothing.

    Of raw HTML, only a few tags with no attributes stay live. Only web links can be followed: a
    mention or an issue's number is an `a` with no address. An image is shown as its description.
    """
    writer = _Writer()
    text = markdown.encode(errors="replace").decode()
    for event in pyromark.events(text, options=_OPTIONS, merge_text=True):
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
                self._text(text)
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
            self._tag("a", _link_to(address))
        elif name == "Image":
            self._tag("em")
            self.parts.append("[image] ")
        for tag in _TAGS.get(name, ()):
            self._tag(tag)

    def _text(self, text: str) -> None:
        written = 0
        for found in _LINKED.finditer(text) if {"a", "code"}.isdisjoint(self._open) else ():
            shown, attributes = found[0], ' class="reference"'
            if found["address"]:
                shown = _without_punctuation(shown)
                attributes = _link_to(shown if _WEB_ADDRESS.match(shown) else f"http://{shown}")
            before = text[written : found.start()]
            self.parts.append(f"{escape(before)}<a{attributes}>{escape(shown)}</a>")
            written = found.start() + len(shown)
        self.parts.append(escape(text[written:]))

    def _tag(self, name: str, attributes: str = "") -> None:
        self._open.append(name)
        self.parts.append(f"<{name}{attributes}>")

    def _raw(self, html: str) -> None:
        for position, piece in enumerate(_BARE_TAG.split(_COMMENT.sub("", html))):
            if position % 2 == 0:
                self._text(piece)
            elif piece == "br":
                self.parts.append("<br>")
            elif not piece.startswith("/"):
                self._tag(piece)
            # A stray end tag could close an element of the page around the reply.
            elif self._open[-1:] == [piece[1:]]:
                self.close_to(len(self._open) - 1)


def _link_to(address: str) -> str:
    return f' href="{escape(address)}" rel="noopener noreferrer" target="_blank"'


def _without_punctuation(address: str) -> str:
    """A closing bracket stays if the address opened it."""
    end, unopened = len(address), address.count(")") - address.count("(")
    while (last := address[end - 1]) in _ENDS_A_SENTENCE or (last == ")" and unopened > 0):
        end, unopened = end - 1, unopened - (last == ")")
    return address[:end]


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
