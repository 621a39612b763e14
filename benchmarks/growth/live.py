"""Many sockets: watchers of one room, many live rooms, and all of them coming back at once."""

import time

from benchmarks.growth.case import LONGEST_PLAY, Rows, latency, sizes
from benchmarks.rig import usage
from benchmarks.rig.load import RATE, SEATS, load_on
from benchmarks.rig.servers import polyanka, sqlite_database

HALF_A_MATCH = 40


def watchers(scale: float) -> Rows:
    """Ten rooms, flat out."""
    for count in sizes(5, scale):
        with sqlite_database() as database, polyanka(database) as server, load_on(server) as load:
            load.open(10, watchers=count)
            load.play(0.5)
            played = load.play(2)
        figures = {
            "CPU µs a move": played.cpu_us,
            "CPU µs a move and socket": played.cpu_us / (SEATS + count),
        }
        yield f"{count} watchers", figures


def live_rooms(scale: float) -> Rows:
    """Matches half played, then 1,000 moves a second; then a kill -9 and a restart."""
    for rooms in sizes(250, scale):
        with sqlite_database() as database, polyanka(database) as server, load_on(server) as load:
            load.open(rooms)
            load.play(LONGEST_PLAY, moves=HALF_A_MATCH)
            played = load.play(4, rate=RATE)
            resident = usage.resident_bytes([server.pid])
            load.drop()
            server.kill()
            with polyanka(database, server.port) as restarted:
                began = time.perf_counter()
                load.reconnect(restarted)
                back = time.perf_counter() - began
                load.play(LONGEST_PLAY, moves=1)
                load.drop()
        figures = {
            "MB": resident / 1e6,
            "CPU µs a move": played.cpu_us,
            **latency(played),
            "s until all are back": back,
        }
        yield f"{rooms:,} matches, {rooms * SEATS:,} sockets", figures
