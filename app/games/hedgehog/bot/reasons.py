"""Why a move is worth making, in terms that the player can check on the table."""

from app.games.hedgehog.bot.outlook import Outlook, leads_by_rotation
from app.games.hedgehog.rules import apply
from app.games.hedgehog.state import Advise, Lay, Move, State, Stay, Turn
from app.games.hedgehog.walks import gains, walks
from app.games.hedgehog.wire import Reason, ReasonCode


def reason(state: State, seat: int, move: Move) -> Reason:
    match move:
        case Lay():
            code, points = _for_lay(state, seat, move)
        case Advise():
            code, points = _for_walk(state, seat, move), gains(state, move.path)[seat]
        case Stay():
            code, points = "no_walk", 0
        case Turn(_, rotation):
            leads = leads_by_rotation(state)
            # Leads are sums of fractions, so equal ones may differ in their last digit.
            better = leads[rotation] > leads[1 - rotation] + 1e-6
            code, points = "turn_for_you" if better else "turn_plain", 0
    return {"code": code, "points": points}


def _for_lay(state: State, seat: int, move: Lay) -> tuple[ReasonCode, int]:
    if state.hedgehog is None:
        return "opening", 0
    after, _ = apply(state, move)
    if through := [walk.path for walk in walks(after) if move.at in walk.path]:
        return "on_his_way", max(gains(after, path)[seat] for path in through)
    if any(trail.ahead == move.at for trail in Outlook(state, seat, seat).trails()):
        return "blocks_trail", 0
    return "out_of_the_way", 0


def _for_walk(state: State, seat: int, move: Advise) -> ReasonCode:
    choices = {walk.path: gains(state, walk.path) for walk in walks(state)}
    if len(choices) == 1:
        return "only_walk"
    own = {path: points[seat] for path, points in choices.items()}
    if own[move.path] == max(own.values()) > 0:
        return "longest_for_you"
    leads = {path: points[seat] * state.players - sum(points) for path, points in choices.items()}
    return "best_lead" if leads[move.path] == max(leads.values()) else "walk_gains"
