"""A real browser for tests. Use it with `from tests.browser import browser  # noqa: F401`."""

import pytest


@pytest.fixture
async def browser(chromium):
    """Playwright's async `Browser`. It reaches loopback only, and keeps nothing between tests."""
    yield chromium
    for context in chromium.contexts:
        await context.close()
