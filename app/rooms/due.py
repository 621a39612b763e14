"""The work that a change leaves to be done even if no socket is open and the server restarts."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple, cast, get_args

from app.rooms.entries import Abandoned, Claimed, Entry, Proposed, Subscribed
from app.rooms.room import Room

Occasion = Literal["turn", "vote", "claim", "knock", "end", "abandoned"]
"""What a notification is about."""

BOT = "bot"
_BOT_GRACE = 2
"""Seconds left to the process that stored the change, which normally plays the bot by itself."""
_HOUR_BITS = 24


class Task(NamedTuple):
    name: str
    """`bot`, or an occasion and a device. A room has at most one task of each name."""
    mark: int
    """Tells one occurrence from the next. A task is scheduled only if its mark has risen."""
    delay: int | None = 0
    """Seconds until it is due, or None to cancel the one of this name."""


class Call(NamedTuple):
    """A notification that is still worth sending."""

    occasion: Occasion
    subscription: Subscribed


def tasks_after(before: Room, entry: Entry, after: Room) -> list[Task]:
    setup, tasks = after.gathering, []
    if setup.pace == "slow" and (after.bot_to_move or before.bot_to_move):
        tasks.append(Task(BOT, after.version, _BOT_GRACE if after.bot_to_move else None))
    if not setup.subscriptions:
        return tasks
    seated = [player.id for player in setup.players]
    if (player := after.to_act) and not player.bot and after.step != before.step:
        tasks += _calling(after, "turn", after.step, [player.id])
    if isinstance(entry, Proposed):
        tasks += _calling(after, "vote", after.version, entry.waiting)
    elif isinstance(entry, Claimed):
        approvers = [p.id for p in setup.people if p.id in (*seated, entry.player, setup.host)]
        tasks += _calling(after, "claim", after.version, approvers)
    elif isinstance(entry, Abandoned):
        tasks += _calling(after, "abandoned", setup.matches, set(seated) - {entry.by})
    elif setup.finished != before.gathering.finished:
        tasks += _calling(after, "end", setup.matches, seated)
    return tasks


def knocking(room: Room, by: int, now: float) -> list[Task]:
    """A knock calls those whom the table waits for, at most once an hour in each position."""
    mark = room.step << _HOUR_BITS | int(now // 3600)
    return _calling(room, "knock", mark, set(_awaited(room)) - {by})


def call_for(room: Room, name: str, mark: int) -> Call | None:
    """The notification that a task stands for, unless events have overtaken it."""
    setup = room.gathering
    occasion, _, device = name.partition(":")
    subscription = next((s for s in setup.subscriptions if str(s.device) == device), None)
    if subscription is None or occasion not in get_args(Occasion):
        return None
    proposal, awaited = setup.proposal, subscription.player in _awaited(room)
    current = {
        "turn": room.step == mark and room.playing is not None,
        "knock": room.step == mark >> _HOUR_BITS and awaited,
        "vote": proposal is not None and proposal.id == mark and awaited,
        "claim": any(claim.id == mark for claim in setup.claims),
    }
    return Call(cast(Occasion, occasion), subscription) if current.get(occasion, True) else None


def _awaited(room: Room) -> Iterable[int]:
    if proposal := room.gathering.proposal:
        return proposal.waiting
    return [room.to_act.id] if room.to_act and not room.to_act.bot else []


def _calling(room: Room, occasion: Occasion, mark: int, people: Container[int]) -> list[Task]:
    """One task for each endpoint, since people who share a phone would hear the same news twice."""
    devices = {s.endpoint: s.device for s in room.gathering.subscriptions if s.player in people}
    return [Task(f"{occasion}:{device}", mark) for device in devices.values()]
