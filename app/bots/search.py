"""The `hard` bot: one search for every game, over the positions that a seat might be in.

Each candidate move is played out in the same guessed positions with the same luck, so that
the differences between them are the moves' own. The budget is spent in stages, and after
each the weaker half of the candidates drops out (sequential halving). A move that is clearly
behind drops out sooner, so an obvious choice costs little.
"""

from dataclasses import dataclass
from math import ceil, fsum, inf, log2, sqrt
from operator import sub
from random import Random
from time import monotonic
from typing import Any, TypeAlias

from app.engine.game import AnyGame

# A playout cannot be interrupted, so the search stops short of its time.
_USABLE_TIME = 0.9
# With fewer guesses than this behind it, the search knows less than the game's own ranking.
_FEWEST_GUESSES = 4
# After how many guesses to look for moves that are clearly behind, and by how many standard errors.
_CHECKS = frozenset(round(24 * 1.4**check) for check in range(30))
_CLEARLY = 2.5

_Results: TypeAlias = dict[Any, list[float]]
"""For each move still in the running, its result in each guess so far."""


@dataclass(frozen=True, slots=True)
class Budget:
    """The search ends at whichever runs out first. Bounded by playouts alone, it is repeatable."""

    seconds: float = inf
    playouts: float = inf


def search(game: AnyGame, memory: Any, rng: Random, budget: Budget) -> Any:
    """The move that did best for the seat to act, whose `memory` this is."""
    began, seconds = monotonic(), budget.seconds * _USABLE_TIME
    results: _Results = {move: [] for move in game.strategy.candidates(memory, rng)}
    guesses = playouts = 0
    spent = 0.0
    while len(results) > 1:
        stages = _stages(results)
        until = spent + (1 - spent) / stages
        while (
            _stages(results) == stages
            and playouts + len(results) <= budget.playouts * until
            and monotonic() < began + seconds * until
            and _try_a_guess(game, memory, rng, results, deadline=began + seconds)
        ):
            guesses, playouts = guesses + 1, playouts + len(results)
            if guesses in _CHECKS:
                results = _contenders(results)
        if _stages(results) == stages:
            spent = until
            moves = _best_first(results) if guesses >= _FEWEST_GUESSES else list(results)
            results = {move: results[move] for move in moves[: ceil(len(moves) / 2)]}
    return next(iter(results))


def _stages(results: _Results) -> int:
    """How many halvings are left before one move remains."""
    return ceil(log2(len(results)))


def _try_a_guess(
    game: AnyGame, memory: Any, rng: Random, results: _Results, deadline: float
) -> bool:
    """Adds a result for every move; or, if time runs out, for none."""
    state, luck = game.sample(memory, rng), rng.getrandbits(32)
    new = []
    for move in results:
        if monotonic() >= deadline:
            return False
        new.append(game.strategy.playout(state, move, Random(luck)))
    for so_far, result in zip(results.values(), new, strict=True):
        so_far.append(result)
    return True


def _best_first(results: _Results) -> list[Any]:
    return sorted(results, key=lambda move: -fsum(results[move]))


def _contenders(results: _Results) -> _Results:
    leader = results[_best_first(results)[0]]
    return {move: own for move, own in results.items() if not _clearly_behind(own, leader)}


def _clearly_behind(own: list[float], leader: list[float]) -> bool:
    gaps = list(map(sub, leader, own))
    mean = fsum(gaps) / len(gaps)
    error = sqrt(fsum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
    return mean > _CLEARLY * error
