"""How bots play Rabbit Chase."""

from collections.abc import Hashable, Sequence
from math import exp, sqrt
from random import Random

from app.engine.chance import ImaginedChance
from app.games.rabbit_chase import judgement, rules, wire
from app.games.rabbit_chase.box import FOX
from app.games.rabbit_chase.meadow import INDEX
from app.games.rabbit_chase.memory import UNSEEN, Memory
from app.games.rabbit_chase.sampling import sample, unseen_sides
from app.games.rabbit_chase.state import Hop, Move, State


class RabbitStrategy:
    def easy(self, memory: Memory, rng: Random) -> Move:
        return rng.choice(self.candidates(memory, rng))

    def medium(self, memory: Memory, rng: Random) -> Move:
        return self.candidates(memory, rng)[0]

    def candidates(self, memory: Memory, rng: Random) -> Sequence[Move]:
        state = sample(memory, rng)
        distinct: dict[Hashable, Move] = {}
        for move in judgement.ranked(state, _fox_odds(memory)):
            distinct.setdefault(_effect(memory, move), move)
        return list(distinct.values())

    def playout(self, state: State, move: Move, rng: Random) -> float:
        seat, chance = state.turn, ImaginedChance(rng)
        state = rules.take_turn(state, move, chance)
        while not rules.round_is_over(state):
            state = rules.take_turn(state, judgement.best(state), chance)
        return self.chances(state)[seat]

    def chances(self, state: State) -> Sequence[float]:
        seats = range(len(state.sides))
        if outcome := rules.outcome(state):
            return [(seat in outcome.winners) / len(outcome.winners) for seat in seats]
        held = 0 if rules.round_is_over(state) else 1
        ahead = [state.track[seat] + held * len(state.hands[seat]) for seat in seats]
        doubt = sqrt(state.options.goal - max(state.track))
        weights = [exp(spaces / doubt) for spaces in ahead]
        return [weight / sum(weights) for weight in weights]

    def explain(self, memory: Memory, move: Move) -> wire.Reason:
        return {"code": "safe_hop" if isinstance(move, Hop) else "keeps_the_rest"}


def _fox_odds(memory: Memory) -> float:
    """The chance that a fox lies under Charlie's card, from all the cards turned so far."""
    up, down, at = memory.meadow.up, memory.meadow.down, INDEX[memory.rabbit]
    if down[at] != UNSEEN:
        return down[at] == FOX
    lights = [card[1] for card in unseen_sides(up, down) if card[0] == up[at]]
    return lights.count(FOX) / len(lights)


def _effect(memory: Memory, move: Move) -> Hashable:
    """Equal for moves that differ only in which of two like cards goes, or in how it is named."""
    if isinstance(move, Hop):
        return memory.hand[move.card], move.to
    gone = (move.card, *move.swap)
    return tuple(sorted(card for index, card in enumerate(memory.hand) if index not in gone))
