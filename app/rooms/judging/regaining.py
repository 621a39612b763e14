"""Bringing a seat to another device. The table is always told, so it cannot go unnoticed."""

from collections.abc import Container, Mapping

from app.protocol.commands import AnswerClaim
from app.protocol.refusals import Refusal
from app.rooms import entries as e
from app.rooms.absence import DAY
from app.rooms.judging.asker import Asker
from app.rooms.people import Player
from app.rooms.setup import Setup

CODE_SECONDS = 10 * 60
RESCUE_SECONDS = DAY
MOST_DEVICES = 8
BAD_TOKEN = "this token opens no seat here: it is wrong, or its player has left or moved the seat"


def bad_token(setup: Setup, token_hash: str | None) -> Refusal:
    """The refusal of a token that opens nothing, with the reason if it once did."""
    for ended in reversed(setup.ended_tokens):
        if ended.token_hash == token_hash:
            return Refusal("bad_token", BAD_TOKEN, {"code": ended.why, "by": ended.by_name})
    return Refusal("bad_token", BAD_TOKEN)


def claim(
    asker: Asker,
    seat: int | None,
    token_hash: str,
    player: int | None = None,
    attended: Container[int] | None = None,
) -> e.Claimed | None:
    """`attended` are the claims whose senders are still connected; any other gives way."""
    setup = asker.room.gathering
    if setup.holder(asker.token_hash):
        raise Refusal("bad_request", "you have a seat already")
    person = claimed(setup, seat, player)
    _unused(setup, token_hash)
    for pending in setup.claims:
        if pending.player == person.id:
            if pending.token_hash == token_hash:
                return None
            if attended is None or pending.id in attended:
                raise Refusal("seat_taken", "a claim to that seat is waiting for its answer")
    return e.Claimed(person.id, token_hash)


def claimed(setup: Setup, seat: int | None, player: int | None) -> Player:
    """The person whom a claim names, by their seat or by their id."""
    if (seat is None) == (player is None):
        raise Refusal("bad_request", "seat: name either a seat or a player")
    if seat is not None:
        if seat >= len(setup.players) or not setup.players[seat].is_person:
            raise Refusal("bad_request", f"seat: no person sits in seat {seat}")
        return setup.players[seat]
    if (person := setup.player(player)) and person.is_person:
        return person
    raise Refusal("bad_request", f"player: no person here has the id {player}")


def withdraw_claim(asker: Asker, token_hash: str) -> e.ClaimRefused | None:
    claims = asker.room.gathering.claims
    return next((e.ClaimRefused(c.id) for c in claims if c.token_hash == token_hash), None)


def answer_claim(asker: Asker, command: AnswerClaim) -> e.SeatMoved | e.ClaimRefused:
    me, setup = asker.person(), asker.room.gathering
    pending = next((c for c in setup.claims if c.id == command.claim), None)
    if pending is None:
        raise Refusal("stale", f"claim {command.claim} is not open")
    # Anyone can join the bench in mid-match, and could then approve their own claim to a hand.
    if me.id not in (pending.player, setup.host):
        asker.seated()
    # A claimant who has since sat down with that token would otherwise hold two seats.
    if not command.approve or setup.holder(pending.token_hash):
        return e.ClaimRefused(pending.id)
    if pending.player != me.id and pending.player in asker.online:
        raise Refusal("seat_taken", "that seat's player is online, so only they can approve")
    return e.SeatMoved(pending.player, pending.token_hash, me.name, me.id)


def offer_seat(asker: Asker, code_hash: str, now: float, keep: bool = False) -> e.SeatOffered:
    me = asker.person()
    if keep and len(me.devices) >= MOST_DEVICES:
        raise Refusal("slow_down", f"a person can have {MOST_DEVICES} devices; drop the others")
    return e.SeatOffered(me.id, code_hash, int(now) + CODE_SECONDS, keep)


def offer_rescue(setup: Setup, code_hashes: Mapping[int, str], now: float) -> e.RescueOffered:
    """The operator's codes, by player. Those of people who have left meanwhile are void."""
    codes = tuple((p.id, code_hashes[p.id]) for p in setup.people if p.id in code_hashes)
    return e.RescueOffered(codes, int(now) + RESCUE_SECONDS)


def take_seat(
    gathering: Setup, code_hash: str, token_hash: str, now: float
) -> e.SeatMoved | e.DeviceAdded | None:
    for person in gathering.people:
        for offer in person.offer, person.rescue:
            if offer and offer.code_hash == code_hash and now <= offer.expires:
                _unused(gathering, token_hash)
                if offer.keep:
                    return e.DeviceAdded(person.id, token_hash)
                return e.SeatMoved(person.id, token_hash, None, rescued=offer is person.rescue)
    # The same request again, after its reply was lost.
    holder = gathering.holder(token_hash)
    if holder and (device := holder.device(token_hash)) and device.transferred:
        return None
    raise Refusal("bad_code", "the code is unknown, used or expired")


def drop_devices(asker: Asker) -> e.DevicesDropped | None:
    """It also voids an unused code, which would let another device in."""
    me = asker.person()
    return e.DevicesDropped(me.id, asker.device().id) if len(me.devices) > 1 or me.offer else None


def _unused(setup: Setup, token_hash: str) -> None:
    if setup.holder(token_hash):
        raise Refusal("bad_request", "token: it belongs to a player already; bring a new one")
