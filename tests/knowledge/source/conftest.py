import pytest


@pytest.fixture(autouse=True)
def no_failure_is_swallowed(caplog):
    yield
    assert [r.exc_info for r in caplog.get_records("call") if r.exc_info] == []
