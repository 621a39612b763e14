"""What is shown of a position: each shape is built up from what its viewer may see."""

from collections.abc import Iterator, Sequence
from functools import cache

from app.games.rabbit_chase import rules, wire
from app.games.rabbit_chase.box import Card
from app.games.rabbit_chase.meadow import INDEX, Heading, Place, Way, ways
from app.games.rabbit_chase.state import Hop, Move, State

_CARROT: wire.HeldCarrot = {"kind": "carrot"}
_NO_CARROT: wire.HeldCarrot = {"kind": "carrot", "blocked": [{"by": "no_carrot"}]}


def table(state: State) -> wire.Table:
    return {
        "meadow": _rows(state.meadow.up),
        "rabbit": state.rabbit,
        "sides": state.sides,
        "round": state.round,
        "track": state.track,
        "goal": state.options.goal,
        "hands": list(map(len, state.hands)),
        "face_down": list(map(len, state.face_down)),
        "deck": len(state.deck),
        "discards": len(state.discards),
        "top_discard": _face(state.discards[-1]) if state.discards else None,
    }


def hand(state: State, seat: int) -> list[wire.HandItem]:
    meadow, rabbit, side = state.meadow, state.rabbit, state.sides[seat]
    foxes = meadow.foxes
    held: list[wire.HandItem] = []
    for card in state.hands[seat]:
        if not card.arrows:
            held.append(_CARROT if rules.landings(meadow, rabbit, side, card) else _NO_CARROT)
            continue
        blocked = []
        for obstacles in _obstacles(rabbit, side, card):
            for fox, block in obstacles:
                if fox in foxes or fox is None:
                    blocked.append(block)
                    break
        arrows, steps = card
        held.append(
            {"kind": "arrows", "arrows": arrows, "steps": steps, "blocked": blocked}
            if blocked
            else {"kind": "arrows", "arrows": arrows, "steps": steps}
        )
    return held


@cache
def _obstacles(
    rabbit: Place, side: Heading, card: Card
) -> Sequence[Sequence[tuple[Place | None, wire.BlockedWay]]]:
    """For each way, all that Charlie could run into, nearest first: a fox at a place, or the edge.

    Built once and shared, since every hand is shown anew after every move.
    """
    return [list(_along(way)) for way in ways(rabbit, side, card)]


def _along(way: Way) -> Iterator[tuple[Place | None, wire.BlockedWay]]:
    arrow, heading, places, beyond = way
    for step, at in enumerate(places):
        yield at, {"by": "fox", "arrow": arrow, "heading": heading, "way": places[:step], "at": at}
    if beyond:
        yield None, {"by": "edge", "arrow": arrow, "heading": heading, "way": places, "at": beyond}


def offers(state: State) -> list[wire.Offer]:
    return [
        {"type": "hop", "card": move.card, "to": move.to, "way": _way_of(state, move)}
        if isinstance(move, Hop)
        else {"type": "forfeit", "card": move.card, "swap": move.swap}
        for move in rules.legal_moves(state)
    ]


def _way_of(state: State, hop: Hop) -> Sequence[Place]:
    card = state.hands[state.turn][hop.card]
    for way in ways(state.rabbit, state.sides[state.turn], card):
        if not way.beyond and way.places[-1] == hop.to:
            return way.places
    return (hop.to,)


def turn_events(before: State, move: Move, after: State) -> list[wire.Event]:
    """What a watcher saw of the turn between `before` and `after`."""
    seat, start = before.turn, before.rabbit
    events: list[wire.Event]
    if isinstance(move, Hop):
        card, way = _face(before.hands[seat][move.card]), _way_of(before, move)
        was, shows = before.meadow.up[INDEX[start]], after.meadow.up[INDEX[start]]
        events = [
            {"type": "hop", "seat": seat, "card": card, "start": start, "way": way, "to": move.to},
            {"type": "turn", "at": start, "was": was, "shows": shows},
        ]
    else:
        left = len(after.hands[seat])
        events = [{"type": "forfeit", "seat": seat, "swapped": len(move.swap), "left": left}]
    if after.reshuffles > before.reshuffles:
        events.append({"type": "reshuffle", "cards": len(before.discards) + isinstance(move, Hop)})
    if rules.round_is_over(after):
        events.append(_round_end(after))
    return events


def _round_end(state: State) -> wire.RoundEnded:
    return {
        "type": "round_end",
        "round": state.round,
        "ran_out": state.turn,
        "meadow": _rows(state.meadow.up),
        "rabbit": state.rabbit,
        "advance": list(map(len, state.hands)),
        "track": state.track,
    }


def deal_event(state: State) -> wire.Dealt:
    return {"type": "deal", "round": state.round, "first": state.turn}


def revealed(state: State) -> wire.Revealed:
    return {
        "undersides": _rows(state.meadow.down),
        "deck": [_face(card) for card in state.deck],
        "face_down": [[_face(card) for card in pile] for pile in state.face_down],
    }


def _face(card: Card) -> wire.Card:
    if card.arrows:
        return {"kind": "arrows", "arrows": card.arrows, "steps": card.steps}
    return {"kind": "carrot"}


def _rows(sides: str) -> list[str]:
    return [sides[:5], sides[5:10], sides[10:15], sides[15:20], sides[20:]]
