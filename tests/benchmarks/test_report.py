from dataclasses import replace
from xml.etree import ElementTree

from benchmarks.compare.chart import chart
from benchmarks.compare.contenders import Contender
from benchmarks.compare.report import report
from benchmarks.compare.trial import Trial
from benchmarks.rig.load import Played


def trial(cpu_us, p99_ms=5.0):
    played = Played(
        moves=1000,
        matches=10,
        seconds=1.0,
        bytes=4000,
        p50_ms=1.0,
        p99_ms=p99_ms,
        server_cpu=cpu_us / 1000,
        generator_cpu=0.1,
    )
    return Trial(played, played, socket_kb=30.0)


def verdict(ours, theirs, figure):
    targets = report({Contender.POLYANKA: ours, Contender.BOARDGAME: theirs}).split("\n\n")[-1]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in targets.splitlines()]
    return next((row[3], row[5]) for row in rows if row[0].startswith(figure))


def test_ratios_are_taken_round_by_round():
    ours, theirs = map(trial, (100, 300, 240)), map(trial, (500, 600, 300))
    assert verdict(list(ours), list(theirs), "CPU") == ("0.50 (0.20–0.80)×", "yes")


def test_a_missed_target_is_told():
    assert verdict([trial(400)], [trial(500)], "CPU") == ("0.80×", "no")
    assert verdict([trial(400)], [trial(500)], "p99") == ("1.00×", "no")


def test_a_round_that_could_not_keep_up_is_not_dropped_from_the_figure():
    ours = [trial(100, p99_ms=1), replace(trial(100), paced=None)]
    assert verdict(ours, [trial(500), trial(500)], "p99") == ("not measured", "no")


def test_the_chart_shows_each_median():
    slow = replace(trial(900), paced=None)
    results = {Contender.POLYANKA: [trial(100), trial(120), trial(500)], Contender.CEILING: [slow]}
    words = set(ElementTree.fromstring(chart(results)).itertext())
    assert {"120", "900", "cannot keep up"} <= words
