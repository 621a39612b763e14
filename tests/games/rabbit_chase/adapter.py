"""What the suite for every game needs to know about Rabbit Chase."""

from collections import Counter
from itertools import chain, islice

from hypothesis import strategies as st

from app.games.rabbit_chase.state import Hop

OPTIONS = [
    {"deck": "one-way", "goal": 8},
    {"deck": "one-way", "goal": 3},
    {"deck": "two-way", "goal": 4},
    {"deck": "two-way", "goal": 20},
]

_index = st.integers(-1, 3)
WILD_MOVES = st.fixed_dictionaries(
    {"type": st.just("hop"), "card": _index, "to": st.tuples(*[st.integers(-1, 5)] * 2).map(list)}
) | st.fixed_dictionaries(
    {"type": st.just("forfeit"), "card": _index, "swap": st.lists(_index, max_size=3)}
)


def census(state):
    meadow = map(frozenset, zip(state.meadow.up, state.meadow.down, strict=True))
    return Counter(chain(meadow, *state.hands, *state.face_down, state.deck, state.discards))


def disguised(state, viewer, rng):
    """The cards that `viewer` was never shown change places, and so do the meadow's undersides."""
    others = [seat for seat in range(len(state.sides)) if seat != viewer]
    hidden = [*state.deck]
    for seat in others:
        hidden += state.hands[seat] + state.face_down[seat]
    cards = iter(rng.sample(hidden, len(hidden)))

    def redealt(piles):
        return tuple(
            tuple(islice(cards, len(pile))) if seat in others else pile
            for seat, pile in enumerate(piles)
        )

    sides = list(zip(state.meadow.up, state.meadow.down, strict=True))
    shuffled = rng.sample(sides, len(sides))
    under = {shown: [down for up, down in shuffled if up == shown] for shown, _ in sides}
    return state._replace(
        hands=redealt(state.hands),
        face_down=redealt(state.face_down),
        deck=tuple(cards),
        meadow=state.meadow._replace(down="".join(under[up].pop() for up in state.meadow.up)),
    )


def shown_in_passing(state, move):
    """Everyone sees a card played, even if a reshuffle takes it off the table at once."""
    return state.hands[state.turn][move.card] if isinstance(move, Hop) else None


def agrees(guess, state, seat):
    assert guess.discards == state.discards
    assert guess.face_down[seat] == state.face_down[seat]
    assert guess.reshuffles == state.reshuffles
    light = [at for at, side in enumerate(state.meadow.up) if side.isupper()]
    assert [guess.meadow.down[at] for at in light] == [state.meadow.down[at] for at in light]
