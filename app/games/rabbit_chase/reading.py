"""Options and moves as clients send them, and back."""

from app.engine.game import BadOptions, MalformedMove, Wire
from app.games.rabbit_chase import wire
from app.games.rabbit_chase.box import CARROT, DECKS, GOALS, Card, Options
from app.games.rabbit_chase.state import Forfeit, Hop, Move


def read_options(raw: Wire) -> Options:
    usual = Options()
    if not raw.keys() <= {"deck", "goal"}:
        raise BadOptions("Rabbit Chase has only the options 'deck' and 'goal'")
    deck, goal = raw.get("deck", usual.deck), raw.get("goal", usual.goal)
    if deck not in list(DECKS):
        raise BadOptions("'deck' must be 'one-way' or 'two-way'")
    if type(goal) is not int or goal not in GOALS:
        raise BadOptions(f"'goal' must be a whole number from {GOALS[0]} to {GOALS[-1]}")
    return Options(deck, goal)


def write_options(options: Options) -> wire.Options:
    return {"deck": options.deck, "goal": options.goal}


def read_move(raw: object) -> Move:
    if not isinstance(raw, dict):
        raise MalformedMove("a move must be an object")
    kind, card = raw.get("type"), raw.get("card")
    if kind not in ("hop", "forfeit"):
        raise MalformedMove("a move's 'type' must be 'hop' or 'forfeit'")
    if type(card) is not int:
        raise MalformedMove("'card' must be a whole number")
    if kind == "forfeit":
        return Forfeit(card, _whole_numbers(raw.get("swap"), "swap"))
    to = _whole_numbers(raw.get("to"), "to")
    if len(to) != 2:
        raise MalformedMove("'to' must be a place, [x, y]")
    return Hop(card, to)


def _whole_numbers(raw: object, field: str) -> tuple[int, ...]:
    if not isinstance(raw, list | tuple) or any(type(item) is not int for item in raw):
        raise MalformedMove(f"'{field}' must be a list of whole numbers")
    return tuple(raw)


def write_move(move: Move) -> wire.Move:
    if isinstance(move, Hop):
        return {"type": "hop", "card": move.card, "to": move.to}
    return {"type": "forfeit", "card": move.card, "swap": move.swap}


def read_card(face: Wire) -> Card:
    """A card as this server showed it."""
    return Card(tuple(face["arrows"]), face["steps"]) if face["kind"] == "arrows" else CARROT
