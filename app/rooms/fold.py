"""Entries to state. Live play, loading, catching up and records all come through here."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from app.engine.chance import commitment
from app.engine.match import Deal, Match
from app.games import GAMES, rules
from app.rooms import entries as e
from app.rooms.fold_setup import fold_setup, joined
from app.rooms.people import Notice, Player
from app.rooms.positions import PositionCache
from app.rooms.room import CurrentMatch, PastMatch, Result, Room, Takeback, Turn
from app.rooms.setup import Setup

_MOST_UNDONE = 300
"""Turns remembered after being taken back. A repeat of an older one is refused as stale."""
_MOST_TAKEBACKS = 30


class Row(Protocol):
    """An entry as the log holds it."""

    @property
    def room(self) -> str: ...
    @property
    def version(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def body(self) -> str: ...
    @property
    def at(self) -> int: ...


class Damaged(Exception):
    """A log or checkpoint that cannot be folded. The message says where, and quotes none of it."""


def fold_rows(room: Room | None, rows: Iterable[Row]) -> Room | None:
    for row in rows:
        expected = room.version + 1 if room else 1
        if row.version != expected:
            raise Damaged(f"entry {expected} is missing")
        if row.kind not in e.KINDS:
            raise Damaged(f"entry {expected} is of a kind unknown to this release: {row.kind!r}")
        try:
            entry = e.read_entry(row.kind, row.body)
            room = fold(room, entry, row.at) if room else opened(row.room, entry, row.at)
        except Exception as error:
            why = type(error).__name__
            raise Damaged(f"entry {expected} ({row.kind}) cannot be folded: {why}") from None
    return room


def opened(room_id: str, entry: e.Entry, at: int = 0) -> Room:
    if not isinstance(entry, e.Opened):
        raise ValueError("a log begins with its opening")
    setup = joined(Setup(GAMES[entry.game].name, entry.options), entry.host, version=1)
    return Room(
        room_id, version=1, step=0, opening=entry, gathering=setup, played_at=at, changed_at=at
    )


def fold(room: Room, entry: e.Entry, at: int = 0) -> Room:
    """The room after an entry that was stored at the Unix time `at`."""
    match entry:
        case e.Moved():
            return _moved(room, entry, at)
        case e.Started():
            return _started(room, entry, at)
        case e.TakenBack():
            return _taken_back(room, entry, at)
        case e.Opened():
            raise ValueError("a room opens once")
        case _:
            setup = fold_setup(room, entry)
            return room._replace(version=room.version + 1, gathering=setup, changed_at=at)


def _started(room: Room, entry: e.Started, at: int) -> Room:
    setup = room.gathering
    seed = bytes.fromhex(entry.seed)
    game = rules(setup.game, entry.rules_version)
    current = CurrentMatch(
        number=setup.matches + 1,
        commitment=commitment(seed),
        match=Match.begin(Deal(game, entry.options, len(setup.players), entry.first, seed)),
        seats=tuple(player.id for player in setup.players),
        positions=PositionCache(),
    )
    before = room._replace(sitting=None, earlier=None, chapters=())
    return room._replace(
        version=room.version + 1,
        step=room.step + 1,
        gathering=replace(
            setup,
            status="playing",
            matches=current.number,
            players=tuple(player._replace(handover=None) for player in setup.players),
            bench=tuple(player._replace(handover=None) for player in setup.bench),
            closed_proposal=None,
        ),
        sitting=current,
        earlier=room.sitting and room.sitting._replace(positions=None),
        chapters=(*room.chapters, PastMatch(before)),
        played_at=at,
        changed_at=at,
    )


def _moved(room: Room, entry: e.Moved, at: int) -> Room:
    old, mover = room.sitting, room.to_act
    if old is None or mover is None:
        raise ValueError("a move needs a match")
    move = old.match.game.read_move(entry.move)
    match, turn = old.match.play(move), Turn(room.step, mover.id, move)
    version, setup = room.version + 1, room.gathering.closing_proposal("lapsed")
    stand_in_turns = old.stand_in_turns
    if mover.has_stand_in:
        stand_in_turns += (turn,)
        setup = setup.updating(_told_of_one_more_move(mover, version))
    # Every move passes here, and `_replace` takes several times as long as naming each field.
    current = CurrentMatch(
        number=old.number,
        commitment=old.commitment,
        match=match,
        seats=old.seats,
        turns=(*old.turns, turn),
        undone=old.undone,
        stand_in_turns=stand_in_turns,
        takebacks=old.takebacks,
        positions=old.positions,
    )
    after = Room(
        id=room.id,
        version=version,
        step=room.step + 1,
        opening=room.opening,
        gathering=setup,
        sitting=current,
        earlier=room.earlier,
        chapters=room.chapters,
        played_at=at,
        changed_at=at,
    )
    return after if match.to_act is not None else _finished(after, current)


def _told_of_one_more_move(person: Player, version: int) -> Player:
    notice = person.notice("stood_in") or Notice(version, "stood_in")
    return person.told(notice._replace(id=version, moves=notice.moves + 1))


def result_of(current: CurrentMatch, players: tuple[Player, ...], ended_at: int) -> Result | None:
    """None unless the match was played to its end."""
    match = current.match
    if (outcome := match.outcome) is None:
        return None
    return Result(ended_at, players, match.deal, match.moves, outcome, tuple(current.stood_in))


def _finished(room: Room, current: CurrentMatch) -> Room:
    setup = room.gathering
    result = result_of(current, setup.players, room.changed_at)
    assert result is not None
    players = tuple(
        _with_a_win(player, setup.game) if seat in result.outcome.winners else player
        for seat, player in enumerate(setup.players)
    )
    past = room.chapters[-1]._replace(finished_at=room.version, result=result)
    return room._replace(
        gathering=replace(
            setup,
            status="finished",
            players=players,
            last_finished=current.number,
            finished=setup.finished + 1,
        ),
        chapters=(*room.chapters[:-1], past),
    )


def _with_a_win(player: Player, game: str) -> Player:
    wins = dict(player.wins_by_game)
    wins[game] = wins.get(game, 0) + 1
    return player._replace(wins=player.wins + 1, wins_by_game=tuple(wins.items()))


def _taken_back(room: Room, entry: e.TakenBack, at: int) -> Room:
    current = room.playing
    if current is None:
        raise ValueError("a takeback needs a match")
    seat, undone = current.seats.index(entry.by), current.turns[entry.kept :]
    takeback = Takeback(room.step, seat, len(undone))
    return room._replace(
        version=room.version + 1,
        step=room.step + 1,
        gathering=room.gathering.closing_proposal("agreed"),
        sitting=current._replace(
            match=current.after(entry.kept),
            turns=current.turns[: entry.kept],
            undone=(current.undone + undone)[-_MOST_UNDONE:],
            taken_back_by=seat,
            stand_in_turns=tuple(t for t in current.stand_in_turns if t.step < undone[0].step),
            takebacks=(*current.takebacks, takeback)[-_MOST_TAKEBACKS:],
        ),
        changed_at=at,
    )
