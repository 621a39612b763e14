"""Guessing at what is hidden: a whole position that agrees with all that a seat remembers."""

from dataclasses import dataclass
from random import Random

from app.games.rabbit_chase.box import Card
from app.games.rabbit_chase.meadow import Meadow
from app.games.rabbit_chase.memory import UNSEEN, Drew, Memory, Played, never_turned
from app.games.rabbit_chase.state import Cards, State


@dataclass(slots=True, eq=False)
class _Unknown:
    """A card that another seat drew and has not shown."""

    seat: int
    deck: int
    is_not: frozenset[Card] = frozenset()
    face_down: bool = False


def sample(memory: Memory, rng: Random) -> State:
    # The true course of the round is among the guesses, and foxes keep rounds too short for
    # many of them to fail.
    while (cards := _guess_cards(memory, rng)) is None:
        pass
    hands, face_down, deck = cards
    return State(
        options=memory.options,
        sides=memory.sides,
        round=memory.round,
        track=memory.track,
        turn=memory.turn,
        meadow=_guess_meadow(memory.meadow, rng),
        rabbit=memory.rabbit,
        hands=hands,
        face_down=face_down,
        deck=deck,
        discards=memory.discards,
        reshuffles=len(memory.decks) - 1,
    )


def _guess_meadow(meadow: Meadow, rng: Random) -> Meadow:
    cards = list(never_turned(meadow))
    rng.shuffle(cards)
    lights = {dark: [card[1] for card in cards if card[0] == dark] for dark in "gc"}
    down = [
        lights[shown].pop() if under == UNSEEN else under
        for shown, under in zip(meadow.up, meadow.down, strict=True)
    ]
    return meadow._replace(down="".join(down))


def _guess_cards(
    memory: Memory, rng: Random
) -> tuple[tuple[Cards, ...], tuple[Cards, ...], Cards] | None:
    """Hands, face-down cards and the deck; or None if this guess led to a contradiction."""
    decks = [list(deck) for deck in memory.decks]
    unknowns = _follow_clues(memory, decks, rng)
    if unknowns is None:
        return None
    for deck in decks:
        rng.shuffle(deck)
    hands: list[Cards] = [() for _ in memory.sides]
    face_down = hands.copy()
    hands[memory.seat], face_down[memory.seat] = memory.hand, memory.face_down
    for unknown in sorted(unknowns, key=lambda unknown: -len(unknown.is_not)):
        fitting = [card for card in decks[unknown.deck] if card not in unknown.is_not]
        if not fitting:
            return None
        card = rng.choice(fitting)
        decks[unknown.deck].remove(card)
        (face_down if unknown.face_down else hands)[unknown.seat] += (card,)
    return tuple(hands), tuple(face_down), tuple(decks[-1])


def _follow_clues(memory: Memory, decks: list[list[Card]], rng: Random) -> list[_Unknown] | None:
    """Guesses which of its cards a seat parted with each time; takes those shown out of `decks`."""
    held: list[list[_Unknown]] = [[] for _ in memory.sides]
    put_down = []
    for clue in memory.clues:
        hand = held[clue.seat]
        if isinstance(clue, Drew):
            hand.append(_Unknown(clue.seat, clue.deck))
        elif isinstance(clue, Played):
            card = clue.card
            fitting = [one for one in hand if card not in one.is_not and card in decks[one.deck]]
            if not fitting:
                return None
            played = rng.choice(fitting)
            hand.remove(played)
            decks[played.deck].remove(card)
        else:
            for unknown in hand:
                unknown.is_not |= clue.playable
            for unknown in rng.sample(hand, clue.put_down):
                unknown.face_down = True
                hand.remove(unknown)
                put_down.append(unknown)
    return put_down + [unknown for hand in held for unknown in hand]
