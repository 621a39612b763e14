"""What is in the box, and the table options."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Arrow: TypeAlias = Literal["forward", "right", "back", "left"]
DeckKind: TypeAlias = Literal["one-way", "two-way"]

ARROWS: tuple[Arrow, ...] = ("forward", "right", "back", "left")
HAND_SIZE = 3
GOALS = range(3, 21)

# A meadow card is two letters: its dark side in lower case, then its light side in upper case.
MEADOW_CARDS = ("gF",) * 15 + ("cF",) * 3 + ("gC",) * 3 + ("cG",) * 2 + ("gG",) * 2
FOX = "F"
CARROTS = "cC"


class Card(NamedTuple):
    """A rabbit card. One with no arrows is a carrot."""

    arrows: tuple[Arrow, ...]
    steps: int


CARROT = Card((), 0)


def _deck(*two_arrows: tuple[Arrow, ...]) -> tuple[Card, ...]:
    return (
        *(Card(arrows, steps) for arrows in two_arrows for steps in (1, 1, 2, 2, 3)),
        *(Card(ARROWS, steps) for steps in (1, 2, 2, 3)),
        *(CARROT,) * 3,
    )


DECKS: dict[DeckKind, tuple[Card, ...]] = {
    "one-way": _deck(("forward",), ("right",), ("back",), ("left",)),
    "two-way": _deck(
        ("forward", "back"), ("forward", "back"), ("right", "left"), ("right", "left")
    ),
}


@dataclass(frozen=True, slots=True)
class Options:
    deck: DeckKind = "one-way"
    goal: int = 8
