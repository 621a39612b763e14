"""The comparison as an SVG: a panel of bars for each measure, with the range of the rounds."""

from collections.abc import Iterator
from statistics import median

from benchmarks.compare.contenders import LABELS, Contender
from benchmarks.compare.report import BYTES, CPU, MEMORY, P50, P99, SPEED, Measure, Results
from benchmarks.rig.spread import figure

PANELS = (CPU, SPEED, P50, P99, MEMORY, BYTES)
COLUMNS = 2
LABEL, BAR, VALUE, ROW, TITLE, MARGIN = 170, 200, 60, 20, 44, 16
OURS, THEIRS, INK = "#3c7d46", "#b9b4b8", "#2b2118"


def chart(results: Results) -> str:
    across, down = LABEL + BAR + VALUE, TITLE + ROW * len(results)
    width, height = COLUMNS * across + MARGIN, len(PANELS) // COLUMNS * down + MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        f' font-family="sans-serif" font-size="12" fill="{INK}">',
        "<title>Polyanka and its peers under one load</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
    ]
    for place, measure in enumerate(PANELS):
        row, column = divmod(place, COLUMNS)
        lines += [f'<g transform="translate({column * across} {row * down})">']
        lines += [*_panel(measure, results), "</g>"]
    return "\n".join([*lines, "</svg>\n"])


def _panel(measure: Measure, results: Results) -> Iterator[str]:
    series = {contender: measure.of(trials) for contender, trials in results.items()}
    scale = BAR / max((value for values in series.values() for value in values), default=1)
    better = "more" if measure is SPEED else "less"
    yield (
        f'<text x="{LABEL}" y="{TITLE - 12}"><tspan font-weight="bold">{measure.label}</tspan>'
        f" ({better} is better)</text>"
    )
    for row, (contender, values) in enumerate(series.items()):
        y = TITLE + row * ROW
        yield f'<text x="{LABEL - 8}" y="{y + 11}" text-anchor="end">{LABELS[contender]}</text>'
        if not values:
            yield f'<text x="{LABEL}" y="{y + 11}" font-style="italic">cannot keep up</text>'
            continue
        least, middle, most = (max(0, pick(values)) * scale for pick in (min, median, max))
        colour = OURS if contender.startswith(Contender.POLYANKA) else THEIRS
        yield f'<rect x="{LABEL}" y="{y}" width="{middle:.1f}" height="14" fill="{colour}"/>'
        yield f'<path d="M{LABEL + least:.1f} {y + 7}H{LABEL + most:.1f}" stroke="{INK}"/>'
        yield f'<text x="{LABEL + most + 6:.1f}" y="{y + 11}">{figure(median(values))}</text>'
