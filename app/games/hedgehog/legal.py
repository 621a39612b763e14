"""Which moves the rules allow."""

from collections.abc import Sequence

from app.games.hedgehog.box import Glade, rotations
from app.games.hedgehog.forest import Forest, trail_ends
from app.games.hedgehog.state import Lay, Move, State, Stay, Turn
from app.games.hedgehog.walks import walks
from app.games.hedgehog.wire import Place

OPENING_PLACE = (0, 0)


def legal_moves(state: State) -> Sequence[Move]:
    match state.phase:
        case "lay":
            return [
                Lay(glade, at, rotation)
                for glade, rotation, places in places_to_lay(state)
                for at in places
            ]
        case "advise":
            return walks(state) or [Stay()]
        case "tidy":
            return [Turn(state.to_turn[0], 0), Turn(state.to_turn[0], 1)]
        case "over":
            return []


def allows(state: State, move: Move) -> bool:
    if state.phase == "lay":
        return isinstance(move, Lay) and _may_lay(state, move)
    return move in legal_moves(state)


def hand_to_lay(state: State) -> tuple[Glade, ...]:
    assert state.to_act is not None
    return state.hands[state.to_act]


def places_to_lay(state: State) -> list[tuple[int, int, list[Place]]]:
    """For each glade in hand and each of its rotations, where it may go."""
    hand, fringe = hand_to_lay(state), sorted(state.forest.fringe.items())
    ways = [
        (index, rotation, trail_ends(edges))
        for index, glade in enumerate(hand)
        for rotation, edges in enumerate(rotations(glade.edges))
    ]
    if not _any_fits(hand, state.forest):
        return [(index, rotation, _free_places(state)) for index, rotation, _ in ways]
    return [
        (index, rotation, [at for at, joining in fringe if ends & joining])
        for index, rotation, ends in ways
    ]


def _may_lay(state: State, move: Lay) -> bool:
    hand = hand_to_lay(state)
    if not 0 <= move.glade < len(hand):
        return False
    turned = rotations(hand[move.glade].edges)
    if not 0 <= move.rotation < len(turned):
        return False
    if trail_ends(turned[move.rotation]) & state.forest.fringe.get(move.at, 0):
        return True
    return not _any_fits(hand, state.forest) and move.at in _free_places(state)


def _any_fits(hand: Sequence[Glade], forest: Forest) -> bool:
    return any(
        trail_ends(edges) & joining
        for joining in forest.fringe.values()
        for glade in hand
        for edges in rotations(glade.edges)
    )


def _free_places(state: State) -> list[Place]:
    return [OPENING_PLACE] if state.hedgehog is None else sorted(state.forest.fringe)
