"""Much in the database: many stored rooms, and a room with many matches behind it."""

import time
from collections.abc import Iterable
from statistics import median

from sqlalchemy import create_engine, text
from websockets.sync.client import connect

from benchmarks.growth.case import LONGEST_PLAY, Rows, sizes
from benchmarks.rig.load import load_on
from benchmarks.rig.servers import LOOPBACK, Server, polyanka, sqlite_database

FIRST_COPY = 10**11
STARTS = 3
OPENED = 20
A_MONTH = 30 * 24 * 3600

# Dated back, so that the sweep for unused rooms has all of them to look at.
_COPY = text("""
    WITH RECURSIVE copies(number) AS (
        SELECT :first UNION ALL SELECT number + 1 FROM copies WHERE number < :last)
    INSERT INTO entries (room, version, kind, body, at)
    SELECT number, version, kind, body, at - :age FROM copies CROSS JOIN entries WHERE room = :room
""")


def stored_rooms(scale: float) -> Rows:
    """Every room holds a finished match."""
    with sqlite_database() as database:
        room, stored = _played_room(database, matches=1), 0
        for count in sizes(10_000, scale):
            _copy(database, room, range(FIRST_COPY + stored, FIRST_COPY + count))
            stored = count
            ready = []
            for _ in range(STARTS):
                with polyanka(database) as server:
                    ready.append(server.ready_seconds)
                    opening = _opening_ms(server, range(0, count, max(1, count // OPENED)))
            yield f"{count:,} rooms", {"s to start": median(ready), "ms to open one": opening}


def long_rooms(scale: float) -> Rows:
    """The first `hello` of a room that is not in memory."""
    for matches in sizes(10, scale):
        with sqlite_database() as database:
            _copy(database, _played_room(database, matches), range(FIRST_COPY, FIRST_COPY + OPENED))
            with polyanka(database) as server:
                yield f"{matches} matches", {"ms to load": _opening_ms(server, range(OPENED))}


def _played_room(database: str, matches: int) -> str:
    with polyanka(database) as server, load_on(server) as load:
        [room] = load.open(1)
        if load.play(LONGEST_PLAY, matches=matches).matches < matches:
            raise RuntimeError(f"{matches} matches took more than {LONGEST_PLAY} s")
    return room


def _copy(database: str, room: str, numbers: range) -> None:
    engine = create_engine(database)
    with engine.begin() as connection:
        bounds = {"first": numbers[0], "last": numbers[-1]}
        connection.execute(_COPY, {"room": room, "age": A_MONTH, **bounds})
    engine.dispose()


def _opening_ms(server: Server, copies: Iterable[int]) -> float:
    """From a watcher's `hello` to the state: the median over the rooms."""
    times = []
    for copy in copies:
        url = f"ws://{LOOPBACK}:{server.port}/api/rooms/{FIRST_COPY + copy}/socket"
        with connect(url, proxy=None) as socket:
            began = time.perf_counter()
            socket.send('{"type":"hello"}')
            answer = socket.recv(LONGEST_PLAY)
            times.append(1000 * (time.perf_counter() - began))
        if '"playing"' not in str(answer):
            raise RuntimeError(f"a stored room did not open: {answer!r}")
    return median(times)
