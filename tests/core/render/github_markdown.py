"""A comment as GitHub would render it."""

import re
from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options

OUR_TAGS = {"h3", "h4", "p", "pre", "code", "strong", "ol", "ul", "li", "details", "summary", "sub"}
LIVE = re.compile(r"(?<!\w)@\w|#\d|\bGH-\d|\b[0-9a-f]{7,40}\b")


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.links, self.prose, self._in_code = set(), set(), "", 0
        unsafe = Options.CMARK_OPT_UNSAFE
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options=unsafe))

    def handle_starttag(self, tag, attrs):
        self._in_code += tag == "code"
        if tag == "a":
            self.links.add(dict(attrs).get("href"))
        else:
            self.tags.add(tag)

    def handle_endtag(self, tag):
        self._in_code -= tag == "code"

    def handle_data(self, data):
        self.prose += " " if self._in_code else data

    def live(self):
        """Whatever would notify, link or act as HTML."""
        return [*LIVE.findall(self.prose), *(self.tags - OUR_TAGS), *self.links]
