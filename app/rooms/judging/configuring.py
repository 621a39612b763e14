"""What a room plays, at what pace, and under what title."""

from collections.abc import Mapping
from typing import Any

import orjson

from app.engine.game import AnyGame, BadOptions
from app.games import GAMES
from app.protocol.commands import Configure
from app.protocol.refusals import Refusal
from app.rooms.entries import Configured
from app.rooms.judging.asker import Asker


def game_named(typed: str) -> AnyGame:
    name = "-".join(typed.casefold().replace("_", " ").replace("-", " ").split())
    if name not in GAMES:
        raise Refusal("bad_request", f"game: must be one of {', '.join(GAMES)}")
    return GAMES[name]


def full_options(
    game: AnyGame, options: Mapping[str, Any] | None, players: int | None = None
) -> dict[str, Any]:
    """Checked, and with their defaults; with `players`, also checked for a table of that size."""
    try:
        read = game.read_options(options or {})
        if players is not None:
            game.check_table(read, players)
    except BadOptions as error:
        raise Refusal("bad_request", f"options: {error}", error.why) from None
    # As the log will give them back: a tuple would not equal the list that is read from there.
    stored: dict[str, Any] = orjson.loads(orjson.dumps(game.write_options(read)))
    return stored


def configure(asker: Asker, command: Configure) -> Configured | None:
    asker.host()
    setup = asker.room.gathering
    game = GAMES[setup.game] if command.game is None else game_named(command.game)
    if command.options is not None:
        options = full_options(game, command.options)
    elif game.name == setup.game:
        options = setup.options
    else:
        options = full_options(game, setup.other_options.get(game.name))
    new = Configured(
        game=game.name,
        options=options,
        hints=setup.hints if command.hints is None else command.hints,
        title=command.title if "title" in command.model_fields_set else setup.title,
        pace=command.pace or setup.pace,
    )
    # Going live in mid-match would make everyone who is offline away at a stroke.
    goes_live = (setup.pace, new.pace) == ("slow", "live")
    if goes_live or (new.game, new.options) != (setup.game, setup.options):
        asker.between_matches()
    old = Configured(setup.game, setup.options, setup.hints, setup.title, setup.pace)
    return None if new == old else new
