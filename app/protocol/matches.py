"""What is told of a finished match."""

from typing import Literal

from typing_extensions import TypedDict

from app.bots.review import Point
from app.records import Position, Record


class Replay(TypedDict):
    record: Record
    positions: list[Position]


class Review(TypedDict):
    status: Literal["none", "working", "done"]
    done: int
    total: int
    points: list[Point]
