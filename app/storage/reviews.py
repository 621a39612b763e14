"""Reviews of finished matches, and how far each has got."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from app.storage.tables import reviews


class Progress(NamedTuple):
    done: int
    points: str | None
    """JSON, once the review is complete."""
    at: int


_SAVE = text("""
    INSERT INTO reviews (room, commitment, done, points, at)
    SELECT room, :commitment, :done, :points, :at FROM entries WHERE room = :room AND version = 1
    ON CONFLICT (room, commitment) DO UPDATE
    SET done = excluded.done, points = excluded.points, at = excluded.at
    WHERE reviews.points IS NULL
""")


def read(connection: Connection, room: str, commitment: str) -> Progress | None:
    query = select(reviews.c.done, reviews.c.points, reviews.c.at)
    found = connection.execute(query.filter_by(room=room, commitment=commitment)).first()
    return Progress(*found) if found else None


def save(connection: Connection, room: str, commitment: str, done: int, points: str | None) -> None:
    """A complete review is never overwritten, and none is kept for a deleted room."""
    values = {"room": room, "commitment": commitment, "done": done, "points": points}
    connection.execute(_SAVE, values | {"at": int(time.time())})
