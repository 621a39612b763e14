from dataclasses import replace

import pytest

from app.engine.chance import SeededChance
from app.engine.match import Match
from app.engine.witness import Witness
from app.games import GAMES
from tests.games.adapters import random_match


@pytest.fixture(params=GAMES)
def positions(request):
    return random_match(GAMES[request.param], {}, players=2, seed=1)[:20]


def test_history_is_every_position_from_the_deal(positions):
    assert list(positions[-1].history()) == positions


def test_rewinding_gives_the_match_as_it_stood(positions):
    assert [positions[-1].rewound(moves) for moves in (0, 7, 19)] == [
        positions[moves] for moves in (0, 7, 19)
    ]


def test_a_move_played_again_after_a_takeback_has_the_same_luck(positions):
    assert positions[-1].rewound(18).play(positions[-1].moves[-1]) == positions[-1]


def test_printing_a_match_shows_no_secret(positions):
    match = positions[-1]
    witness = Witness.of(match, 0)
    printed = repr([match, match.deal, witness, witness.seen, SeededChance(match.deal.seed)])
    for secret in (match.deal.seed, match.state, witness.seen.memory):
        assert repr(secret) not in printed


def test_a_witness_sees_the_same_in_steps_as_at_once(positions):
    witness = Witness.of(positions[0], 1)
    for match in [*positions[::3], positions[-1], positions[-1]]:
        witness = witness.following(match)
    assert witness.seen == Witness.of(positions[-1], 1).seen != Witness.of(positions[0], 1).seen


def test_a_witness_forgets_a_course_that_was_taken_back(positions):
    witness, earlier = Witness.of(positions[-1], 0), positions[0]
    assert witness.following(earlier) == Witness.of(earlier, 0)
    other = next(m for m in earlier.game.legal_moves(earlier.state) if m != positions[1].moves[0])
    turned = earlier.play(other)
    assert Witness.of(positions[1], 0).following(turned) == Witness.of(turned, 0)


def test_a_witness_starts_afresh_for_another_deal(positions):
    rematch = Match.begin(replace(positions[0].deal, seed=bytes(32)))
    assert Witness.of(positions[0], 0).following(rematch) == Witness.of(rematch, 0)
