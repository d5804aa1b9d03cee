import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from bot import Attachment, InputError
from bot.reconcile.memory import LabelMemory, Memory, OnIssue
from bot.server.queue.jobs import DONE_SECONDS, Jobs
from bot.server.storage import schema
from bot.server.storage.database import open_database
from bot.server.storage.schema import UPGRADES
from bot.server.storage.sql_store import TEXT_SECONDS, SqlStore
from bot.tools.demo.process import ServerProcess
from bot.tools.standin import StandIn
from tests.server.world import World, crashbot

LATEST = len(UPGRADES) + 1
ISSUE = OnIssue(installation=1, repository_id=2, repository="acme/widgets", number=3)
MEMORY = Memory(comment_id=7, labels=LabelMemory(own=frozenset({"crash"})), commands={9: "mute"})


def add_column(connection):
    connection.exec_driver_sql("ALTER TABLE crashbot_issues ADD COLUMN note TEXT")


def fail(connection):
    raise RuntimeError("interrupted")


async def test_an_upgrade_keeps_the_data_and_an_older_release_refuses_it(either_database):
    with open_database(either_database) as database:
        await SqlStore(database).save(ISSUE, MEMORY)
        for _ in range(2):
            database.transact(
                lambda connection: schema.migrate(connection, [*UPGRADES, add_column])
            )
        assert await SqlStore(database).load(ISSUE) == MEMORY
    with (
        pytest.raises(InputError, match=f"schema version {LATEST + 1}"),
        open_database(either_database),
    ):
        pass


def test_a_failed_upgrade_changes_nothing(either_database):
    with open_database(either_database) as database:
        with pytest.raises(RuntimeError):
            database.transact(
                lambda connection: schema.migrate(connection, [*UPGRADES, add_column, fail])
            )
        columns = sa.inspect(database.engine).get_columns("crashbot_issues")
        assert "note" not in [column["name"] for column in columns]
        assert database.transact(schema.stored_version) == LATEST


async def test_text_is_kept_whole_until_it_is_pruned(either_database):
    file = Attachment(name="a.log", text="段错误\0", line_numbers=(4,))
    with open_database(either_database) as database:
        store = SqlStore(database)
        await store.save(ISSUE, MEMORY)
        await store.save_text(ISSUE, "url", [file], final=True)
        await store.prune(time.time() + TEXT_SECONDS - 60)
        [kept] = (await store.texts(ISSUE))["url"]
        assert (kept.text, list(kept.line_numbers)) == (file.text, [4])
        await store.prune(time.time() + TEXT_SECONDS + 60)
        assert (await store.texts(ISSUE), await store.load(ISSUE)) == ({}, MEMORY)


async def test_old_jobs_are_pruned(tmp_path):
    url = f"sqlite:///{tmp_path}/crashbot.db"
    async with StandIn() as github, ServerProcess(github, url) as server:
        await World(github, server).open()
    count, left = sa.text("SELECT count(*) FROM workflow_status"), []
    with open_database(url) as database:
        for age in (DONE_SECONDS - 600, DONE_SECONDS + 600):
            Jobs(database).prune(time.time() + age)
            left.append(database.transact(lambda connection: connection.scalar(count)))
    assert left == [1, 0]


async def test_the_first_schema_is_upgraded_by_the_server_and_not_by_a_reader(either_database):
    with open_database(either_database) as database:
        await SqlStore(database).save(ISSUE, MEMORY)
        await SqlStore(database).set_mark("schema", 1)
        database.transact(schema.parked.drop)
    with open_database(either_database, create=False) as database:
        assert database.transact(schema.stored_version) == 1
    with open_database(either_database) as database:
        assert sa.inspect(database.engine).has_table(schema.parked.name)
        assert await SqlStore(database).load(ISSUE) == MEMORY


@pytest.mark.parametrize("command", ["jobs list", "feedback"])
async def test_a_reader_leaves_another_programs_file_as_it_is(tmp_path, command):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE notes (text)")
    before = path.read_bytes()
    status, _, errors = await crashbot(*command.split(), DATABASE_URL=f"sqlite:///{path}")
    assert (status, "no crashbot tables" in errors, path.read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    "option",
    [
        "nonsense=1",
        "timeout=soon",
        "port=x",
        "plugin=x",
        "uri=maybe",
        "timeout=1&timeout=2",
        "row_factory=x",
    ],
)
def test_a_bad_option_is_unusable_input(either_database, option):
    with pytest.raises(InputError), open_database(f"{either_database}?{option}"):
        pass
