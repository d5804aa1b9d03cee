import os
import shutil
import sys

import pytest

# With no bytecode kept, each of the many child processes would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Without these, Chromium calls home at every start.
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="session")
async def chromium():
    from playwright.async_api import async_playwright

    program = shutil.which("chromium")
    if not program:
        pytest.skip("chromium is not on PATH")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield launched
        await launched.close()


def fail_a_skip(report):
    """In CI everything that a test needs is installed, so a skip there hides a broken set-up."""
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_a_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_a_skip((yield))


def pytest_make_parametrize_id(val, argname):
    """Workers must agree on each test's name, and an archive's bytes hold the time."""
    return argname if isinstance(val, bytes) else None
