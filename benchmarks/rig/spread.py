"""Repeated measurements, told as their median and range."""

from collections.abc import Iterable, Sequence
from statistics import median


def figure(value: float) -> str:
    """Three significant digits, or a whole number."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{1 if abs(value) >= 10 else 2}f}"


def spread(values: Sequence[float]) -> str:
    if len(values) == 1:
        return figure(values[0])
    return f"{figure(median(values))} ({figure(min(values))}–{figure(max(values))})"


def ratios(these: Iterable[float], those: Iterable[float]) -> list[float]:
    """Round by round, so that a slow minute of the machine's falls on both sides."""
    return [this / that for this, that in zip(these, those, strict=True)]


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Markdown, padded so that it also reads well in a terminal."""
    lines = [heading, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
