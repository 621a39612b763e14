"""Reading a database as it stands at one moment, beside any server that is writing it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import groupby
from operator import attrgetter

from sqlalchemy import URL, Connection, Row, func, select, text
from sqlalchemy.exc import SQLAlchemyError

from app.storage import engines, log
from app.storage.errors import CannotOpen, cause
from app.storage.migrate import stored_format
from app.storage.tables import FORMAT, entries

FAILURES = (OSError, SQLAlchemyError, sqlite3.Error)


@contextmanager
def snapshot(url: URL) -> Iterator[Connection]:
    """Takes no lock and changes nothing. The database may be of an earlier format."""
    file = engines.file_of(url)
    engine = engines.connect(url, connections=1, writes=False)
    with ExitStack() as opened:
        opened.callback(engine.dispose)
        try:
            if file and not file.is_file():
                raise CannotOpen("there is no such file")
            connection = opened.enter_context(engine.connect())
            how = "" if file else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
            connection.exec_driver_sql(f"BEGIN{how}")
            # This first read is what fixes the moment.
            if stored_format(connection) is None:
                raise CannotOpen("it holds no Polyanka data")
            # SQLite would fill the rest of the last page with zeros, and might not notice.
            if file and file.stat().st_size % connection.scalar(text("PRAGMA page_size")):
                raise CannotOpen("the file is cut off")
        except (CannotOpen, *FAILURES) as error:
            raise CannotOpen(f"cannot read {engines.describe(url)}: {cause(error)}") from None
        yield connection


def require_current_format(connection: Connection) -> None:
    if stored_format(connection) != FORMAT:
        raise CannotOpen("the database is from an earlier release; start the server once first")


def count_rooms(connection: Connection) -> int:
    return connection.scalar(select(func.count(entries.c.room.distinct()))) or 0


def latest_rooms(connection: Connection, limit: int) -> Sequence[Row[str, int]]:
    """Rooms with the time of their last change, the most recent first."""
    changed = func.max(entries.c.at)
    query = select(entries.c.room, changed).group_by(entries.c.room)
    return connection.execute(query.order_by(changed.desc(), entries.c.room).limit(limit)).all()


def room_logs(connection: Connection) -> Iterator[tuple[str, Iterator[log.Row]]]:
    """Every room of a SQLite file with its entries, which are read as they are asked for."""
    query = select(*(entries.c[name] for name in log.Row._fields))
    rows = connection.execute(query.order_by(entries.c.room, entries.c.version))
    return groupby(map(log.Row._make, rows), key=attrgetter("room"))
