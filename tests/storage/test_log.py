import asyncio
from functools import partial

import pytest
from sqlalchemy import text

from app.storage import log
from app.storage.database import Database
from app.storage.log import Row
from app.storage.writer import Writer

AWKWARD = '{"name":"\\"\'); DROP TABLE entries; -- Ёж 👨‍👩‍👧 %s :x \\\\u0000"}'


@pytest.fixture
def opened(database):
    with Database(database) as opened:
        yield opened


async def test_many_rooms_share_one_commit_and_read_back_as_written(opened):
    writer = Writer(opened)
    rows = [Row(f"{room:012}", 1, "opened", AWKWARD) for room in range(50)]
    assert await asyncio.gather(*map(writer.append, rows)) == [True] * 50
    assert (writer.commits, writer.entries) == (1, 50)
    assert await opened.read(partial(log.read, room=rows[7].room, first=1)) == [rows[7]]


async def test_a_row_that_loses_its_place_does_not_fail_the_others(opened):
    writer = Writer(opened)
    await asyncio.gather(*(writer.append(Row(room, 1, "opened", "{}")) for room in "abc"))
    batch = {
        Row("a", 1, "opened", '{"rival":true}'): False,
        Row("b", 1, "opened", "{}"): True,
        Row("c", 2, "moved", "{}"): True,
        Row("deleted", 9, "moved", "{}"): False,
    }
    assert await asyncio.gather(*map(writer.append, batch)) == list(batch.values())
    assert await opened.read(partial(log.read, room="a", first=1)) == [Row("a", 1, "opened", "{}")]
    assert not await opened.read(partial(log.read, room="deleted", first=1))


def test_commits_are_durable(opened):
    with opened.writer.connect() as connection:
        ask = connection.exec_driver_sql
        if opened.file:
            assert ask("PRAGMA journal_mode").scalar() == "wal"
            assert ask("PRAGMA synchronous").scalar() == 2
        else:
            assert ask("SHOW synchronous_commit").scalar() == "on"


def test_postgresql_plans_an_append_without_reading_the_whole_table(postgres):
    with Database(postgres.new_database()) as opened, opened.writer.connect() as connection:
        explain = text(f"EXPLAIN {log._APPEND_POSTGRESQL.text}")
        plan = "\n".join(connection.scalars(explain, {"rows": "[]", "at": 0}))
    assert "Index" in plan
    assert "Seq Scan" not in plan
