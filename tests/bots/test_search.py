"""The search on a toy game, with a clock that only playouts advance."""

from random import Random

import pytest

from app.bots import search as searching
from app.bots.search import Budget, search


class Toy:
    """A move is worth `edge` times its number, under far more luck that is the same for all."""

    def __init__(self, moves, monkeypatch, edge=0.001):
        self.strategy, self.moves, self.edge, self.playouts = self, moves, edge, 0
        monkeypatch.setattr(searching, "monotonic", lambda: self.playouts / 1000)

    def sample(self, memory, rng):
        return rng.random()

    def candidates(self, memory, rng):
        return self.moves

    def playout(self, state, move, rng):
        self.playouts += 1
        return (state + rng.random() + move * self.edge) / 3


@pytest.mark.parametrize("moves", [[1, 2], [2, 9, 1], [3, 1, 4, 5, 2, 6, 9]])
def test_a_small_edge_is_found_under_much_luck_and_the_search_then_stops(moves, monkeypatch):
    toy = Toy(moves, monkeypatch)
    assert search(toy, None, Random(1), Budget(playouts=10_000)) == max(moves)
    assert toy.playouts <= 30 * len(moves)


def test_between_equal_moves_all_playouts_are_spent_and_the_first_stands(monkeypatch):
    toy = Toy([3, 1, 4, 5, 2], monkeypatch, edge=0)
    assert search(toy, None, Random(1), Budget(playouts=500)) == 3
    assert 495 < toy.playouts <= 500


@pytest.mark.parametrize("seconds", [0.003, 0.05, 0.5])
def test_the_search_uses_its_time_and_no_more(seconds, monkeypatch):
    toy = Toy(list(range(12)), monkeypatch, edge=0)
    search(toy, None, Random(1), Budget(seconds))
    assert 0.8 * seconds <= toy.playouts / 1000 <= seconds


@pytest.mark.parametrize("budget", [Budget(seconds=0), Budget(playouts=2)])
def test_without_the_means_to_search_the_games_first_choice_stands(budget, monkeypatch):
    assert search(Toy([1, 2, 3], monkeypatch), None, Random(1), budget) == 1


def test_an_only_move_needs_no_thought(monkeypatch):
    toy = Toy([7], monkeypatch)
    assert (search(toy, None, Random(1), Budget(0.5)), toy.playouts) == (7, 0)
