"""Bots against each other, to measure their strength."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any, Literal, TypeAlias, cast

from app.bots.levels import Level, decide
from app.bots.search import Budget, search
from app.engine.chance import SEED_BYTES
from app.engine.game import AnyGame, Wire
from app.engine.match import Deal, Match
from app.engine.witness import Witness

Contestant: TypeAlias = Level | Literal["random", "all-seeing"]
"""The last two are yardsticks, never seated in a room: no skill at all, and no secrets at all."""

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Contest:
    game: AnyGame
    options: Wire
    lineup: Sequence[Contestant]
    budget: Budget
    seed: int

    def wins(self, matches: int) -> Iterator[list[float]]:
        """Each match's win, in the order of `lineup`. A tie is shared, and the seats rotate."""
        players = len(self.lineup)
        for number in range(matches):
            seats = [(place + number) % players for place in range(players)]
            winners = self._winners(dict(zip(seats, self.lineup, strict=True)), number)
            yield [(seat in winners) / len(winners) for seat in seats]

    def _winners(self, seated: dict[int, Contestant], number: int) -> Sequence[int]:
        seed = Random(f"deal {self.seed} {number}").randbytes(SEED_BYTES)
        rng = Random(f"play {self.seed} {number}")
        match = Match.begin(Deal(self.game, self.options, len(seated), 0, seed))
        witnesses = {seat: Witness.of(match, seat) for seat in seated}
        while (seat := match.to_act) is not None:
            witnesses[seat] = witnesses[seat].following(match)
            match = match.play(self._move(seated[seat], witnesses[seat], rng))
        assert match.outcome is not None
        return match.outcome.winners

    def _move(self, contestant: Contestant, witness: Witness, rng: Random) -> Any:
        state, memory = witness.match.state, witness.seen.memory
        if contestant == "random":
            return rng.choice(self.game.legal_moves(state))
        if contestant == "all-seeing":
            return search(cast(AnyGame, _NoSecrets(self.game, state)), memory, rng, self.budget)
        return decide(self.game, memory, contestant, rng, self.budget)


class _NoSecrets:
    """A game in which every guess is the true position."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        self.strategy = game.strategy
        self._state = state

    def sample(self, memory: Any, rng: Random) -> Any:
        return self._state


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of matches won."""
    square = _Z_95**2
    centre = (wins + square / 2) / (matches + square)
    reach = _Z_95 * sqrt(wins * (matches - wins) / matches + square / 4) / (matches + square)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)
