"""Finding the attachments and pastes that an issue or a comment links to."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import pyromark
from yarl import URL

from bot.files import limits, names
from bot.files.hosts import GITHUB_HOSTS, AllowedHosts
from bot.model import Attachment

PASTE = "a paste on another site, which is never fetched"
OTHER_TYPE = "a type of file that is not read"

_ADDRESS = re.compile(
    # It starts with a literal, which `re` finds many times faster than a choice.
    r'(http(?:(?<=="http)s?://[^"<>\s]++'
    # Chinese prose follows a bare URL with no space, and GitHub's own URLs are ASCII.
    r"|s?://[\w.~:/?#@%&=+;$-]*[\w/=-]))"
    r'(?=" alt="([^"<>]*+)"|"(?: title="[^"<>]*+")?>(?:<\w++>)*+([^<]*+)|)',
    re.ASCII,
)
_PASTE = re.compile(
    r"://(?:www\.)?(gist\.github(?:usercontent)?\.com|(?:paste(?:bin)?|[dfh]paste|hastebin)\.[\w.-]+"
    r"|termbin\.com|bpa\.st|0x0\.st|mclo\.gs|pastes\.\w+|privatebin\.net|rentry\.co)/\??\w",
    re.ASCII | re.I,
)
_UPLOAD_MARKS = ("/files/", "/assets/", ".githubusercontent.com")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_ESCAPED_DELIMITER = re.compile(r"&(?:lt|gt|quot);")
_QUOTED_LINE = re.compile(r"^ {0,3}>.*", re.M)
_NAMED_FILE = re.compile(r"/files/\d+/[^/]+$")
_FILE_NAME = re.compile(r".+\.[A-Za-z]\w{1,4}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    url: str
    name: str
    image: bool
    problem: str | None = None
    """Why it will not be downloaded."""

    def unread(self, problem: str) -> tuple[Attachment]:
        return (Attachment(name=self.name, image=self.image, problem=problem),)


def find_links(markdown: str, hosts: AllowedHosts = GITHUB_HOSTS) -> list[Link]:
    """The uploads and pastes, in order and once each.

    Those in HTML comments belong to the template, and those on quoted lines to someone else.
    """
    if len(markdown) > limits.MAX_POST_CHARACTERS or not _is_candidate(markdown):
        return []
    labels: dict[str, str] = {}
    for address, label in _addresses(_QUOTED_LINE.sub(">", markdown)):
        labels.setdefault(address.partition("#")[0], label)
    links = []
    unnamed = 0
    for address in islice(filter(_is_candidate, labels), limits.MAX_POST_LINKS):
        if paste := _PASTE.match(address, address.find(":")):
            links.append(Link(url=address, name=paste[1][:60], image=False, problem=PASTE))
        elif hosts.is_upload(address):
            url, label = URL(address), labels[address]
            # The URL drops a name's spaces and Chinese characters; the label keeps them.
            name = label if "/" not in label and _FILE_NAME.fullmatch(label[-255:]) else url.name
            problem = None if names.may_be_log(url.name) else OTHER_TYPE
            image = not problem and (names.is_image(url.name) or not _NAMED_FILE.search(url.path))
            if image and name != label:
                unnamed += 1
                name = "screenshot" if unnamed == 1 else f"screenshot {unnamed}"
            links.append(
                Link(url=address, name=names.printable(name), image=image, problem=problem)
            )
    return links


def _is_candidate(text: str) -> bool:
    return any(mark in text for mark in _UPLOAD_MARKS) or bool(_PASTE.search(text))


def _addresses(markdown: str) -> Iterator[tuple[str, str]]:
    """Every URL that a reader can see, with its link text if it has one."""
    # Rendered, as the parser's events would cost an object for each piece of emphasis.
    # Lone surrogates, which JSON can carry, cannot cross into the parser.
    page = pyromark.html(markdown.encode(errors="replace").decode())
    page = _ESCAPED_DELIMITER.sub(" ", _COMMENT.sub(" ", page))
    for address, alt, text in _ADDRESS.findall(page):
        yield html.unescape(address), html.unescape(alt or text)
