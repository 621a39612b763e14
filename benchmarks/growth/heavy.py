"""The heavy kinds of play: Hedgehog's large states, and bots that search."""

from concurrent.futures import ThreadPoolExecutor

from app.games import GAMES
from benchmarks.growth.case import LONGEST_PLAY, Rows, latency
from benchmarks.rig.load import ROOMS, SEATS, load_on
from benchmarks.rig.servers import polyanka, sqlite_database

BEFORE_THE_LAST_TWO_ROUNDS = 88
BOT_TABLES = 20


def hedgehog(scale: float) -> Rows:
    """Four players, flat out: whole matches, then the end of the next ones."""
    for deflate in (True, False):
        with sqlite_database() as database, polyanka(database) as server, load_on(server) as load:
            load.open(max(1, round(ROOMS * scale)), game="hedgehog", deflate=deflate)
            whole = load.play(LONGEST_PLAY, matches=1)
            load.play(LONGEST_PLAY, moves=BEFORE_THE_LAST_TWO_ROUNDS)
            late = load.play(LONGEST_PLAY, matches=1)
        for part, played in (("whole match", whole), ("last two rounds", late)):
            figures = {"CPU µs a move": played.cpu_us, "bytes a move": played.bytes_a_move}
            yield f"{part}, {'with' if deflate else 'no'} deflate", figures


def bots(scale: float) -> Rows:
    """One table at 100 moves a second. Each of the others has a player and three `hard` bots."""
    each = max(1, round(BOT_TABLES * scale / len(GAMES)))
    with (
        sqlite_database() as database,
        polyanka(database) as server,
        load_on(server) as table,
        load_on(server) as others,
        ThreadPoolExecutor(1) as background,
    ):
        table.open(1)
        table.play(1)
        yield "alone", latency(table.play(5, rate=100))
        for game in GAMES:
            others.open(each, game=game, bots=SEATS - 1)
        playing = background.submit(others.play, 7)
        table.play(2, rate=100)
        yield f"beside {each * len(GAMES)} tables of bots", latency(table.play(5, rate=100))
        playing.result()
