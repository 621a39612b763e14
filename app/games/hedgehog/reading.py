"""Moves and table options, read from and written to the wire."""

from collections.abc import Mapping

from app.engine.game import BadOptions, MalformedMove, Wire
from app.games.hedgehog.box import COLOURS, Colour
from app.games.hedgehog.state import Advise, Lay, Move, Stay, Turn
from app.games.hedgehog.wire import Options, Place


def read_options(raw: Wire) -> Options:
    if raw.keys() - Options.__annotations__:
        raise BadOptions("Hedgehog's only options are times_advisor and stop")
    times_advisor, stop = raw.get("times_advisor", 2), raw.get("stop", "end")
    if type(times_advisor) is not int or times_advisor not in (1, 2):
        raise BadOptions("times_advisor must be 1 or 2")
    if stop not in ("end", "anywhere"):
        raise BadOptions("stop must be end or anywhere")
    return {"times_advisor": 1 if times_advisor == 1 else 2, "stop": stop}


def read_move(raw: object) -> Move:
    if not isinstance(raw, Mapping):
        raise MalformedMove("a move must be an object")
    match raw.get("type"):
        case "lay":
            at = _place(raw.get("at"), "at")
            return Lay(_integer(raw, "glade"), at, _integer(raw, "rotation"))
        case "advise":
            return Advise(_colour(raw.get("colour")), _path(raw.get("path")))
        case "stay":
            return Stay()
        case "turn":
            return Turn(_place(raw.get("at"), "at"), _integer(raw, "rotation"))
    raise MalformedMove("a move's type must be lay, advise, stay or turn")


def write_move(move: Move) -> Wire:
    match move:
        case Lay(glade, at, rotation):
            return {"type": "lay", "glade": glade, "at": list(at), "rotation": rotation}
        case Advise(colour, path):
            return {"type": "advise", "colour": colour, "path": [list(at) for at in path]}
        case Stay():
            return {"type": "stay"}
        case Turn(at, rotation):
            return {"type": "turn", "at": list(at), "rotation": rotation}


def _integer(raw: Wire, field: str) -> int:
    value = raw.get(field)
    if type(value) is not int:
        raise MalformedMove(f"{field} must be an integer")
    return value


def _place(raw: object, field: str) -> Place:
    match raw:
        case [x, y] if type(x) is int and type(y) is int:
            return x, y
    raise MalformedMove(f"{field} must be a place: [x, y] in integers")


def _path(raw: object) -> tuple[Place, ...]:
    if not isinstance(raw, list | tuple):
        raise MalformedMove("path must be a list of places")
    return tuple(_place(step, "each step of path") for step in raw)


def _colour(raw: object) -> Colour:
    for colour in COLOURS:
        if raw == colour:
            return colour
    raise MalformedMove("colour must be apple, berry or mushroom")
