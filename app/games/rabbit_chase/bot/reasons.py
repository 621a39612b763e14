"""Why a move is worth making, in terms that a child can check on the table."""

from app.games.rabbit_chase import rules, wire
from app.games.rabbit_chase.box import ARROWS, CARROT, DECKS, FOX
from app.games.rabbit_chase.meadow import INDEX, STRIDES, Meadow, Place
from app.games.rabbit_chase.state import Cards, Forfeit, Hop, Move, State


def reason(state: State, move: Move, fox_odds: float) -> wire.Reason:
    hand = state.hands[state.turn]
    if isinstance(move, Forfeit):
        return _forfeit_reason(hand, move)
    hops = [hop for hop in rules.legal_moves(state) if isinstance(hop, Hop)]
    if len({(hand[hop.card], hop.to) for hop in hops}) == 1:
        return {"code": "only_move"}
    place = _place_reason(state, move.to, fox_odds)
    if _is_tightest(state, move.to, {hop.to for hop in hops}, fox_odds):
        return place or {"code": "fewest_cards", "seat": rules.next_seat(state)}
    spared = tuple(hand[hop.card] for hop in hops if hand[hop.card] != hand[move.card])
    return _card_reason(hand, move, spared) or place or {"code": "safe_hop"}


def _is_tightest(state: State, to: Place, places: set[Place], fox_odds: float) -> bool:
    """Whether fewer cards fit at `to` than at some other landing, and at none fewer still."""
    deck, side = DECKS[state.options.deck], state.sides[rules.next_seat(state)]
    # It must hold whichever side turns up.
    for under in (FOX if fox_odds > 0 else "") + ("CG" if fox_odds < 1 else ""):
        meadow = Meadow.laid(state.meadow.up, under * len(INDEX)).turned(state.rabbit)
        fitting = {
            place: sum(bool(rules.landings(meadow, place, side, card)) for card in deck)
            for place in places
        }
        if not min(fitting.values()) == fitting[to] < max(fitting.values()):
            return False
    return True


def _place_reason(state: State, to: Place, fox_odds: float) -> wire.Reason | None:
    seat, (x, y) = rules.next_seat(state), to
    foxes = state.meadow.foxes | ({state.rabbit} if fox_odds == 1 else set())
    beside = {(x + east, y + south) for east, south in STRIDES.values()} & INDEX.keys()
    if len(beside - foxes) <= 1:
        return {"code": "hems_in", "seat": seat}
    if state.rabbit in beside & foxes:
        return {"code": "fox_behind", "seat": seat}
    if len(beside) < len(STRIDES):
        return {"code": "corner" if len(beside) == 2 else "edge", "seat": seat}
    return None


def _card_reason(hand: Cards, hop: Hop, spared: Cards) -> wire.Reason | None:
    """`spared` are the other cards that could have been played."""
    played = hand[hop.card]
    if played.steps > 1 and played.steps == max(card.steps for card in hand):
        return {"code": "spends_long_hop"}
    return _keeps_a_handy_card(spared)


def _forfeit_reason(hand: Cards, forfeit: Forfeit) -> wire.Reason:
    if len(hand) == 1:
        return {"code": "last_card"}
    if handy := _keeps_a_handy_card(forfeit.kept(hand)):
        return handy
    return {"code": "swaps_for_new" if forfeit.swap else "keeps_the_rest"}


def _keeps_a_handy_card(kept: Cards) -> wire.Reason | None:
    if CARROT in kept:
        return {"code": "keeps_carrot"}
    if any(card.arrows == ARROWS for card in kept):
        return {"code": "keeps_four_arrows"}
    if any(card.steps == 1 for card in kept):
        return {"code": "keeps_short_hop"}
    return None
