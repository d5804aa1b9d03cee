"""The connection to `DATABASE_URL`."""

import asyncio
import hashlib
import os
import sqlite3
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.model import InputError
from bot.server.storage import schema

T = TypeVar("T")

_FORMS = "DATABASE_URL must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
_BAD_ARGUMENT = (TypeError, ValueError, OverflowError, AttributeError)
_POSTGRESQL_THREADS = 4
_POSTGRESQL_CONNECTIONS = 16
# Without these, a database that vanishes holds each connection for many minutes.
_POSTGRESQL_TIMEOUTS = {"connect_timeout": 4, "tcp_user_timeout": 10_000, "keepalives_idle": 5}


class Database:
    def __init__(self, address: str) -> None:
        self.url = _parse(address)
        self.is_sqlite = self.url.drivername == "sqlite"
        with _checking_options():
            self.engine = _sqlite(self.url) if self.is_sqlite else _postgresql(self.url)
        threads = 1 if self.is_sqlite else _POSTGRESQL_THREADS
        self._threads = ThreadPoolExecutor(threads, "crashbot-database")

    def __str__(self) -> str:
        if self.is_sqlite:
            return f"SQLite {self.url.database}"
        return f"PostgreSQL {self.url.host or 'localhost'}/{self.url.database}"

    def transact(self, work: Callable[[sa.Connection], T]) -> T:
        with self.engine.begin() as connection:
            return work(connection)

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """In one transaction, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self.transact, work)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    @property
    def is_new_file(self) -> bool:
        return self.is_sqlite and not Path(str(self.url.database)).exists()


@contextmanager
def open_database(address: str, *, create: bool = True, alone: bool = False) -> Iterator[Database]:
    """A failure of the database becomes an `InputError`.

    With `create` it is made or migrated. Without, it must be crashbot's, and is left as it is.
    With `alone`, a SQLite file that another server holds is refused.
    """
    with _connected(address) as database, ExitStack() as stack:
        if database.is_new_file:
            if not create:
                raise InputError(f"{database}: no such file; set DATABASE_URL to the server's")
            # It will hold text from private repositories.
            Path(str(database.url.database)).touch(0o600)
        if alone and database.is_sqlite:
            stack.enter_context(_held(database))
        version = _version(database)
        if create:
            if database.is_sqlite:
                database.transact(lambda c: c.exec_driver_sql("PRAGMA journal_mode=WAL").all())
            database.transact(schema.migrate)
        elif version is None:
            raise InputError(f"{database}: no crashbot tables; set DATABASE_URL to the server's")
        yield database


@contextmanager
def _held(database: Database) -> Iterator[None]:
    """SQLite's own lock, on a file beside it: it works everywhere, and dies with the process."""
    path = f"{Path(str(database.url.database)).resolve()}.lock"
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            held = "another `crashbot serve` is using it; several need PostgreSQL"
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise InputError(f"{database}: {held}" if busy else f"{path}: {error}") from None
        yield


def _version(database: Database) -> int | None:
    with _checking_options():
        database.engine.connect().close()
    return database.transact(schema.stored_version)


@contextmanager
def _checking_options() -> Iterator[None]:
    """The drivers take a URL's options as arguments, and fail on them as on any others."""
    try:
        with warnings.catch_warnings(action="error", category=sa.exc.SAWarning):
            yield
    except (sa.exc.ArgumentError, sa.exc.SAWarning, *_BAD_ARGUMENT) as error:
        raise InputError(f"DATABASE_URL has a bad option: {error}".splitlines()[0]) from None


def check_database(address: str) -> str:
    """What is at `address`, in one line. Changes nothing."""
    with _connected(address) as database:
        if database.is_new_file:
            if not os.access(Path(str(database.url.database)).parent, os.W_OK):
                raise InputError(f"{database}: its folder is missing or not writable")
            return f"{database}, to be created on first start"
        version = _version(database)
        return f"{database}, {f'schema version {version}' if version else 'empty'}"


@contextmanager
def _connected(address: str) -> Iterator[Database]:
    database = Database(address)
    try:
        yield database
    except sa.exc.DBAPIError as error:
        raise InputError(f"{database}: {str(error.orig).splitlines()[0]}") from None
    except OSError as error:
        raise InputError(f"{database}: {error.strerror}") from None
    finally:
        database.close()


def upsert(connection: sa.Connection, table: sa.Table, **row: Any) -> None:
    connection.execute(_upsert(connection.dialect.name, table), row)


def digest(text: str) -> str:
    """For text that is only ever compared, and so need not be kept."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def insert_for(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _upsert(dialect: str, table: sa.Table) -> sa.Insert:
    insert = insert_for(dialect, table)
    changed = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changed)


def _parse(address: str) -> sa.URL:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(_FORMS) from None
    kind = url.get_backend_name()
    if kind not in ("sqlite", "postgresql", "postgres") or url.database in (None, "", ":memory:"):
        raise InputError(_FORMS)
    return url.set(drivername="sqlite" if kind == "sqlite" else "postgresql+psycopg")


def _sqlite(url: sa.URL) -> sa.Engine:
    # One connection: threads then queue for it in order, where SQLite would make them poll.
    engine = sa.create_engine(
        url,
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"timeout": 30, "isolation_level": "IMMEDIATE"},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    return sa.create_engine(
        url,
        pool_size=_POSTGRESQL_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={k: v for k, v in _POSTGRESQL_TIMEOUTS.items() if k not in url.query},
    )
