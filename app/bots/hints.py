"""A hint is the `hard` bot's move for a person's seat, with a reason."""

from random import Random

from app.bots.levels import decide
from app.bots.search import Budget
from app.engine.game import Wire
from app.engine.witness import Seen
from app.games import rules


def hint(seen: Seen, seed: int, seconds: float) -> Wire:
    """`{"move", "reason"}` for the seat to act. With `seconds` at 0 there is no search."""
    game = rules(seen.game, seen.version)
    move = decide(game, seen.memory, "hard", Random(seed), Budget(seconds))
    reason = game.strategy.explain(seen.memory, move)
    return {"move": game.write_move(move), "reason": reason}
