"""Turns a database URL into SQLAlchemy engines that keep what they are given."""

import re
import sqlite3
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.storage.errors import CannotOpen

if TYPE_CHECKING:
    import psycopg

_POSTGRES_DEFAULTS = {
    "application_name": "polyanka",
    "connect_timeout": "4",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_FORMS = "use sqlite:///path/to/file or postgresql://user:password@host/name"
_PARAMETER_WITH_AT = re.compile(r"[?&](?:user|host|pass\w+|ssl\w+|options|application_name)=")
_CREDENTIALS = re.compile(r"[\w+]+://(?:[^:/]*(?::(?P<password>[^@]*(?:@[^@/?]*)*))?@)?[^@]*")


def read_url(text: str) -> URL:
    try:
        url = make_url(text if text.lower().startswith("sqlite") else _escape_password(text))
    except (ArgumentError, ValueError):
        raise CannotOpen(f"the database setting is not a URL: {_FORMS}") from None
    backend = url.get_backend_name().lower()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query=_POSTGRES_DEFAULTS | dict(url.query))
    if backend != "sqlite":
        raise CannotOpen(f"{backend} databases are not supported: {_FORMS}")
    if not url.database or url.database == ":memory:":
        raise CannotOpen(f"a database in memory would lose its moves: {_FORMS}")
    return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))


def _escape_password(text: str) -> str:
    """SQLAlchemy ends a password at its first @, and messages would quote the rest as a host."""
    parameter = _PARAMETER_WITH_AT.search(text)
    end = parameter.start() if parameter else len(text)
    address, query = text[:end], text[end:].replace("@", "%40")
    found = _CREDENTIALS.fullmatch(address)
    if "@" in address and not found:
        raise CannotOpen(
            f"the database setting can be read in more than one way: {_FORMS}, "
            "and within each part write @ as %40, / as %2F and ? as %3F"
        )
    if found and (password := found["password"]):
        start, end = found.span("password")
        address = address[:start] + password.replace("@", "%40") + address[end:]
    return address + query


def read_only_uri(file: Path) -> str:
    """Unlike `Path.as_uri`, it makes no host of a Windows share's name, which SQLite refuses."""
    return f"file:{quote(bytes(file), safe='')}?mode=ro"


def file_of(url: URL) -> Path | None:
    """The SQLite file, or None for PostgreSQL."""
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def describe(url: URL) -> str:
    """The database's name for a message, without its password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}).render_as_string())


def connect(url: URL, *, connections: int, writes: bool) -> Engine:
    """An engine on which each statement commits by itself. See `transaction` for more than one."""
    file = file_of(url)
    if file and not writes:
        url = url.set(database=read_only_uri(file), query={"uri": "true"})
    try:
        engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=connections,
            max_overflow=0,
            pool_reset_on_return=None,
        )
    except ImportError:
        raise CannotOpen("PostgreSQL's client library, libpq, is not installed") from None
    if file:
        event.listen(engine, "connect", _sync_every_commit if writes else _keep_few_pages)
        event.listen(engine, "connect", _read_past_damaged_text)
    else:
        event.listen(engine, "connect", _prepare_nothing_through_a_pooler)
    return engine


def _prepare_nothing_through_a_pooler(connection: "psycopg.Connection", _record: object) -> None:
    """A pooler such as PgBouncer may send each statement to a backend that has not prepared it.

    It shows by the process id that it makes up for its client. A direct connection keeps its
    prepared statements, which about halve a move's latency.
    """
    backend = connection.execute("SELECT pg_backend_pid()").fetchone()
    if backend != (connection.info.backend_pid,):
        connection.prepare_threshold = None


def _read_past_damaged_text(connection: sqlite3.Connection, _record: object) -> None:
    """One damaged byte would otherwise look like an outage, with an error that quotes its row."""
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _sync_every_commit(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def _keep_few_pages(connection: sqlite3.Connection, _record: object) -> None:
    """A reader's cache is void after every commit, so the usual 2 MB would only lie there."""
    connection.execute("PRAGMA cache_size = -256")
