"""The glades in the box, and the ways their trails run."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = Literal["apple", "berry", "mushroom"]
Back: TypeAlias = Literal["straight", "turning"]
Edge: TypeAlias = int
Edges: TypeAlias = tuple[Colour, Colour, Colour, Colour]
"""The trail colour at each edge: north, east, south, west."""

COLOURS: tuple[Colour, ...] = ("apple", "berry", "mushroom")
BACKS: tuple[Back, ...] = ("straight", "turning")
NORTH, EAST, SOUTH, WEST = EDGES = (0, 1, 2, 3)
HAND_SIZE = 3

# For each edge, the edge at the other end of its trail.
OPPOSITE = (SOUTH, WEST, NORTH, EAST)
TURNS = ((EAST, NORTH, WEST, SOUTH), (WEST, SOUTH, EAST, NORTH))


class Glade(NamedTuple):
    """A glade that has not been laid yet."""

    edges: Edges
    back: Back


FACES: tuple[Edges, ...] = tuple(
    face
    for one, other in combinations(COLOURS, 2)
    for face in ((one, other, one, other), (one, one, other, other))
)
GLADES = tuple(Glade(face, back) for face in FACES for back in BACKS for _ in range(2))
"""One player's glades, in the order from which they are shuffled."""


@cache
def rotations(edges: Edges) -> tuple[Edges, ...]:
    """How a face looks after 0, 1, … quarter turns clockwise: a crossing two ways, a bend four."""
    north, east, south, west = edges
    turned = (
        (north, east, south, west),
        (west, north, east, south),
        (south, west, north, east),
        (east, south, west, north),
    )
    return turned[:2] if north == south else turned


@cache
def other_ends(edges: Edges) -> tuple[Edge, ...]:
    """Edges of the same colour are joined."""
    if edges[NORTH] == edges[SOUTH]:
        return OPPOSITE
    return TURNS[0] if edges[NORTH] == edges[EAST] else TURNS[1]


def as_boxed(edges: Edges, back: Back) -> Glade:
    """The glade of the box that shows `edges` in one of its rotations."""
    return Glade(next(face for face in FACES if edges in rotations(face)), back)
