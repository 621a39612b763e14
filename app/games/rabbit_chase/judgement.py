"""Rules of thumb for choosing a move. They read the table and the mover's hand, nothing else."""

from functools import cache
from math import prod

from app.games.rabbit_chase.box import CARROT, DECKS, DeckKind
from app.games.rabbit_chase.meadow import INDEX, PLACES, Meadow, Place
from app.games.rabbit_chase.rules import landings, legal_moves
from app.games.rabbit_chase.state import Cards, Forfeit, Hop, Move, State

# How often a card of so many arrows and steps can be played, roughly.
_HANDINESS = {
    (1, 1): 0.50, (1, 2): 0.25, (1, 3): 0.12,
    (2, 1): 0.75, (2, 2): 0.45, (2, 3): 0.24,
    (4, 1): 0.92, (4, 2): 0.68, (4, 3): 0.42,
    (0, 0): 0.92,
}  # fmt: skip
HANDINESS = {
    card: _HANDINESS[len(card.arrows), card.steps] for deck in DECKS.values() for card in deck
}
AVERAGE_HANDINESS = {
    kind: sum(HANDINESS[card] for card in deck) / len(deck) for kind, deck in DECKS.items()
}
FOX_ODDS = {"g": 15 / 20, "c": 3 / 5, "G": 0.0, "C": 0.0}
"""How often a fox lies under each side that Charlie can stand on."""

W = [1.0, 1.0, 0.05]

_IN_LINE = {
    place: frozenset(other for other in PLACES if place[0] == other[0] or place[1] == other[1])
    for place in PLACES
}


def blocked_share(deck: DeckKind, foxes: frozenset[Place], rabbit: Place, carrot: bool) -> float:
    """The share of all rabbit cards that cannot be played. It is the same from every side."""
    return _blocked_share(deck, foxes & _IN_LINE[rabbit], rabbit, carrot)


@cache
def _blocked_share(deck: DeckKind, foxes: frozenset[Place], rabbit: Place, carrot: bool) -> float:
    meadow = Meadow("", "", foxes, ())
    playable = [
        carrot if card == CARROT else bool(landings(meadow, rabbit, "south", card))
        for card in DECKS[deck]
    ]
    return playable.count(False) / len(playable)


def ranked(state: State, fox_odds: float) -> list[Move]:
    """The legal moves, best first, if Charlie's card hides a fox with these odds."""
    return sorted(legal_moves(state), key=lambda move: -merit(state, move, fox_odds))


def best(state: State) -> Move:
    """The first of `ranked`, for a player who does not remember the meadow."""
    moves = legal_moves(state)
    if len(moves) == 1:
        return moves[0]
    fox_odds = FOX_ODDS[state.meadow.up[INDEX[state.rabbit]]]
    return max(moves, key=lambda move: merit(state, move, fox_odds))


def merit(state: State, move: Move, fox_odds: float) -> float:
    return (
        _hop_merit(state, move, fox_odds) if isinstance(move, Hop) else _forfeit_merit(state, move)
    )


def _hop_merit(state: State, hop: Hop, fox_odds: float) -> float:
    """The cards that the others stand to lose, less those that the mover does."""
    meadow, deck, hand = state.meadow, state.options.deck, state.hands[state.turn]
    kept = hand[: hop.card] + hand[hop.card + 1 :]
    carrot = any(place not in (hop.to, state.rabbit) for place in meadow.carrots)
    blocked = fox_odds * blocked_share(deck, meadow.foxes | {state.rabbit}, hop.to, carrot)
    blocked += (1 - fox_odds) * blocked_share(deck, meadow.foxes, hop.to, carrot)
    rivals = len(state.sides) - 1
    losses, all_stuck = 0.0, 1.0
    for seat in range(state.turn + 1, state.turn + 1 + rivals):
        all_stuck *= blocked ** len(state.hands[seat % len(state.sides)])
        losses += all_stuck
    side = state.sides[state.turn]
    likely = (
        Meadow("", "", meadow.foxes | {state.rabbit}, meadow.carrots) if fox_odds > 0.5 else meadow
    )
    stuck_here = not any(landings(likely, hop.to, side, card) for card in kept)
    return losses / rivals - W[0] * all_stuck * stuck_here * blocked - W[1] * _awkwardness(kept)


def _forfeit_merit(state: State, forfeit: Forfeit) -> float:
    fresh = 1 - AVERAGE_HANDINESS[state.options.deck] - W[2]
    return -prod(
        fresh if index in forfeit.swap else 1 - HANDINESS[card]
        for index, card in enumerate(state.hands[state.turn])
        if index != forfeit.card
    )


@cache
def _awkwardness(cards: Cards) -> float:
    """How often none of `cards` can be played."""
    return prod(1 - HANDINESS[card] for card in cards)
