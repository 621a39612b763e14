"""Each seat's chance to win, judged from the table alone."""

from math import exp, sqrt

from app.games.hedgehog.rules import outcome
from app.games.hedgehog.state import State


def chances(state: State) -> list[float]:
    if result := outcome(state):
        return [(seat in result.winners) / len(result.winners) for seat in range(state.players)]
    doubt = sqrt(2 + 1.5 * (state.rounds - state.round))
    odds = [exp(score / doubt) for score in state.scores]
    return [own / sum(odds) for own in odds]
