"""Hedgehog as the engine's `Strategy`."""

from random import Random

from app.games.hedgehog.bot.chances import chances
from app.games.hedgehog.bot.outlook import Outlook
from app.games.hedgehog.bot.ranking import best, ranked
from app.games.hedgehog.bot.reasons import reason
from app.games.hedgehog.forest import around
from app.games.hedgehog.memory import Memory
from app.games.hedgehog.rules import apply, legal_moves
from app.games.hedgehog.state import Advise, Lay, Move, State, Stay
from app.games.hedgehog.walks import gains, walks
from app.games.hedgehog.wire import Reason

CANDIDATES = 8
ASIDES = 3
"""How many lays that touch none of the Hedgehog's trails the search tries."""
LEAD_SHARE = 0.005
"""What a point of lead adds to a playout, so that a match won or lost is still played well."""

# These were tuned in the arena, for even steps from one level to the next.
GENTLE_ATTENTION = 0.18
"""How often `gentle` lays near the Hedgehog, and not beside its own glades."""
EASY_ATTENTION = 0.89
"""How often `easy` minds the Hedgehog, and does not play as `gentle`."""
EASY_ASIDES = 8
"""How many lays off the Hedgehog's trails it then chooses among, besides all those on them."""
FAIR_ATTENTION = 0.44
"""How often `fair` finds `medium`'s move."""


class HedgehogStrategy:
    chances = staticmethod(chances)

    def gentle(self, memory: Memory, rng: Random) -> Move:
        """Mostly grows its own corner of the forest, and likes a long walk, whoever it pays."""
        state = memory.position
        if state.phase == "advise":
            return _longest_walk(state, memory.seat, rng)
        if state.phase == "lay" and rng.random() >= GENTLE_ATTENTION:
            return _beside_its_own(state, memory.seat, rng)
        return _near_the_hedgehog(state, rng)

    def easy(self, memory: Memory, rng: Random) -> Move:
        if rng.random() < EASY_ATTENTION:
            return _near_the_hedgehog(memory.position, rng)
        return self.gentle(memory, rng)

    def fair(self, memory: Memory, rng: Random) -> Move:
        choose = best if rng.random() < FAIR_ATTENTION else _near_the_hedgehog
        return choose(memory.position, rng)

    def medium(self, memory: Memory, rng: Random) -> Move:
        return best(memory.position, rng)

    def candidates(self, memory: Memory, rng: Random) -> list[Move]:
        merits = ranked(memory.position, rng, ASIDES)
        rng.shuffle(merits)
        merits.sort(key=lambda entry: -entry[0])
        return [move for _, move in merits[:CANDIDATES]]

    def playout(self, state: State, move: Move, rng: Random) -> float:
        """Everyone plays as `medium` until the next walk after `move` has been tidied up."""
        seat = state.to_act
        assert seat is not None
        last_round = state.round + (state.phase != "lay")
        state, _ = apply(state, move)
        while state.to_act is not None and state.round <= last_round:
            state, _ = apply(state, best(state, rng))
        scores = state.scores
        lead = scores[seat] - sum(scores) / state.players
        return min(1.0, max(0.0, 0.1 + 0.8 * chances(state)[seat] + LEAD_SHARE * lead))

    def explain(self, memory: Memory, move: Move) -> Reason:
        return reason(memory.position, memory.seat, move)


def _near_the_hedgehog(state: State, rng: Random) -> Move:
    """Picks a good walk, but lays and turns at random, mostly on his trails."""
    if state.phase == "advise":
        return best(state, rng)
    return rng.choice(ranked(state, rng, EASY_ASIDES))[1]


def _longest_walk(state: State, seat: int, rng: Random) -> Move:
    """Never one that brings `seat` nothing while another would, which would look like a gift."""

    def liking(walk: Advise) -> tuple[bool, int, int, float]:
        own = gains(state, walk.path)[seat]
        return own > 0, len(walk.path), -own, rng.random()

    return max(walks(state), key=liking, default=Stay())


def _beside_its_own(state: State, seat: int, rng: Random) -> Move:
    """Any lay next to a glade of `seat`'s, off the Hedgehog's trails if that can be."""
    lays = [move for move in legal_moves(state) if isinstance(move, Lay)]
    if state.hedgehog is None:
        return rng.choice(lays)
    ends = {trail.ahead for trail in Outlook(state, seat, seat).trails()}
    own = (glade.at for glade in state.forest.glades.values() if glade.owner == seat)
    beside = {place for at in own for place in around(at)}
    aside = [lay for lay in lays if lay.at not in ends] or lays
    return rng.choice([lay for lay in aside if lay.at in beside] or aside)
