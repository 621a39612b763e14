"""The one door between a true match and a bot: only what a seat is shown passes through."""

from dataclasses import dataclass
from typing import Any

from app.engine.game import Sight
from app.engine.match import Match


@dataclass(frozen=True, slots=True, repr=False)
class Seen:
    """What one seat has seen of a match. It can be pickled and sent to a worker."""

    game: str
    version: int
    seat: int
    memory: Any


@dataclass(frozen=True, slots=True, repr=False)
class Witness:
    """Follows a match from one seat, so that each position is noticed once."""

    match: Match
    seen: Seen

    @staticmethod
    def of(match: Match, seat: int) -> "Witness":
        start = Match.begin(match.deal)
        return _noticing(start, seat, memory=None, own=False).following(match)

    def following(self, match: Match) -> "Witness":
        """Caught up with `match`; from the deal again if it took another course."""
        seat, noticed = self.seen.seat, len(self.match.moves)
        if match.deal != self.match.deal or match.moves[:noticed] != self.match.moves:
            return Witness.of(match, seat)
        witness = self
        for move in match.moves[noticed:]:
            own = witness.match.to_act == seat
            witness = _noticing(witness.match.play(move), seat, witness.seen.memory, own)
        return witness


def _noticing(match: Match, seat: int, memory: Any, own: bool) -> Witness:
    game = match.game
    sight = Sight(
        seat=seat,
        options=match.deal.options,
        to_act=match.to_act,
        table=game.table(match.state),
        hand=game.hand(match.state, seat),
        events=match.events,
        own_move=game.write_move(match.moves[-1]) if own else None,
    )
    return Witness(match, Seen(game.name, game.version, seat, game.notice(memory, sight)))
