"""Each repository's config, over its organisation's."""

from typing import Literal

from cachetools import LRUCache, TTLCache

from bot.concurrency import SingleFlight, in_thread
from bot.github.errors import NotGranted
from bot.github.repository import Repository
from bot.rules.config import (
    CONFIG_PATH,
    MAX_CONFIG_BYTES,
    Config,
    ConfigFile,
    InvalidFile,
    load_config,
)
from bot.text.document import Problem

NOT_GRANTED = f"{CONFIG_PATH} is not read without `contents: read`, so the defaults apply"
FRESH_SECONDS = 30
_FILE_CACHE_BYTES = 8 << 20
_ENTRY_BYTES = 2048
# Each may hold 2 MB of compiled patterns, and a miss costs only milliseconds.
_COMPILED_CONFIGS = 24

_Fetched = ConfigFile | Literal["not granted"] | None


class Configs:
    def __init__(self, *, fresh_seconds: float = FRESH_SECONDS) -> None:
        self._files: SingleFlight[_Fetched] = SingleFlight(
            TTLCache(_FILE_CACHE_BYTES, fresh_seconds, getsizeof=_size)
        )
        self._compiled: SingleFlight[Config | tuple[Problem, ...]] = SingleFlight(
            LRUCache(_COMPILED_CONFIGS)
        )

    async def get(self, installation: int | None, repository: Repository) -> Config:
        """Raises `InvalidFile`. A config that is not known raises too: it is not the defaults."""
        own = await self._file(installation, repository)
        return await self.over_organisation(installation, repository, own)

    async def is_granted(self, installation: int | None, repository: Repository) -> bool:
        return await self._file(installation, repository) != "not granted"

    async def over_organisation(
        self, installation: int | None, repository: Repository, own: _Fetched
    ) -> Config:
        organisation = repository.sibling(".github")
        is_own = organisation.full_name == repository.full_name
        shared = None if is_own else await self._file(installation, organisation)
        files = tuple(file for file in (shared, own) if isinstance(file, ConfigFile))
        compiled = await self._compiled.get(files, lambda: in_thread(_compile, files))
        if isinstance(compiled, tuple):
            raise InvalidFile(*compiled)
        return compiled

    def forget(self, installation: int | None, repository: Repository) -> None:
        for one in (repository, repository.sibling(".github")):
            self._files.forget((installation, one.full_name.lower()))

    async def _file(self, installation: int | None, repository: Repository) -> _Fetched:
        key = installation, repository.full_name.lower()
        return await self._files.get(key, lambda: fetch_config(repository))


async def fetch_config(repository: Repository, ref: str | None = None) -> _Fetched:
    try:
        data = await repository.file(CONFIG_PATH, MAX_CONFIG_BYTES, ref=ref)
    except NotGranted:
        return "not granted"
    return None if data is None else ConfigFile(f"{repository.full_name}/{CONFIG_PATH}", data)


def _compile(files: tuple[ConfigFile, ...]) -> Config | tuple[Problem, ...]:
    try:
        return load_config(*files)
    except InvalidFile as invalid:
        return invalid.problems


def _size(file: _Fetched) -> int:
    return _ENTRY_BYTES + (len(file.data) if isinstance(file, ConfigFile) else 0)
