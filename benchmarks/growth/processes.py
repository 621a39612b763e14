"""Two processes on one PostgreSQL, against one."""

from contextlib import ExitStack

from benchmarks.growth.case import Rows, latency
from benchmarks.rig.load import ROOMS, load_on
from benchmarks.rig.servers import polyanka, postgres_database

ARRANGEMENTS = (
    ("one process", 1, False),
    ("two, each room on one", 2, False),
    ("two, each room on both", 2, True),
)


def processes(scale: float) -> Rows:
    """Flat out; latency at 500 moves a second. CPU includes the database's."""
    for label, count, split in ARRANGEMENTS:
        with postgres_database() as (database, postgres), ExitStack() as stack:
            servers = [stack.enter_context(polyanka(database)) for _ in range(count)]
            load = stack.enter_context(load_on(*servers, database=postgres))
            load.open(max(2, round(ROOMS * scale)), split=split)
            load.play(1)
            flat_out, paced = load.play(3), load.play(2, rate=500)
        figures = {"moves a second": flat_out.rate, "CPU µs a move": flat_out.cpu_us}
        yield label, figures | latency(paced)
