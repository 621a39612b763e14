"""The shape of a case: a row of figures for each size or variant."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from benchmarks.rig.load import Played

Rows: TypeAlias = Iterator[tuple[str, dict[str, float]]]
Case: TypeAlias = Callable[[float], Rows]
"""Takes the share of its full size to run at."""

LONGEST_PLAY = 240


def sizes(usual: int, scale: float) -> tuple[int, int]:
    size = max(1, round(usual * scale))
    return size, 10 * size


def latency(played: Played) -> dict[str, float]:
    return {"p50 ms": played.p50_ms, "p99 ms": played.p99_ms}
