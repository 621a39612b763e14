"""The tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, text

FORMAT = "0001"
"""The newest migration. Knowing it spares an ordinary start from importing Alembic."""

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("room", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("openings", "at", sqlite_where=text("version = 1"), postgresql_where=text("version = 1")),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("room", Text, primary_key=True),
    Column("commitment", Text, primary_key=True),
    Column("done", Integer, nullable=False),
    Column("points", Text),
    Column("at", BigInteger, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("players", Text, nullable=False),
)

LASTING = (entries, reviews)
"""What a backup holds. The other tables only describe running processes."""
