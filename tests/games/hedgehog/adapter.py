"""What the suite that every game must pass needs to know about Hedgehog."""

from collections import Counter

from hypothesis import strategies as st

from app.games.hedgehog.box import COLOURS

OPTIONS = [{"times_advisor": n, "stop": stop} for n in (1, 2) for stop in ("end", "anywhere")]

_places = st.lists(st.integers(-3, 3), min_size=2, max_size=2)
_small = st.integers(-1, 4)
WILD_MOVES = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just("lay"), "glade": _small, "at": _places, "rotation": _small}
    ),
    st.fixed_dictionaries(
        {
            "type": st.just("advise"),
            "colour": st.sampled_from(COLOURS),
            "path": st.lists(_places, max_size=3),
        }
    ),
    st.fixed_dictionaries({"type": st.just("turn"), "at": _places, "rotation": _small}),
    st.just({"type": "stay"}),
)


def census(state):
    """Glades by owner: one in a pile has no face or back any more."""
    glades = Counter(glade.owner for glade in state.forest.glades.values())
    for seat in range(state.players):
        glades[seat] += len(state.hands[seat]) + len(state.stocks[seat]) + state.piles[seat]
    return glades


def disguised(state, viewer, rng):
    hands, stocks = [], []
    for seat, hand in enumerate(state.hands):
        stock = [*state.stocks[seat], *hand]
        rng.shuffle(stock)
        new_hand = []
        for held in hand:
            glade = held if seat == viewer else next(g for g in stock if g.back == held.back)
            stock.remove(glade)
            new_hand.append(glade)
        hands.append(tuple(new_hand))
        stocks.append(tuple(stock))
    return state._replace(hands=tuple(hands), stocks=tuple(stocks))


def agrees(sampled, true, seat):
    """Every glade laid was seen, so what each player has left is known, though not its order."""
    assert sampled.forest == true.forest
    for owner in range(true.players):
        assert Counter(sampled.hands[owner] + sampled.stocks[owner]) == Counter(
            true.hands[owner] + true.stocks[owner]
        )
