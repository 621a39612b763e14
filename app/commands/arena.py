"""`polyanka arena`: play bots against each other."""

from math import inf
from typing import TYPE_CHECKING, Annotated, cast, get_args

import typer

if TYPE_CHECKING:
    from app.bots.arena import Contest, Contestant
    from app.engine.game import AnyGame, Wire


def arena(
    game: Annotated[str, typer.Argument(help="The game's name, as in the protocol.")],
    players: Annotated[
        list[str],
        typer.Argument(help="Two to four of: easy, medium, hard, random, all-seeing."),
    ],
    matches: Annotated[int, typer.Option(min=1, help="How many matches to play.")] = 200,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A table option; may be repeated."),
    ] = None,
    playouts: Annotated[
        int | None,
        typer.Option(min=1, help="Limit each search by playouts, not time: the run then repeats."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Settles the deals and the bots' luck.")] = 1,
) -> None:
    """Play bots against each other, with seats rotated, and print each one's share of the wins."""
    from app.bots.arena import Contest
    from app.bots.levels import THINKING_SECONDS
    from app.bots.search import Budget

    rules = _game(game)
    budget = Budget(inf, playouts) if playouts else Budget(THINKING_SECONDS)
    _hold(Contest(rules, _options(rules, option or []), _lineup(players), budget, seed), matches)


def _hold(contest: "Contest", matches: int) -> None:
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    from app.bots.arena import interval

    results = track(contest.wins(matches), "Playing", matches, console=Console(stderr=True))
    table = Table("player", f"wins of {matches}", "share", "95% interval", box=None)
    for name, shares in zip(contest.lineup, zip(*results, strict=True), strict=True):
        wins = sum(shares)
        low, high = interval(wins, matches)
        table.add_row(name, f"{wins:.1f}", f"{wins / matches:.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)


def _game(name: str) -> "AnyGame":
    from app.games import GAMES

    if game := GAMES.get(_plain(name)):
        return game
    raise typer.BadParameter(f"{name!r} is none of {', '.join(GAMES)}", param_hint="GAME")


def _lineup(names: list[str]) -> "list[Contestant]":
    from app.bots.arena import Contestant
    from app.engine.game import MAX_PLAYERS, MIN_PLAYERS

    known = [name for kind in get_args(Contestant) for name in get_args(kind)]
    for name in names:
        if _plain(name) not in known:
            raise typer.BadParameter(
                f"{name!r} is none of {', '.join(known)}", param_hint="PLAYERS"
            )
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise typer.BadParameter(f"name {MIN_PLAYERS} to {MAX_PLAYERS}", param_hint="PLAYERS")
    return [cast(Contestant, _plain(name)) for name in names]


def _options(game: "AnyGame", settings: list[str]) -> "Wire":
    raw: dict[str, int | str] = {}
    try:
        for setting in settings:
            name, _, value = map(_plain, setting.partition("="))
            raw[name.replace("-", "_")] = int(value) if value.isdecimal() else value
        return game.write_options(game.read_options(raw))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--option") from None


def _plain(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())
