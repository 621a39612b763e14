import pytest
import typer
from typer.testing import CliRunner

from app.bots.arena import Contest, interval
from app.bots.search import Budget
from app.commands.arena import arena
from app.games import GAMES


def run(*words):
    command = typer.Typer(rich_markup_mode=None)
    command.command()(arena)
    return CliRunner().invoke(command, words)


@pytest.mark.parametrize("name", GAMES)
def test_medium_beats_random(name):
    contest = Contest(GAMES[name], {}, ["random", "medium"], Budget(), seed=1)
    assert sum(medium for _, medium in contest.wins(20)) >= 14


def test_seats_rotate_and_each_win_goes_to_whoever_sat_there(monkeypatch):
    monkeypatch.setattr(Contest, "_winners", lambda *_: (0, 1))
    contest = Contest(GAMES["rabbit-chase"], {}, ["easy", "medium", "hard"], Budget(), seed=1)
    assert list(contest.wins(3)) == [[0.5, 0.5, 0], [0.5, 0, 0.5], [0, 0.5, 0.5]]


def test_wilsons_interval():
    assert interval(130, 200) == pytest.approx((0.5816, 0.7127), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_run_limited_by_playouts_repeats_however_it_is_typed():
    limits = ["--matches", "3", "--playouts", "16"]
    clean = run("rabbit-chase", "hard", "all-seeing", "--option", "goal=3", *limits)
    typed = run("Rabbit Chase", "HARD", "all_seeing", "--option", "Goal = 3", *limits)
    assert (clean.exit_code, clean.stdout) == (0, typed.stdout)
    _, *rows = map(str.split, clean.stdout.splitlines())
    assert [row[0] for row in rows] == ["hard", "all-seeing"]
    assert sum(float(row[1]) for row in rows) == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess easy easy", "'chess' is none of rabbit-chase"),
        ("rabbit-chase easy wise", "'wise' is none of easy"),
        ("rabbit-chase easy", "2 to 4"),
        ("rabbit-chase easy easy --option goal=99", "from 3 to 20"),
        ("rabbit-chase easy easy --option goal", "from 3 to 20"),
        ("rabbit-chase easy easy --matches 0", "--matches"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, cause):
    result = run(*words.split())
    assert result.exit_code == 2
    assert cause in result.stderr
