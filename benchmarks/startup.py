"""`python -m benchmarks.startup`: the time until the server answers, and its memory when idle."""

import time
from statistics import median
from typing import Annotated

import typer

from benchmarks.rig import servers, usage


def main(runs: Annotated[int, typer.Option(min=1)] = 5) -> None:
    """The first start on a database also makes its tables."""
    figures: dict[str, list[tuple[float, float, float]]] = {"first start": [], "later start": []}
    for _ in range(runs):
        with servers.sqlite_database() as database:
            for starts in figures.values():
                with servers.polyanka(database) as server:
                    cpu = usage.cpu_seconds([server.pid])
                    time.sleep(1)
                    memory = usage.resident_bytes([server.pid]) / 1e6
                    starts.append((server.ready_seconds, cpu, memory))
    for name, starts in figures.items():
        ready, cpu, memory = map(median, zip(*starts, strict=True))
        print(
            f"{name}: ready in {ready:.2f} s (at most {max(starts)[0]:.2f}), "
            f"{cpu:.2f} s of CPU, {memory:.0f} MB idle"
        )


if __name__ == "__main__":
    typer.run(main)
