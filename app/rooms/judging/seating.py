"""Who belongs to a room, and who sits where."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar, get_args

from app.protocol.commands import Profile, Remove, Reorder, SeatBot, SitIn, SitOut
from app.protocol.refusals import Refusal
from app.protocol.values import Avatar, Colour, Level
from app.rooms import entries as e
from app.rooms.judging.asker import Asker
from app.rooms.judging.configuring import full_options, game_named
from app.rooms.people import Player
from app.rooms.room import Room
from app.rooms.setup import Setup

T = TypeVar("T")

BOT_NAME = "Bot"
MOST_PEOPLE = 12


def opening(
    game: str,
    options: Mapping[str, Any] | None,
    name: str,
    token_hash: str,
    colour: Colour | None = None,
    avatar: Avatar | None = None,
) -> e.Opened:
    chosen = game_named(game)
    empty = Setup(chosen.name, full_options(chosen, options))
    host = _newcomer(empty, name, token_hash, colour=colour, avatar=avatar)
    return e.Opened(empty.game, empty.options, host)


def join(
    asker: Asker,
    name: str,
    bench: bool = False,
    colour: Colour | None = None,
    avatar: Avatar | None = None,
) -> e.Joined | None:
    """`colour` and `avatar` are wishes, granted unless someone at the table has them."""
    setup = asker.room.gathering
    if setup.holder(asker.token_hash):
        return None
    if not bench:
        asker.between_matches()
        _need_a_free_seat(setup)
    if len(setup.people) >= MOST_PEOPLE:
        raise Refusal("room_full", f"a room holds {MOST_PEOPLE} people")
    return _newcomer(setup, name, asker.token_hash, bench=bench, colour=colour, avatar=avatar)


def seat_bot(asker: Asker, command: SeatBot) -> e.Joined | e.StoodIn:
    me = asker.host()
    setup = asker.room.gathering
    free = len(setup.players)
    if command.seat < free:
        player = setup.players[command.seat]
        if player.bot or player.id not in asker.away:
            raise Refusal(
                "seat_taken", f"seat {command.seat} has a bot, or a player who is not away"
            )
        return e.StoodIn(player.id, command.level, me.id)
    asker.between_matches()
    _need_a_free_seat(setup)
    if command.seat > free:
        raise Refusal("bad_request", f"seat: the next free seat is {free}")
    return _newcomer(setup, BOT_NAME, None, bot=command.level)


def come_back(room: Room, player: int) -> e.Returned | None:
    """A person takes their seat back from the bot that stood in."""
    seated = room.gathering.player(player)
    return e.Returned(player) if seated and seated.bot else None


def sit_out(asker: Asker, command: SitOut) -> e.SatOut | None:
    me, person = _self_or_named_by_host(asker, command.player)
    asker.between_matches()
    if not person.is_person:
        raise Refusal("bad_request", "player: a bot has no place on the bench; remove it")
    if person in asker.room.gathering.bench:
        return None
    return e.SatOut(person.id, None if person is me or person.id in asker.online else me.id)


def sit_in(asker: Asker, command: SitIn) -> e.SatIn | None:
    _, person = _self_or_named_by_host(asker, command.player)
    asker.between_matches()
    setup = asker.room.gathering
    if person in setup.players:
        return None
    _need_a_free_seat(setup)
    return e.SatIn(person.id, *_looks(setup, setup.players, person.colour, person.avatar))


def profile(asker: Asker, command: Profile) -> e.Profiled | None:
    me, seated = asker.person(), asker.room.gathering.players
    old = e.Profiled(me.id, me.name, me.colour, me.avatar)
    new = e.Profiled(
        me.id, command.name or me.name, command.colour or me.colour, command.avatar or me.avatar
    )
    if me in seated:
        if new.colour != me.colour:
            asker.between_matches()
        for other in seated:
            if other is not me and other.is_person:
                if other.colour == new.colour:
                    raise Refusal("taken", f"another player has the colour {new.colour}")
                if other.avatar == new.avatar:
                    raise Refusal("taken", f"another player has the {new.avatar}")
    return None if new == old else new


def reorder(asker: Asker, command: Reorder) -> e.Reordered | None:
    asker.host()
    asker.between_matches()
    seated = [player.id for player in asker.room.gathering.players]
    if sorted(command.order) != sorted(seated):
        raise Refusal("stale", f"order: must hold each of the ids {seated} once")
    return None if command.order == seated else e.Reordered(tuple(command.order))


def remove(asker: Asker, command: Remove) -> e.Left:
    me, setup = asker.host(), asker.room.gathering
    if setup.player(command.player) not in setup.bench:
        asker.between_matches()
    gone = _with_id(setup, command.player)
    return e.Left(gone.id, None if gone is me else me.id)


def leave(asker: Asker) -> e.Left:
    me = asker.person()
    if me in asker.room.gathering.players:
        asker.between_matches()
    return e.Left(me.id)


def _self_or_named_by_host(asker: Asker, player: int | None) -> tuple[Player, Player]:
    """The sender, and the person whom their command is about."""
    me = asker.person()
    if player is None or player == me.id:
        return me, me
    return asker.host(), _with_id(asker.room.gathering, player)


def _with_id(setup: Setup, player: int) -> Player:
    if found := setup.player(player):
        return found
    raise Refusal("stale", f"no player here has the id {player}")


def _need_a_free_seat(setup: Setup) -> None:
    if setup.is_full:
        raise Refusal("room_full", f"all {len(setup.players)} seats are taken")


def _newcomer(
    setup: Setup,
    name: str,
    token_hash: str | None,
    *,
    bot: Level | None = None,
    bench: bool = False,
    colour: Colour | None = None,
    avatar: Avatar | None = None,
) -> e.Joined:
    looks = _looks(setup, () if bench else setup.players, colour, avatar)
    return e.Joined(setup.last_id + 1, name, *looks, bot, token_hash, bench)


def _looks(
    setup: Setup, rivals: Sequence[Player], colour: Colour | None, avatar: Avatar | None
) -> tuple[Colour, Avatar]:
    """A colour and an avatar that none of `rivals` has: the wished ones, or else the rarest."""
    everyone = setup.everyone
    return (
        _pick(get_args(Colour), colour, {p.colour for p in rivals}, [p.colour for p in everyone]),
        _pick(get_args(Avatar), avatar, {p.avatar for p in rivals}, [p.avatar for p in everyone]),
    )


def _pick(choices: Iterable[T], wish: T | None, taken: set[T], in_use: list[T]) -> T:
    free = (choice for choice in choices if choice not in taken)
    return min(free, key=lambda choice: (choice != wish, in_use.count(choice)))
