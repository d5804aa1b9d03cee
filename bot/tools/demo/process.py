"""`crashbot serve` as a child process that talks only to a stand-in."""

import asyncio
import json
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from bot.server.settings import ServerSettings
from bot.tools.standin import StandIn

_LINE_BYTES = 1 << 24


class ServerProcess:
    def __init__(
        self, github: StandIn, database_url: str, settings: Mapping[str, str] | None = None
    ) -> None:
        self._github = github
        # None of the user's own settings or credentials may reach it.
        inherited = {
            k: v for k, v in os.environ.items() if k.lower() not in ServerSettings.model_fields
        }
        self._environment = {
            **inherited,
            **github.environment(),
            "CRASHBOT_CREDENTIALS": os.devnull,
            "DATABASE_URL": database_url,
            "PORT": "0",
            "no_proxy": "127.0.0.1",
            **(settings or {}),
        }
        self.logs: list[dict[str, Any]] = []
        self.url = ""

    async def __aenter__(self) -> Self:
        await self.start()
        self._github.hooks.url = f"{self.url}/webhook"
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.stop()

    async def start(self) -> None:
        """After a stop, it starts again on the same port."""
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot", "serve"),
            env=self._environment,
            stderr=asyncio.subprocess.PIPE,
            limit=_LINE_BYTES,
        )
        listening = asyncio.get_running_loop().create_future()
        self._reading = asyncio.create_task(self._read_logs(listening))
        await asyncio.wait([listening, self._reading], return_when=asyncio.FIRST_COMPLETED)
        if not listening.done():
            await self.process.wait()
            raise RuntimeError(f"the server did not start: {self.logs[-10:]}")
        self._environment["PORT"] = str(listening.result())
        self.url = f"http://127.0.0.1:{listening.result()}"

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        await self._reading
        return await self.process.wait()

    async def metric(self, name: str) -> dict[str, float]:
        """A metric's samples, by the value of their label."""
        async with aiohttp.request("GET", f"{self.url}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        samples = (sample for family in families for sample in family.samples)
        return {"".join(s.labels.values()): s.value for s in samples if s.name == name}

    async def settle(self, seconds: float = 60, *, pause: float = 0.03) -> None:
        """Wait until every delivery is answered and no job is left to run."""
        async with asyncio.timeout(seconds):
            while True:
                await self._github.hooks.flush()
                jobs = await self.metric("crashbot_jobs")
                if jobs and not (jobs["waiting"] or jobs["running"] or jobs["delayed"]):
                    return
                # Asking takes processor time from the jobs, so a long wait asks less often.
                await asyncio.sleep(pause)
                pause = max(pause, min(pause * 1.2, 0.2))

    async def history_read(self, repository: str, seconds: float = 60) -> None:
        """Wait until the log says that the repository's past issues are read."""
        wanted = {"message": "history read", "repository": repository}.items()
        async with asyncio.timeout(seconds):
            while not any(wanted <= entry.items() for entry in self.logs):  # noqa: ASYNC110
                await asyncio.sleep(0.03)

    async def _read_logs(self, listening: asyncio.Future[int]) -> None:
        assert self.process.stderr
        async for line in self.process.stderr:
            try:
                entry = json.loads(line)
            except ValueError:
                entry = {"message": line.decode(errors="replace").rstrip(), "level": "plain"}
            self.logs.append(entry)
            if entry["message"] == "listening":
                listening.set_result(entry["port"])
