"""Rules of thumb for choosing a move. They read the table and the mover's hand, nothing else."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import prod

from app.games.rabbit_chase.box import DECKS, DeckKind
from app.games.rabbit_chase.meadow import INDEX, PLACES, Meadow, Place
from app.games.rabbit_chase.rules import forfeits, landings, legal_moves
from app.games.rabbit_chase.state import Cards, Forfeit, Move, State

# How often a card of so many arrows and steps can be played, counted in matches between bots.
_HANDINESS = {
    (1, 1): 0.58, (1, 2): 0.32, (1, 3): 0.13,
    (2, 1): 0.78, (2, 2): 0.44, (2, 3): 0.20,
    (4, 1): 0.96, (4, 2): 0.74, (4, 3): 0.39,
    (0, 0): 0.95,
}  # fmt: skip
HANDINESS = {
    card: _HANDINESS[len(card.arrows), card.steps] for deck in DECKS.values() for card in deck
}
_NEW_CARD = {
    kind: sum(map(HANDINESS.__getitem__, deck)) / len(deck) for kind, deck in DECKS.items()
}
# A card that is stuck now is likelier than most to be stuck next time, as Charlie stays near.
_STILL_HANDY = 0.8

_USUAL_FOX_ODDS = {"g": 15 / 20, "c": 3 / 5, "G": 0.0, "C": 0.0}
_IN_LINE = {
    (x, y): frozenset(place for place in PLACES if place[0] == x or place[1] == y)
    for x, y in PLACES
}


def ranked(state: State, fox_odds: float) -> list[Move]:
    """The legal moves, best first, if Charlie's card hides a fox with these odds."""
    return sorted(legal_moves(state), key=lambda move: -_merit(state, move, fox_odds))


def best(state: State, moves: Sequence[Move]) -> Move:
    """The first of `ranked`, for a player who does not remember the meadow."""
    if len(moves) == 1:
        return moves[0]
    if isinstance(moves[0], Forfeit):
        return _best_forfeit(state.options.deck, state.hands[state.turn])
    fox_odds = _USUAL_FOX_ODDS[state.meadow.up[INDEX[state.rabbit]]]
    return max(moves, key=lambda move: _merit(state, move, fox_odds))


@lru_cache(maxsize=4096)
def _best_forfeit(deck: DeckKind, hand: Cards) -> Forfeit:
    return min(forfeits(len(hand)), key=lambda forfeit: _awkwardness_after(deck, hand, forfeit))


def _merit(state: State, move: Move, fox_odds: float) -> float:
    hand = state.hands[state.turn]
    if isinstance(move, Forfeit):
        return -_awkwardness_after(state.options.deck, hand, move)
    kept = hand[: move.card] + hand[move.card + 1 :]
    return _rivals_loss(state, _blocked_after(state, move.to, fox_odds)) - awkwardness(kept)


def _rivals_loss(state: State, blocked: float) -> float:
    """The cards that a rival stands to lose, on average, before Charlie moves again."""
    rivals = state.hands[state.turn + 1 :] + state.hands[: state.turn]
    losses, all_stuck = 0.0, 1.0
    for hand in rivals:
        all_stuck *= blocked ** len(hand)
        losses += all_stuck
    return losses / len(rivals)


def _awkwardness_after(deck: DeckKind, hand: Cards, forfeit: Forfeit) -> float:
    kept = prod(1 - _STILL_HANDY * HANDINESS[card] for card in forfeit.kept(hand))
    return kept * (1 - _NEW_CARD[deck]) ** len(forfeit.swap)


@lru_cache(maxsize=4096)
def awkwardness(cards: Cards) -> float:
    """How often none of `cards` can be played."""
    return prod(1 - HANDINESS[card] for card in cards)


def _blocked_after(state: State, to: Place, fox_odds: float) -> float:
    """The share of all rabbit cards that could not be played after a hop to `to`."""
    deck, left = state.options.deck, state.rabbit
    foxes = state.meadow.foxes & _IN_LINE[to]
    carrot = not {to, left}.issuperset(state.meadow.carrots)
    with_fox = _blocked_share(deck, (foxes | {left}) & _IN_LINE[to], to, carrot)
    return fox_odds * with_fox + (1 - fox_odds) * _blocked_share(deck, foxes, to, carrot)


@cache
def _blocked_share(deck: DeckKind, foxes: frozenset[Place], rabbit: Place, carrot: bool) -> float:
    """The same from every side of the table, since each deck points all ways alike."""
    meadow = Meadow("", "", foxes, ())
    playable = [
        bool(landings(meadow, rabbit, "south", card)) if card.arrows else carrot
        for card in DECKS[deck]
    ]
    return playable.count(False) / len(playable)
