"""What one seat knows of a match, and guesses at the rest that agree with it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, cast

from app.engine.game import Sight
from app.games.hedgehog.box import GLADES, Back, Colour, Glade, as_boxed
from app.games.hedgehog.forest import NO_FOREST, Empty, Full, Laid
from app.games.hedgehog.reading import read_options
from app.games.hedgehog.state import FOREST_POINTS, State
from app.games.hedgehog.wire import EmptyGlade, FullGlade, Table


class Memory(NamedTuple):
    seat: int
    position: State
    """The table and the seat's own hand. The other hands and all stocks are left empty."""
    backs: tuple[tuple[Back, ...], ...]
    unlaid: tuple[tuple[Glade, ...], ...]
    """By seat, the glades of the box that have not been laid."""
    only_colours: tuple[frozenset[Colour] | None, ...]
    """By seat, the two colours of a hand of which nothing fitted.

    A glade can turn either of its colours to any edge, so it fits nowhere only if the whole
    fringe shows the third.
    """


def notice(memory: Memory | None, sight: Sight) -> Memory:
    table = cast(Table, sight.table)
    players = len(table["hands"])
    unlaid = list(memory.unlaid if memory else (GLADES,) * players)
    only_colours = list(memory.only_colours if memory else (None,) * players)
    for event in sight.events:
        if event["type"] == "lay":
            seat, laid = event["seat"], event["laid"]
            unlaid[seat] = tuple(_less(unlaid[seat], [as_boxed(laid["edges"], laid["back"])]))
            if event["forced"]:
                only_colours[seat] = frozenset(laid["edges"])
        elif event["type"] == "round":
            only_colours = [None] * players
    backs = tuple(tuple(held) for held in table["hands"])
    position = _position(sight, table, memory)
    return Memory(sight.seat, position, backs, tuple(unlaid), tuple(only_colours))


def sample(memory: Memory, rng: Random) -> State:
    hands, stocks = [], []
    for seat, unlaid in enumerate(memory.unlaid):
        known = seat == memory.seat
        hand = memory.position.hands[seat] if known else _guess_hand(memory, seat, rng)
        stock = _less(unlaid, hand)
        rng.shuffle(stock)
        hands.append(hand)
        stocks.append(tuple(stock))
    return memory.position._replace(hands=tuple(hands), stocks=tuple(stocks))


def _guess_hand(memory: Memory, seat: int, rng: Random) -> tuple[Glade, ...]:
    colours = memory.only_colours[seat]
    possible = [g for g in memory.unlaid[seat] if colours is None or colours == set(g.edges)]
    hand = []
    for back in memory.backs[seat]:
        glade = rng.choice([glade for glade in possible if glade.back == back])
        possible.remove(glade)
        hand.append(glade)
    return tuple(hand)


def _less(glades: Sequence[Glade], taken: Sequence[Glade]) -> list[Glade]:
    rest = list(glades)
    for glade in taken:
        rest.remove(glade)
    return rest


def _position(sight: Sight, table: Table, memory: Memory | None) -> State:
    seats = range(len(table["hands"]))
    own = tuple(Glade(item["edges"], item["back"]) for item in sight.hand)
    if memory and [event["type"] for event in sight.events] == ["lay"]:
        forest = memory.position.forest.with_glades([_laid(sight.events[0]["laid"])])
    else:
        forest = NO_FOREST.with_glades(map(_laid, table["forest"]))
    return State(
        options=read_options(sight.options),
        forest=forest,
        hedgehog=table["hedgehog"],
        phase=table["phase"],
        round=table["round"],
        first=table["first"],
        to_act=sight.to_act,
        to_turn=tuple(table["to_turn"]),
        hands=tuple(own if seat == sight.seat else () for seat in seats),
        stocks=tuple(() for _ in seats),
        empties=tuple(score["forest"] // FOREST_POINTS for score in table["breakdown"]),
        piles=tuple(table["piles"]),
    )


def _laid(shown: FullGlade | EmptyGlade) -> Laid:
    if shown["side"] == "full":
        return Full(shown["at"], shown["owner"], shown["edges"], shown["back"])
    return Empty(shown["at"], shown["owner"], shown["back"], shown["rotation"])
