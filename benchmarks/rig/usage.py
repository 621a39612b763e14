"""The CPU time and memory of processes, with all their descendants."""

from collections.abc import Iterable
from contextlib import suppress

import psutil


def family(pids: Iterable[int]) -> list[psutil.Process]:
    parents = [psutil.Process(pid) for pid in pids]
    return [each for parent in parents for each in (parent, *parent.children(recursive=True))]


def cpu_seconds(pids: Iterable[int]) -> float:
    """User and system time. A child that has ended is counted with its parent."""
    seconds = 0.0
    for process in family(pids):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds


def resident_bytes(pids: Iterable[int]) -> int:
    return sum(process.memory_info().rss for process in family(pids))
