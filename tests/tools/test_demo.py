from tests.command import crashbot


async def test_the_demo_links_an_earlier_issue_with_how_it_ended():
    status, out, _ = await crashbot("demo", COLUMNS="200")
    assert status == 0
    for part in ("in #1 (fixed).", "`v1.3`; you have 1.2", "trainer reindex", "shards.py#L4"):
        assert part in out
