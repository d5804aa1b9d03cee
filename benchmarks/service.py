"""Latency, a burst, heavy tenants and memory of `crashbot serve` on SQLite.

Name parts to run only those: `python -m benchmarks.service tenants`. Linux only: it reads /proc.
"""

import asyncio
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
from aiohttp.test_utils import unused_port

from benchmarks.issues import realistic_mix
from benchmarks.stories import until
from benchmarks.tenants import CRASH, LOADS
from bot.rules.config import CONFIG_PATH
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn, records

BURST, CONCURRENCY = 2000, 32
DELIVERIES, REPOSITORIES = 20_000, 1000
ISSUES = realistic_mix()
Request = tuple[dict[str, str], bytes]

BARE = """
import sys
from aiohttp import web
async def take(request):
    await request.read()
    return web.Response(status=202)
app = web.Application()
app.router.add_post("/webhook", take)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), print=None, access_log=None)
"""
CONFIG = """
rules:
  - id: project.stale-cache
    match: ['cache of project {0} has version (?P<found>\\d+).{{0,40}} not supported']
    title: Stale cache
    causes: [{{text: 'Project {0} wrote format {{found}}.'}}]
"""


@asynccontextmanager
async def _running() -> AsyncIterator[tuple[StandIn, ServerProcess]]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn() as github, ServerProcess(github, f"sqlite:///{folder}/db") as server:
            yield github, server


def _requests(
    github: StandIn, repositories: Sequence[records.Repository], count: int
) -> list[Request]:
    """Opens issues, and keeps their deliveries back."""
    github.hooks.url = None
    requests = []
    for number, repository in zip(range(count), itertools.cycle(repositories)):
        issue = ISSUES[number % len(ISSUES)]
        github.open_issue(repository, issue.title, issue.body)
        requests.append(github.hooks.encode(github.hooks.deliveries[-1]))
    return requests


async def _post(url: str, requests: Sequence[Request]) -> str:
    waiting, answers = iter(requests), []

    async def send(session: aiohttp.ClientSession) -> None:
        for headers, body in waiting:
            start = time.perf_counter()
            async with session.post(f"{url}/webhook", data=body, headers=headers) as response:
                answers.append((time.perf_counter() - start, response.status))

    start = time.perf_counter()
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(send(session) for _ in range(CONCURRENCY)))
    cuts = statistics.quantiles((1000 * seconds for seconds, _ in answers), n=100)
    return (
        f"{len(answers) / (time.perf_counter() - start):.0f}/s, median {cuts[49]:.0f} ms, "
        f"99% within {cuts[98]:.0f} ms, {sum(status != 202 for _, status in answers)} refused"
    )


async def latency() -> None:
    async with _running() as (github, server):
        repository, waits = github.add_repository(), []
        for sample in ISSUES[:100]:
            issue = github.open_issue(repository, sample.title, sample.body)
            await server.settle()
            waits += [(c.created_at - issue.created_at).total_seconds() for c in issue.bot_comments]
    print(f"webhook to comment, {len(waits)} replies (target: median under 500 ms)")
    print(f"  median {statistics.median(waits) * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms")


async def _bare(requests: Sequence[Request]) -> str:
    port = unused_port()
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", BARE, str(port))
    try:
        while process.returncode is None:
            with suppress(aiohttp.ClientConnectorError):
                return await _post(f"http://127.0.0.1:{port}", requests)
            await asyncio.sleep(0.2)
        raise RuntimeError("the bare handler did not start")
    finally:
        process.terminate()
        await process.wait()


async def burst() -> None:
    print(f"{BURST} deliveries at concurrency {CONCURRENCY} (target: 99% within 1000 ms)")
    async with _running() as (github, server):
        repositories = [github.add_repository(f"o{n}/r", installation=n + 1) for n in range(20)]
        requests = _requests(github, repositories, BURST)
        print("  bare aiohttp:", await _bare(requests))
        print("  crashbot:    ", await _post(server.url, requests))
        await _drain_rates(server)


async def _drain_rates(server: ServerProcess) -> None:
    """In four equal parts, from the largest backlog to the smallest."""

    def backlog() -> int:
        return BURST - sum("seconds" in entry for entry in server.logs)

    largest = backlog()
    for part in (3, 2, 1, 0):
        before, start = backlog(), time.perf_counter()
        while backlog() > largest * part // 4:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        rate = (before - backlog()) / (time.perf_counter() - start)
        print(f"  from a backlog of {before}: {rate:.0f} jobs/s")


def megabytes(server: ServerProcess, field: str) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


async def memory() -> None:
    print(f"{REPOSITORIES} repositories with configs of their own (target: flat, under 250 MB)")
    async with _running() as (github, server):
        names = range(REPOSITORIES)
        repositories = [github.add_repository(f"o{n}/r", installation=n + 1) for n in names]
        for number, repository in enumerate(repositories):
            repository.files[CONFIG_PATH] = CONFIG.format(number).encode()
        for done in range(BURST, DELIVERIES + 1, BURST):
            await _post(server.url, _requests(github, repositories, BURST))
            await server.settle(600, pause=0.5)
            for record in (github.requests, github.hooks.deliveries, server.logs):
                record.clear()
            print(f"  after {done} deliveries: {megabytes(server, 'VmRSS'):.0f} MB", flush=True)
        print(f"  peak {megabytes(server, 'VmHWM'):.0f} MB")


async def tenants() -> None:
    print("a small issue beside another installation's load (target: under 2 s)")
    async with _running() as (github, server):
        light = github.add_repository("light/project", installation=1)
        await small_issues(github, server, light)
        for number, load in enumerate(LOADS, 2):
            await server.settle(600)
            server.logs.clear()
            started, probes = time.monotonic(), []
            github.hooks.url, first = None, len(github.hooks.deliveries)
            load(github, github.add_repository(f"heavy{number}/project", installation=number))
            requests = [github.hooks.encode(one) for one in github.hooks.deliveries[first:]]
            github.hooks.url = f"{server.url}/webhook"
            heavy = asyncio.create_task(_see_through(server, requests))
            while not heavy.done():
                probes.append(await small_issues(github, server, light))
                await asyncio.wait([heavy], timeout=0.5)
            await heavy
            if any(entry.get("outcome") == "broken-config" for entry in server.logs):
                raise RuntimeError("the load's config was refused, so it cost nothing")
            pasted, attached, health = map(max, zip(*probes, strict=True))
            print(
                f"  {load.__doc__}: slowest of {len(probes)} {pasted:.2f} s, "
                f"with an attached log {attached:.2f} s, /healthz {health:.2f} s, "
                f"load done in {time.monotonic() - started:.0f} s, "
                f"peak so far {megabytes(server, 'VmHWM'):.0f} MB",
                flush=True,
            )


async def _see_through(server: ServerProcess, requests: Sequence[Request]) -> None:
    await _post(server.url, requests)
    await server.settle(600, pause=0.2)


async def small_issues(
    github: StandIn, server: ServerProcess, repository: records.Repository
) -> tuple[float, ...]:
    """The waits for a comment on a pasted crash and on an attached one, and for `/healthz`."""
    bodies = CRASH, f"[run.log]({github.upload('run.log', CRASH.encode())})"
    issues = [github.open_issue(repository, "It crashes", body) for body in bodies]
    started = time.monotonic()
    async with aiohttp.request("GET", f"{server.url}/healthz"):
        health = time.monotonic() - started
    await until(lambda: all(issue.bot_comments for issue in issues))
    waits = (issue.bot_comments[0].created_at - issue.created_at for issue in issues)
    return *(wait.total_seconds() for wait in waits), health


def main() -> None:
    parts = {part.__name__: part for part in (latency, burst, tenants, memory)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no part is named {', '.join(unknown)}; choose from {', '.join(parts)}")
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())


if __name__ == "__main__":
    main()
