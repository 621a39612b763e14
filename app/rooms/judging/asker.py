"""Who sent a command and in what circumstances, with the checks that many judges share."""

from collections.abc import Set
from math import inf
from typing import NamedTuple

from app.protocol.refusals import Refusal
from app.rooms.absence import away
from app.rooms.people import Device, Player
from app.rooms.room import CurrentMatch, Room


class Asker(NamedTuple):
    room: Room
    token_hash: str | None
    """None for a watcher. Commands go by token, not id, since a token may end while one waits."""
    online: Set[int]
    max_entries: int | None = None
    now: float = 0
    patience: float = inf
    """The seconds for which a slow room waits before its offline people count as away."""

    @property
    def away(self) -> frozenset[int]:
        return away(self.room, self.online, self.now, self.patience)

    def person(self) -> Player:
        """The sender, whether seated or on the bench."""
        player = self.room.gathering.holder(self.token_hash)
        if player is None:
            raise Refusal("not_seated", "only someone who belongs to this room can do this")
        return player

    def device(self) -> Device:
        device = self.person().device(self.token_hash)
        assert device is not None
        return device

    def seated(self) -> Player:
        setup = self.room.gathering
        player = setup.holder(self.token_hash)
        if player is None or (setup.bench and player in setup.bench):
            raise Refusal("not_seated", "only a seated player can do this")
        return player

    def host(self) -> Player:
        """The sender, if they are the host or may act for one who is away."""
        setup = self.room.gathering
        hosts = {setup.host, setup.table_host} - {None}
        if self.person().id in hosts:
            return self.person()
        # With a bot in every seat, the bench would otherwise have nobody to free one for it.
        shut_out = setup.table_host is None and setup.is_full
        player = self.person() if shut_out else self.seated()
        if not hosts <= self.away:
            raise Refusal("not_host", "only the host can do this, unless they are away")
        return player

    def at_step(self, step: int) -> CurrentMatch:
        current = self.room.playing
        if current is None:
            raise Refusal("not_playing", "no match is being played")
        if step != self.room.step:
            raise Refusal("stale", f"the position is at step {self.room.step}, not {step}")
        return current

    def on_turn(self, player: Player, step: int) -> CurrentMatch:
        current = self.at_step(step)
        if self.room.to_act is not player:
            raise Refusal("not_your_turn", f"it is the turn of seat {current.match.to_act}")
        return current

    def between_matches(self) -> None:
        if self.room.playing:
            raise Refusal("already_started", "a match is being played")

    def with_room_in_the_log(self, times: int = 1) -> None:
        """Refuses once the log is `times` as long as its limit."""
        if self.max_entries is not None and self.room.version >= times * self.max_entries:
            limit = f"{self.max_entries} entries (entries_per_room)"
            raise Refusal("slow_down", f"this room has reached its {limit}; make a new one")
