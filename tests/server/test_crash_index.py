import asyncio
import random

import pytest

from bot import InputError, Issue, load_config
from bot.core.pipeline import analyse
from bot.knowledge.history.index import MemoryIndex
from bot.knowledge.history.lookup import same_crashes
from bot.knowledge.history.record import PastCrash
from bot.knowledge.history.terms import terms_of
from bot.reconcile.memory import OnIssue
from bot.server.remembered import contents
from bot.server.storage.database import open_database
from bot.server.storage.history import Seen, fill_history
from bot.server.storage.sql_history import SqlHistory, index_of, links_in

WORDS = ["shard", "manifest", "checksum", "tokenizer", "ledger", "quorum", "缓存已损坏"]


def issue(number, repository_id=2):
    return OnIssue(installation=1, repository_id=repository_id, repository="a/b", number=number)


def crash(number, words, **ending):
    analysis = analyse(Issue(title="It crashes", body=f"RuntimeError: bad {words}"), load_config())
    return PastCrash(number=number, terms=terms_of(analysis), **ending)


async def test_it_links_as_the_backtests_index_does_through_any_changes(either_database):
    choose, memory, linked = random.Random(0), MemoryIndex(), 0
    with open_database(either_database) as database:
        history = SqlHistory(database)
        await history.put(issue(1, repository_id=3), crash(1, " ".join(WORDS)), None)
        for _ in range(60):
            number, words = choose.randint(1, 25), " ".join(sorted(choose.sample(WORDS, 2)))
            new = crash(number, words, closer=choose.choice([None, "abc"]))
            kept = new if choose.random() < 0.8 else None
            memory.put(new) if kept else memory.remove(number)
            await history.put(issue(number), kept, None)
            links = database.transact(lambda connection, new=new: links_in(connection, 2, new))
            assert links == same_crashes(new, memory)
            linked += bool(links)
    assert linked > 10


async def test_writers_at_once_keep_the_counts_right(either_database):
    crashes = [crash(number, " ".join(WORDS)) for number in range(1, 13)]
    with open_database(either_database) as database:
        history = SqlHistory(database)
        await asyncio.gather(*(history.put(issue(one.number), one, None) for one in crashes * 2))
        await asyncio.gather(*(history.put(issue(number), None, None) for number in (1, 2, 2)))
        with database.engine.begin() as connection:
            index = index_of(connection, 2)
            assert {index.size(), *index.frequencies(crashes[0].terms.all).values()} == {10}


async def test_a_stored_signature_links_until_the_same_crash_is_read(either_database):
    fill_history(either_database, 2, [Seen(number=n, signature="x", resolved=True) for n in (1, 2)])
    with open_database(either_database) as database:
        history = SqlHistory(database)
        await history.amend(issue(1), crash(1, "shard"), "x")
        await history.amend(issue(2), crash(2, "ledger"), "the file with x in it is gone")
        assert [one.number for one in await history.by_signature(issue(3), "x")] == [2]
        await history.erase(issue(3))
        assert await history.by_signature(issue(3), "x") == []
        with pytest.raises(InputError, match="no history of a/b"):
            database.transact(lambda connection: contents(connection, "a/b", ""))
