"""One repository's past crashes in SQL, as the `Index` that the look-up asks for."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.knowledge.history.record import PastCrash
from bot.server.storage.database import insert_for, upsert
from bot.server.storage.schema import frequencies, histories, past, postings

_HISTORY = sa.bindparam("of", type_=sa.Integer)
_CRASHES = sa.select(past.c.number, past.c.crash).where(
    past.c.history == _HISTORY, past.c.number.in_(sa.bindparam("numbers", expanding=True))
)
_UNPOST = postings.delete().filter_by(
    history=_HISTORY, **{name: sa.bindparam(name) for name in ("term", "settled", "number")}
)


class SqlIndex:
    """For one transaction. A writer must hold the lock on the history's row."""

    def __init__(self, connection: sa.Connection, history: int, size: int) -> None:
        self._connection, self._history, self._size = connection, history, size
        self._dialect = connection.dialect.name

    def size(self) -> int:
        return self._size

    def frequencies(self, terms: Collection[str]) -> Mapping[str, int]:
        by_id = {_id(term): term for term in terms}
        query = sa.select(frequencies.c.term, frequencies.c.crashes).where(_among(self._dialect))
        rows = self._connection.execute(query, self._listed(by_id)).all()
        return {by_id[term]: count for term, count in rows}

    def postings(
        self, terms: Collection[str], *, before: int, settled: bool, limit: int
    ) -> Mapping[str, Sequence[int]]:
        by_id = {_id(term): term for term in terms}
        found: dict[str, list[int]] = {term: [] for term in terms}
        values = {"of": self._history, "before": before, "settled": settled}
        values |= {f"term{place}": term for place, term in enumerate(by_id)}
        rows = self._connection.execute(_newest(len(by_id), limit), values).all() if terms else ()
        for term, number in sorted(map(tuple, rows)):
            found[by_id[term]].append(number)
        return found

    def crashes(self, numbers: Collection[int]) -> Mapping[int, PastCrash]:
        rows = self._connection.execute(_CRASHES, {"of": self._history, "numbers": list(numbers)})
        stored = {row.number: row.crash for row in rows}
        # In the order asked for, so that ties fall as they do in the backtest.
        return {n: PastCrash.model_validate_json(stored[n]) for n in numbers if n in stored}

    def signature_digest(self, number: int) -> str | None:
        query = sa.select(past.c.signature_digest).filter_by(history=self._history, number=number)
        found: str | None = self._connection.scalar(query)
        return found

    def replace(self, number: int, new: PastCrash | None, signature_digest: str | None) -> None:
        """It writes only the terms that differ."""
        old, execute = self.crashes([number]).get(number), self._connection.execute
        key = {"history": self._history, "number": number}
        if new:
            answered, crash = bool(new.taught or new.answer), new.model_dump_json()
            row = {"crash": crash, "answered": answered, "signature_digest": signature_digest}
            upsert(self._connection, past, **key, **row)
        elif old:
            execute(past.delete().filter_by(**key))
        if grown := bool(new) - bool(old):
            self._size += grown
            execute(histories.update().filter_by(id=self._history).values(size=self._size))
        self._count(_terms(old), _terms(new))
        was, now = _postings(old), _postings(new)
        for statement, changed, where in (
            (_UNPOST, was - now, {"of": self._history, "number": number}),
            (postings.insert(), now - was, key),
        ):
            if changed:
                execute(statement, [where | {"term": t, "settled": s} for t, s in changed])

    def _count(self, was: set[int], now: set[int]) -> None:
        execute, among = self._connection.execute, _among(self._dialect)
        if added := now - was:
            execute(_count_in(self._dialect), self._listed(added))
        if gone := was - now:
            execute(
                frequencies.delete().where(among, frequencies.c.crashes <= 1), self._listed(gone)
            )
            fewer = frequencies.update().where(among).values(crashes=frequencies.c.crashes - 1)
            execute(fewer, self._listed(gone))

    def _listed(self, terms: Iterable[int]) -> dict[str, Any]:
        ids = sorted(terms)
        return {"of": self._history, "terms": json.dumps(ids) if self._dialect == "sqlite" else ids}


def _id(term: str) -> int:
    """Small, and of one size."""
    return int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest(), signed=True)


def _terms(crash: PastCrash | None) -> set[int]:
    return set(map(_id, crash.terms.all)) if crash else set()


def _postings(crash: PastCrash | None) -> set[tuple[int, bool]]:
    return {(_id(term), crash.settled) for term in crash.terms.keys} if crash else set()


def _given(dialect: str) -> sa.ColumnElement[int]:
    """A list as one parameter: thousands of them take longer to send than to look up."""
    if dialect == "sqlite":
        return sa.func.json_each(sa.bindparam("terms")).table_valued("value").c.value
    return sa.func.unnest(sa.bindparam("terms", type_=sa.ARRAY(sa.BigInteger))).column_valued()


@cache
def _among(dialect: str) -> sa.ColumnElement[bool]:
    return (frequencies.c.history == _HISTORY) & frequencies.c.term.in_(sa.select(_given(dialect)))


@cache
def _count_in(dialect: str) -> sa.Insert:
    # SQLite needs a WHERE to tell the upsert's ON from a join's.
    rows = sa.select(sa.cast(_HISTORY, sa.Integer), _given(dialect), sa.literal(1)).where(sa.true())
    insert = insert_for(dialect, frequencies)
    return insert.from_select(["history", "term", "crashes"], rows).on_conflict_do_update(
        index_elements=list(frequencies.primary_key), set_={"crashes": frequencies.c.crashes + 1}
    )


@cache
def _newest(terms: int, limit: int) -> sa.Executable:
    older = sa.select(postings.c.term, postings.c.number).where(
        postings.c.history == _HISTORY,
        postings.c.settled == sa.bindparam("settled"),
        postings.c.number < sa.bindparam("before"),
    )
    newest = older.order_by(postings.c.number.desc()).limit(sa.literal_column(str(limit)))
    each = (newest.where(postings.c.term == sa.bindparam(f"term{n}")) for n in range(terms))
    return sa.union_all(*(one.subquery().select() for one in each))
