"""A repository with 50,000 past crashes: the look-up, the reading, memory and erasure.

The issues are repeated to that number, each copy with rare words of its own. Linux only.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks import postgres
from benchmarks.commands import options
from benchmarks.issues import realistic_mix
from benchmarks.service import megabytes, small_issues
from bot import InputError, Issue, load_config
from bot.core.pipeline import analyse
from bot.knowledge.history.record import PastCrash
from bot.knowledge.history.terms import Terms, terms_of
from bot.server.storage.database import Database, open_database
from bot.server.storage.sql_history import SqlHistory, index_of, links_in
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn, records

LOOK_UPS, UNREAD, REPLIES = 300, 1000, 100
_BATCH = 1000


def _issues(path: Path | None) -> list[Issue]:
    if not path:
        return realistic_mix(2000)
    rows = map(json.loads, path.read_bytes().splitlines())
    return [Issue(title=row.get("title") or "", body=row.get("body")) for row in rows]


def _terms(issues: Sequence[Issue]) -> list[Terms]:
    config, found = load_config(), []
    for issue in issues:
        try:
            found.append(terms_of(analyse(issue, config)))
        except InputError:
            continue
    return list(filter(None, found))


def _fill(database: Database, repository_id: int, terms: Sequence[Terms], count: int) -> None:
    counts = Counter(term for one in terms for term in one.all)

    def crash(number: int) -> PastCrash:
        copy, place = divmod(number, len(terms))
        fields = terms[place].model_dump()
        for part in ("failure", "context"):
            weights = fields[part].items()
            fields[part] = {t + str(copy or "") * (counts[t] == 1): w for t, w in weights}
        closer = "0" * 40 if number % 3 == 0 else None
        return PastCrash(number=number, terms=Terms(**fields), closer=closer)

    for first in range(1, count + 1, _BATCH):
        with database.engine.begin() as connection:
            index = index_of(connection, repository_id)
            for number in range(first, min(first + _BATCH, count + 1)):
                index.replace(number, crash(number), None)


def _spread(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles((1000 * one for one in seconds), n=100, method="inclusive")
    return f"median {cuts[49]:.0f} ms, 99% within {cuts[98]:.0f} ms"


def _look_ups(database: Database, repository_id: int, terms: Sequence[Terms]) -> None:
    walls, cpus, linked = [], [], 0
    for one in terms[:: max(len(terms) // LOOK_UPS, 1)]:
        wall, cpu = time.perf_counter(), time.process_time()
        with database.engine.begin() as connection:
            linked += bool(links_in(connection, repository_id, PastCrash(number=10**9, terms=one)))
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    print(f"  {len(walls)} look-ups, {linked} with a link (target: under 50 ms): {_spread(walls)}")
    print(f"    of this process's CPU: {_spread(cpus)}", flush=True)


async def _serve(
    github: StandIn, repository: records.Repository, url: str, issues: Sequence[Issue]
) -> None:
    for issue in issues[-UNREAD:]:
        github.open_issue(repository, issue.title, issue.body, created_at=records.now())
    light = github.add_repository("light/project", installation=2)

    async def beside(what: str, work: asyncio.Task[None]) -> None:
        started, waits = time.monotonic(), []
        while not work.done() or len(waits) < 2:
            waits.append((await small_issues(github, server, light))[0])
            await asyncio.wait([work], timeout=0.5)
        await work
        print(
            f"  {what} in {time.monotonic() - started:.0f} s; replies meanwhile: {_spread(waits)}"
        )

    async with ServerProcess(github, url) as server:
        reading = server.history_read(repository.full_name, 3600)
        await beside(f"read {min(len(issues), UNREAD)} more", asyncio.create_task(reading))
        await beside("with nothing else to do", asyncio.create_task(asyncio.sleep(10)))
        for issue in issues[:REPLIES]:
            github.open_issue(repository, issue.title, issue.body)
        await server.settle(600)
        print(f"  peak memory {megabytes(server, 'VmHWM'):.0f} MB (target: under 300 MB)")
        github.uninstall(repository.installation)
        await beside("erased", asyncio.create_task(server.settle(3600, pause=0.2)))


async def _measure(url: str, issues: Sequence[Issue], terms: Sequence[Terms], count: int) -> None:
    async with StandIn() as github:
        repository = github.add_repository()
        # They only take up the numbers: their records are written directly, which is quicker.
        filler = github.open_issue(repository, "", None, created_at=records.now())
        filler.deleted, repository.issues = True, dict.fromkeys(range(1, count + 1), filler)
        with open_database(url) as database:
            print(f"{str(database).split()[0]}, {count} crashes", flush=True)
            await SqlHistory(database).enrol(1, {repository.id: repository.full_name})
            _fill(database, repository.id, terms, count)
            print(f"  {database.transact(_size) / 1e6:.0f} MB on disk")
            _look_ups(database, repository.id, terms)
        await _serve(github, repository, url, issues)


def _size(connection) -> int:
    sqlite = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    other = "SELECT pg_database_size(current_database())"
    return connection.exec_driver_sql(
        sqlite if connection.dialect.name == "sqlite" else other
    ).scalar()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, parents=[options()])
    parser.add_argument("--count", type=int, default=50_000)
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    given = parser.parse_args()
    issues = _issues(given.issues)
    with ExitStack() as stack:
        if given.postgresql:
            url = stack.enter_context(postgres.cluster()).new_database()
        else:
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/db"
        asyncio.run(_measure(url, issues, _terms(issues), given.count))


if __name__ == "__main__":
    main()
