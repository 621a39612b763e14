"""A guess must agree with the whole round so far, not only with the table as it lies."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from app.engine.witness import Witness
from app.games.rabbit_chase.meadow import INDEX
from app.games.rabbit_chase.state import Forfeit, Hop
from tests.games.adapters import random_match
from tests.games.rabbit_chase.diagrams import GAME, landings


@pytest.fixture(scope="module", params=[2, 3, 4])
def turns(request):
    """Each turn within a round: the state before it, the move, and seat 0's guess after it."""
    rng, turns = Random(0), []
    for deck in ["one-way", "two-way"]:
        positions = random_match(GAME, {"goal": 20, "deck": deck}, request.param, seed=2)
        witness = Witness.of(positions[0], 0)
        for before, after in pairwise(positions):
            witness = witness.following(after)
            if before.state.round == after.state.round:
                turns.append((before.state, after.moves[-1], GAME.sample(witness.seen.memory, rng)))
    return turns


def test_a_meadow_card_once_turned_is_remembered(turns):
    hidden_again, under = 0, {}
    for before, move, guess in turns:
        if not (before.discards or before.reshuffles):
            under = {}
        if isinstance(move, Hop):
            under[INDEX[before.rabbit]] = before.meadow.up[INDEX[before.rabbit]]
        assert {at: guess.meadow.down[at] for at in under} == under
        hidden_again += any(side.isupper() for side in under.values())
    assert hidden_again


def test_a_player_who_forfeited_held_nothing_playable(turns):
    stuck = [(b, m, g) for b, m, g in turns if isinstance(m, Forfeit) and not m.swap and b.turn]
    assert stuck
    for before, _, guess in stuck:
        assert not landings(before._replace(hands=guess.hands))


def test_a_reshuffled_deck_holds_only_the_discards(turns):
    reshuffles = [(b, m, g) for b, m, g in turns if g.reshuffles > b.reshuffles]
    assert reshuffles
    for before, move, guess in reshuffles:
        played = (before.hands[before.turn][move.card],) if isinstance(move, Hop) else ()
        assert Counter(guess.deck) <= Counter(before.discards + played)


def test_guesses_range_over_every_card_that_the_seat_does_not_hold():
    start, rng = random_match(GAME, {}, 2, seed=3)[0], Random(0)
    memory = Witness.of(start, 0).seen.memory
    guesses = [GAME.sample(memory, rng) for _ in range(300)]
    unseen = {*start.state.deck, *start.state.hands[1]}
    assert {card for guess in guesses for card in guess.hands[1]} == unseen
    assert {guess.deck[0] for guess in guesses} == unseen
    grass = start.state.meadow.up.index("g")
    assert {guess.meadow.down[grass] for guess in guesses} == set("FCG")
