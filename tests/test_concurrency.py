import asyncio
import threading

from bot.concurrency import TENANT, in_thread


async def test_a_tenants_backlog_leaves_a_thread_for_another():
    release = threading.Event()

    async def work(tenant, function):
        TENANT.set(tenant)
        return await in_thread(function)

    backlog = [asyncio.create_task(work("heavy", lambda: release.wait(10))) for _ in range(16)]
    await asyncio.create_task(work("light", release.set))
    assert all(await asyncio.gather(*backlog))
