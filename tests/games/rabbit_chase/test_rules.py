from collections import Counter

import pytest

from app.engine.game import BadOptions, MalformedMove, Outcome
from app.games.rabbit_chase.box import DECKS, Options
from app.games.rabbit_chase.state import Forfeit, Hop
from tests.games.rabbit_chase.adapter import census
from tests.games.rabbit_chase.diagrams import (
    CHANCE,
    GAME,
    OPEN,
    TRAPPED,
    cards,
    landings,
    play,
    position,
)

EXAMPLE = """
    g  g  c  g  g
    g  g  F  g  g
    g  F [c] g  g
    g  g  G  g  g
    C  g  g  g  g"""
EVERY_SIDE = ["south", "west", "north", "east"]


@pytest.mark.parametrize(
    ("side", "card", "places"),
    [
        ("south", "right 2", {(4, 2)}),
        ("north", "left 1", {(3, 2)}),
        ("west", "right 2", {(2, 4)}),
        pytest.param("east", "right 2", set(), id="over a fox"),
        pytest.param("south", "left 1", set(), id="onto a fox"),
        pytest.param("south", "right 3", set(), id="off the meadow"),
        *[(side, "four 2", {(4, 2), (2, 4)}) for side in EVERY_SIDE],
        *[(side, "carrot", {(2, 0), (0, 4)}) for side in EVERY_SIDE],
    ],
)
def test_the_examples_of_the_rules(side, card, places):
    assert landings(position(EXAMPLE, card, side)) == places


def test_only_the_card_that_charlie_left_turns_over():
    after, _ = play(position(EXAMPLE, "right 2"), Hop(0, (4, 2)))
    assert after.rabbit == (4, 2)
    assert GAME.table(after)["meadow"] == ["ggcgg", "ggFgg", "gFFgg", "ggGgg", "Cgggg"]
    assert (after.meadow.foxes, after.meadow.carrots) == (
        {(2, 1), (1, 2), (2, 2)},
        ((2, 0), (0, 4)),
    )


def test_a_light_card_turns_back_to_dark():
    after, _ = play(position(OPEN.replace("[g]", "[C]"), "right 1"), Hop(0, (3, 2)))
    assert GAME.table(after)["meadow"] == ["ggggg"] * 5


@pytest.mark.parametrize(
    ("side", "places"),
    [
        ("south", [(2, 1), (3, 2), (2, 3), (1, 2)]),
        ("west", [(3, 2), (2, 3), (1, 2), (2, 1)]),
        ("north", [(2, 3), (1, 2), (2, 1), (3, 2)]),
        ("east", [(1, 2), (2, 1), (3, 2), (2, 3)]),
    ],
)
def test_arrows_are_read_from_the_players_own_side(side, places):
    for arrow, place in zip(["forward", "right", "back", "left"], places, strict=True):
        assert landings(position(OPEN, f"{arrow} 1", side)) == {place}


def test_a_two_way_card_goes_either_way():
    assert landings(position(OPEN, "right/left 2")) == {(0, 2), (4, 2)}
    assert landings(position(EXAMPLE, "right/left 2")) == {(4, 2)}


def test_a_carrot_needs_another_carrot_showing():
    assert landings(position(OPEN.replace("[g]", "[c]"), "carrot")) == set()


def test_whoever_can_hop_may_not_forfeit():
    assert GAME.legal_moves(position(EXAMPLE, "left 1, right 1, right 3")) == [Hop(1, (3, 2))]


def test_the_drawn_card_takes_the_played_ones_place_and_play_goes_clockwise():
    after, _ = play(position(OPEN, "back 3, right 1, carrot", "east"), Hop(1, (2, 1)))
    assert after.hands[3] == cards("back 3, left 1, carrot")
    assert (after.discards, after.deck) == (cards("right 1"), cards("left 2, left 3"))
    assert GAME.to_act(after) == 0


def test_a_forfeit_is_any_card_with_any_set_of_the_others():
    moves = GAME.legal_moves(position(TRAPPED, "four 1, four 2, carrot"))
    assert [(move.card, move.swap) for move in moves] == [
        *[(0, swap) for swap in [(), (1,), (2,), (1, 2)]],
        *[(1, swap) for swap in [(), (0,), (2,), (0, 2)]],
        *[(2, swap) for swap in [(), (0,), (1,), (0, 1)]],
    ]


def test_a_forfeit_shrinks_the_hand_and_swapped_cards_stay_out():
    before = position(TRAPPED, "four 1, four 2, carrot")
    after, _ = play(before, Forfeit(0, (2,)))
    assert after.hands[0] == cards("four 2, left 1")
    assert (after.face_down[0], after.discards) == (cards("four 1, carrot"), ())
    assert (after.meadow, after.rabbit, after.turn) == (before.meadow, before.rabbit, 1)


def test_an_empty_deck_is_made_anew_with_the_card_just_played():
    after, _ = play(position(OPEN, "right 1", deck=(), discards=cards("carrot")), Hop(0, (3, 2)))
    assert Counter(after.hands[0] + after.deck) == Counter(cards("carrot, right 1"))
    assert after.discards == ()


def test_the_discards_stay_until_a_card_must_be_drawn():
    after, _ = play(position(OPEN, "right 1", deck=cards("carrot")), Hop(0, (3, 2)))
    assert (after.deck, after.discards) == ((), cards("right 1"))


def test_a_swap_draws_the_last_card_before_the_new_deck():
    state = position(TRAPPED, "four 1, four 2, four 3", deck=cards("left 1"))
    after, _ = play(state._replace(discards=cards("carrot, carrot")), Forfeit(1, (0, 2)))
    assert (after.hands[0], after.deck) == (cards("left 1, carrot"), cards("carrot"))


def last_card(track):
    hands = (cards("left 1"), cards("left 1, left 2, left 3"), cards("carrot"))
    return position(TRAPPED, "", "north", players=3, hands=hands, track=track)


def test_the_example_of_the_games_end():
    before = last_card(track=(7, 6, 7))
    after, _ = play(before, Forfeit(0, ()))
    assert GAME.outcome(after) == Outcome(winners=(1,), scores=(8, 9, 7))
    assert GAME.to_act(after) is None
    assert (after.meadow, GAME.table(after)["hands"]) == (before.meadow, [1, 3, 0])


def test_players_who_tie_for_furthest_all_win():
    after, _ = play(last_card(track=(7, 5, 0)), Forfeit(0, ()))
    assert GAME.outcome(after) == Outcome(winners=(0, 1), scores=(8, 8, 0))


def test_whoever_ran_out_starts_a_fresh_round():
    after, _ = play(last_card(track=(6, 4, 7)), Forfeit(0, ()))
    table = GAME.table(after)
    assert (table["round"], table["track"], GAME.to_act(after)) == (2, (7, 7, 7), 2)
    assert (table["hands"], table["face_down"], table["deck"]) == ([3] * 3, [0] * 3, 18)
    assert table["rabbit"] == (2, 2)
    assert after.meadow.up.islower()


@pytest.mark.parametrize(
    ("players", "sides"),
    [(2, "south north"), (3, "south west north"), (4, "south west north east")],
)
def test_where_the_players_sit(players, sides):
    assert GAME.setup(Options(), players, 0, CHANCE).sides == tuple(sides.split())


def test_what_is_in_the_box():
    meadow = {"gF": 15, "cF": 3, "gC": 3, "cG": 2, "gG": 2}
    both = cards("four 1, four 2, four 2, four 3, carrot, carrot, carrot")
    for deck, ways in [
        ("one-way", ["forward", "right", "back", "left"]),
        ("two-way", ["forward/back", "right/left"] * 2),
    ]:
        arrows = cards(",".join(f"{way} {steps}" for way in ways for steps in (1, 1, 2, 2, 3)))
        box = Counter(arrows + both) + Counter({frozenset(s): n for s, n in meadow.items()})
        assert len(DECKS[deck]) == 27
        assert census(GAME.setup(Options(deck), 2, 0, CHANCE)) == box


def test_options_have_defaults_and_bounds():
    assert GAME.read_options({}) == Options("one-way", 8)
    assert [GAME.read_options({"goal": goal}).goal for goal in (3, 20)] == [3, 20]
    for name, value in [("goal", 2), ("goal", 21), ("goal", 8.0), ("deck", "three-way")]:
        with pytest.raises(BadOptions, match=name):
            GAME.read_options({name: value})


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ({"type": "pass", "card": 0}, "type"),
        ({"type": "hop", "card": False, "to": [3, 2]}, "card"),
        ({"type": "hop", "card": 0, "to": [3.0, 2]}, "to"),
        ({"type": "hop", "card": 0, "to": [3, 2, 0]}, "to"),
        ({"type": "forfeit", "card": 0}, "swap"),
        ({"type": "forfeit", "card": 0, "swap": [True]}, "swap"),
    ],
)
def test_a_malformed_move_names_its_cause(raw, cause):
    with pytest.raises(MalformedMove, match=f"'{cause}'"):
        GAME.read_move(raw)


@pytest.mark.parametrize(
    ("picture", "raw"),
    [
        (OPEN, {"type": "hop", "card": -3, "to": [3, 2]}),
        (OPEN, {"type": "hop", "card": 10**30, "to": [3, 2]}),
        (OPEN, {"type": "hop", "card": 0, "to": [8, 1]}),
        (OPEN, {"type": "forfeit", "card": 0, "swap": [3, 2]}),
        (TRAPPED, {"type": "hop", "card": 0, "to": [1, 2]}),
        (TRAPPED, {"type": "forfeit", "card": 0, "swap": [2, 1]}),
        (TRAPPED, {"type": "forfeit", "card": 0, "swap": [1, 1]}),
        (TRAPPED, {"type": "forfeit", "card": 0, "swap": [0]}),
    ],
)
def test_a_well_typed_move_out_of_range_is_merely_illegal(picture, raw):
    assert not GAME.allows(position(picture, "right 1, left 1, back 1"), GAME.read_move(raw))
