"""What the tests of every game share: each game's adapter, and matches played at random.

A game's adapter is `tests/games/<name>/adapter.py`; docs/adding-a-game.md tells what it holds.
"""

from importlib import import_module
from random import Random

from app.engine.match import Deal, Match


def adapter(name):
    return import_module(f"tests.games.{name.replace('-', '_')}.adapter")


def random_match(game, options, players, seed):
    """Every position of a whole match of uniformly random moves."""
    rng = Random(seed)
    match = Match.begin(Deal(game, options, players, rng.randrange(players), rng.randbytes(32)))
    positions = [match]
    while match.to_act is not None:
        assert len(positions) < 5000, "the match does not end"
        match = match.play(rng.choice(game.legal_moves(match.state)))
        positions.append(match)
    return positions
