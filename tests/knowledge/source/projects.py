"""A repository held in memory, and the logs to try on it."""

import asyncio

from bot import Issue, load_config
from bot.core.pipeline import compose
from bot.knowledge.source.files import SourceCache
from bot.knowledge.source.lookup import SourceLookup
from tests.triaging import config_of

HEAD = "f" * 40
SITE = "/opt/venv/lib/python3.11/site-packages"


class Memory:
    key = name = "widgets"
    url = "https://github.com/acme/widgets"

    def __init__(self, head, tagged):
        self._tags = {tag: f"{n:a>40}" for n, tag in enumerate(tagged)}
        self._commits = {HEAD: head} | {self._tags[tag]: files for tag, files in tagged.items()}

    async def head(self):
        return HEAD

    async def commit(self, prefix, head):
        return next((commit for commit in self._commits if commit.startswith(prefix)), None)

    async def tags(self):
        return self._tags

    async def tree(self, commit):
        return {path: repr(content) for path, content in self._commits[commit].items()}

    async def file(self, commit, path, limit):
        content = self._commits[commit][path]
        return content.encode() if isinstance(content, str) else content


def look_up(body, files, *, tags=None, config=None, title=""):
    lookup = SourceLookup(Memory(files, tags or {}), SourceCache())
    settings = config_of(config) if config else load_config()
    return asyncio.run(lookup.analyse(Issue(title=title, body=body), settings))


def source_of(*args, **options):
    return look_up(*args, **options)[1]


def result_of(*args, language=None, **options):
    analysis, source = look_up(*args, **options)
    return compose(analysis, source=source, language=language)


def traceback(*frames, error="KeyError: 'size'"):
    """Each frame is a path, a line, a function and its source line. The innermost is last."""
    rows = [f'  File "{path}", line {n}, in {name}\n    {code}' for path, n, name, code in frames]
    return "\n".join(["```", "Traceback (most recent call last):", *rows, error, "```\n"])
