"""The `hard` bot: one search for every game, over the positions that a seat might be in.

Each candidate move is played out in the same guessed positions with the same luck, so that
the differences between them are the moves' own. The budget is spent in stages, and after
each the weaker half of the candidates drops out (sequential halving).
"""

from dataclasses import dataclass
from math import ceil, inf, log2
from random import Random
from time import monotonic
from typing import Any

from app.engine.game import AnyGame

# A playout cannot be interrupted, so the search stops short of its time.
_USABLE_TIME = 0.9
# With fewer guesses than this behind it, the search knows less than the game's own ranking.
_FEWEST_GUESSES = 4


@dataclass(frozen=True, slots=True)
class Budget:
    """The search ends at whichever runs out first. Bounded by playouts alone, it is repeatable."""

    seconds: float = inf
    playouts: float = inf


def search(game: AnyGame, memory: Any, rng: Random, budget: Budget) -> Any:
    """The move that did best for the seat to act, whose `memory` this is."""
    began, seconds = monotonic(), budget.seconds * _USABLE_TIME
    strategy = game.strategy
    moves = strategy.candidates(memory, rng)
    totals = dict.fromkeys(moves, 0.0)
    stages = ceil(log2(len(moves)))
    guesses = playouts = 0
    for stage in range(1, stages + 1):
        share = stage / stages
        while playouts + len(moves) <= budget.playouts * share:
            if monotonic() >= began + seconds * share:
                break
            state, luck = game.sample(memory, rng), rng.getrandbits(32)
            results = []
            for move in moves:
                if monotonic() >= began + seconds:
                    break
                results.append(strategy.playout(state, move, Random(luck)))
            else:
                for move, result in zip(moves, results, strict=True):
                    totals[move] += result
                guesses, playouts = guesses + 1, playouts + len(moves)
        if guesses >= _FEWEST_GUESSES:
            moves = sorted(moves, key=lambda move: -totals[move])
        moves = moves[: ceil(len(moves) / 2)]
    return moves[0]
