"""The sockets of one room on this process, and showing each of them the room."""

from collections.abc import Set
from typing import NamedTuple, Protocol

import orjson

from app.protocol.refusals import Refusal
from app.rooms import view
from app.rooms.room import Gathering, Room


class Viewer(Protocol):
    """One socket. None of these calls waits."""

    def show(self, common: bytes, own: bytes) -> None:
        """Sends the `state` frame made of these two parts, or keeps it if the socket lags."""

    def dismiss(self, refusal: Refusal) -> None:
        """Closes the socket for good, and says why."""

    def supersede(self) -> None:
        """Closes the socket because its player has opened too many newer ones."""


class Ticket(NamedTuple):
    player: int | None
    token_hash: str | None


WATCHER = Ticket(None, None)
BAD_TOKEN = "this token opens no seat here: it is wrong, or its player has left or moved the seat"


class Audience:
    def __init__(self) -> None:
        self.tickets: dict[Viewer, Ticket] = {}
        """Oldest first."""
        self.here: frozenset[int] = frozenset()
        self.elsewhere: frozenset[int] = frozenset()
        self.online: frozenset[int] = frozenset()
        # Moves leave the gathering as it is, so its JSON is kept from frame to frame.
        self._described: tuple[Gathering, Set[int], bytes] | None = None

    def holding(self, ticket: Ticket) -> list[Viewer]:
        return [viewer for viewer, held in self.tickets.items() if held == ticket]

    def add(self, viewer: Viewer, ticket: Ticket) -> None:
        self.tickets[viewer] = ticket
        self._count()

    def discard(self, viewer: Viewer) -> None:
        if self.tickets.pop(viewer, None):
            self._count()

    def hear(self, elsewhere: frozenset[int]) -> None:
        self.elsewhere = elsewhere
        self._count()

    def dismiss_all(self, refusal: Refusal) -> None:
        for viewer in list(self.tickets):
            self.discard(viewer)
            viewer.dismiss(refusal)

    def dismiss_unseated(self, gathering: Gathering) -> None:
        """Before any frame goes out, so a token that has lapsed never sees the hand again."""
        for viewer, ticket in list(self.tickets.items()):
            holder = gathering.holder(ticket.token_hash)
            if ticket.player != (holder.id if holder else None):
                self.discard(viewer)
                viewer.dismiss(Refusal("bad_token", BAD_TOKEN))

    def show(self, room: Room, only: Viewer | None = None) -> None:
        if not self.tickets:
            return
        common = view.common_part(room, self._room_json(room))
        own: dict[int | None, bytes] = {}
        for viewer in (only,) if only else self.tickets:
            player = self.tickets[viewer].player
            if player not in own:
                own[player] = view.own_part(room, room.gathering.seat_of(player))
            viewer.show(common, own[player])

    def _room_json(self, room: Room) -> bytes:
        kept = self._described
        if kept is None or kept[0] is not room.gathering or kept[1] is not self.online:
            described = orjson.dumps(view.room_view(room.id, room.gathering, self.online))
            kept = self._described = room.gathering, self.online, described
        return kept[2]

    def _count(self) -> None:
        self.here = frozenset(t.player for t in self.tickets.values() if t.player is not None)
        if (online := self.here | self.elsewhere) != self.online:
            self.online = online
