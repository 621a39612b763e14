"""Reading a room from the database, in steps short enough not to hold up the other tables."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from app.rooms.checkpoint import layout, read_checkpoint
from app.rooms.fold import Damaged, fold_rows
from app.rooms.room import Room
from app.storage import caches, log
from app.storage.database import Database

_log = logging.getLogger("polyanka")

FOLDED_AT_ONCE = 100
"""Entries folded between one turn of the event loop and the next."""
_READ_AT_ONCE = 1000


async def load(database: Database, room_id: str) -> tuple[Room | None, int]:
    """The room, and the version of the checkpoint that it came from, or 0. Raises `Damaged`."""
    saved, rows = await database.read(
        partial(caches.checkpoint_and_tail, room=room_id, layout=layout(), most=_READ_AT_ONCE)
    )
    if saved is None:
        return await fold_to_the_end(database, None, rows), 0
    try:
        start = read_checkpoint(saved)
        return await fold_to_the_end(database, start, rows), start.version
    except Damaged as damage:
        # Even an entry that does not fold may be the checkpoint's fault. The log alone can tell.
        _log.warning("room %s is read without its checkpoint: %s", room_id, damage)
    return await load_whole(database, room_id), 0


async def load_whole(database: Database, room_id: str) -> Room | None:
    """From the first entry, so with every match in its `chapters`."""
    return await fold_to_the_end(database, None, await read_from(database, room_id, 1))


async def read_from(database: Database, room_id: str, first: int) -> list[log.StampedRow]:
    return await database.read(
        partial(log.read_stamped, room=room_id, first=first, most=_READ_AT_ONCE)
    )


async def fold_to_the_end(
    database: Database, room: Room | None, rows: Sequence[log.AnyRow]
) -> Room | None:
    """Folds the rows of one read, and reads on for as long as reads come back full."""
    while (room := await fold_in_steps(room, rows)) and len(rows) >= _READ_AT_ONCE - 1:
        rows = await read_from(database, room.id, room.version + 1)
    return room


async def fold_in_steps(room: Room | None, rows: Sequence[log.AnyRow]) -> Room | None:
    for start in range(0, len(rows), FOLDED_AT_ONCE):
        if start:
            await asyncio.sleep(0)
        room = fold_rows(room, rows[start : start + FOLDED_AT_ONCE])
    return room
