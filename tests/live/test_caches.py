"""A room's past costs nothing to open, and its caches can be lost without losing anything."""

import json
from functools import partial
from random import Random

import pytest
from sqlalchemy import delete, func, text, update

from app.engine.match import Match
from app.live import caching, loading
from app.live.overview import overview
from app.protocol.http import SavedRoom
from app.protocol.refusals import Refusal
from app.rooms import entries as e
from app.rooms import summaries
from app.rooms.fold import fold, opened
from app.rooms.judging import seating
from app.rooms.recap import recap_answer
from app.storage import caches, log, tables
from app.storage.database import Database
from app.storage.migrate import transaction
from tests.hosting.terminal import sql, succeeds
from tests.support.inside import open_room, running_site

ROOM, MATCHES = "1" * 12, 70
OPTIONS = {"deck": "one-way", "goal": 3}
ONLY_SQLITE = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
"""For what is decided above the storage, whose queries the other tests run on both."""


class Log:
    """A room played by the fold alone."""

    def __init__(self):
        self.rng, self.rows, self.room = Random(0), [], None
        self.add(seating.opening("rabbit-chase", OPTIONS, "Аня", "hash-a"))
        self.add(e.Joined(2, "Max", "blue", "owl", None, "hash-b"))

    def add(self, entry):
        at = 2_000_000_000 + len(self.rows)
        self.room = fold(self.room, entry, at) if self.room else opened(ROOM, entry, at)
        body = e.write_entry(entry)
        self.rows.append(log.StampedRow(ROOM, self.room.version, entry.kind, body, at))

    def start(self, options=OPTIONS):
        self.add(e.Started(1, options, 0, self.rng.randbytes(32).hex()))

    def move(self):
        match = self.room.sitting.match
        move = self.rng.choice(match.game.legal_moves(match.state))
        self.add(e.Moved(match.game.write_move(move)))


@pytest.fixture(scope="module")
def years():
    """Every seventh match is abandoned, and the last is in mid-play."""
    played = Log()
    for number in range(1, MATCHES):
        played.start()
        if number % 7 == 0:
            played.add(e.Abandoned(1))
        while played.room.playing:
            played.move()
    played.start()
    played.move()
    return played


@pytest.fixture
def plays(monkeypatch):
    """The moves that have been applied to any position."""
    applied, play, play_all = [], Match.play, Match.play_all
    monkeypatch.setattr(Match, "play", lambda old, move: applied.append(move) or play(old, move))
    monkeypatch.setattr(
        Match, "play_all", lambda old, moves: applied.extend(moves) or play_all(old, moves)
    )
    return applied


def change(url, *statements):
    with Database(url) as database, database.writer.connect() as connection:
        for statement in statements:
            connection.execute(statement)


async def all_that_is_told(url, numbers=None):
    """The room, its list of matches, and the records of all of them or of these `numbers`."""
    async with running_site(url) as site:
        with site.hub.visiting(ROOM) as live:
            await live.refresh()
            room, listed, records = live.room, [], {}
            while page := await site.archive.matches(
                room, listed[-1]["number"] if listed else None
            ):
                assert len(page) <= 50
                listed += page
            for number in numbers or range(1, room.gathering.matches + 1):
                try:
                    records[number] = await site.archive.record(room, number)
                except Refusal as refusal:
                    assert refusal.code == "not_finished"  # noqa: PT017
            return room._replace(chapters=()), listed, records


def the_truth(room, numbers=None):
    results = summaries.results(room).items()
    return (
        room._replace(chapters=()),
        [summaries.summary(*item) for item in reversed(results)],
        {
            number: summaries.record(ROOM, number, result)
            for number, result in results
            if not numbers or number in numbers
        },
    )


def as_json(told):
    room, *rest = told
    return room, json.loads(json.dumps(rest))


@pytest.fixture
async def opened_once(database, years):
    with (
        Database(database) as stored,
        stored.writer.connect() as connection,
        transaction(connection),
    ):
        connection.execute(tables.entries.insert(), [row._asdict() for row in years.rows])
    assert as_json(await all_that_is_told(database)) == as_json(the_truth(years.room))
    return database


async def test_the_whole_past_is_told_for_the_price_of_two_matches(opened_once, years, plays):
    assert as_json(await all_that_is_told(opened_once)) == as_json(the_truth(years.room))
    assert len(plays) == len(years.room.sitting.turns) + len(years.room.earlier.turns)


LOSSES = {
    "checkpoint": delete(tables.checkpoints),
    "summaries": delete(tables.summaries),
    "one summary": delete(tables.summaries).filter_by(number=3),
    "garbled": update(tables.checkpoints).values(body="[]"),
    "another release": update(tables.checkpoints).values(layout=1),
    "garbled summary": update(tables.summaries).filter_by(number=3).values(summary="{"),
    "garbled record": update(tables.summaries).filter_by(number=3).values(record="{}"),
}


# On PostgreSQL, three losses are enough to run every query that mends a cache.
@pytest.mark.parametrize(
    ("database", "loss"),
    [
        *(("sqlite", loss) for loss in LOSSES),
        *(("postgresql", loss) for loss in ("summaries", "another release", "garbled record")),
    ],
    indirect=["database"],
)
async def test_a_lost_cache_is_made_again(opened_once, years, plays, loss):
    change(opened_once, LOSSES[loss])
    assert as_json(await all_that_is_told(opened_once)) == as_json(the_truth(years.room))
    plays.clear()
    await all_that_is_told(opened_once)
    assert len(plays) < 200


async def test_a_sound_log_is_not_called_damaged_for_its_checkpoints_fault(opened_once, years):
    seen = e.NoticeSeen(player=2, notice=1)
    row = log.StampedRow(ROOM, years.room.version + 1, seen.kind, e.write_entry(seen), 0)
    body = tables.checkpoints.c.body
    change(
        opened_once,
        tables.entries.insert().values(row._asdict()),
        update(tables.checkpoints).values(body=func.replace(body, '[2,"Max"', '[9,"Max"')),
    )
    room, *_ = await all_that_is_told(opened_once)
    assert room == fold(years.room, seen)._replace(chapters=())


@pytest.mark.parametrize("body", ["{", "[]", '[{"room": "1"}, {}]'])
async def test_a_garbled_standing_is_made_again(database, body):
    async with running_site(database) as site:
        room, tokens = await open_room(site)
    asked = [SavedRoom(room=room, tokens=tokens)]
    async with running_site(database) as site:
        (truth,) = await overview(site.hub, asked)
    change(database, update(tables.standings).values(body=body))
    async with running_site(database) as site:
        assert await overview(site.hub, asked) == [truth]
    assert sql(database, "SELECT body FROM standings") != [(body,)]


async def test_the_command_line_does_without_a_garbled_checkpoint(opened_once):
    change(opened_once, update(tables.checkpoints).values(body="[]"))
    assert "Аня, Max" in succeeds("rooms", "list", "--database", opened_once).stdout
    assert "#seat=" in succeeds("rooms", "rescue", ROOM, "--database", opened_once).stdout
    succeeds("rooms", "delete", ROOM, "--yes", "--database", opened_once)


@ONLY_SQLITE
async def test_the_past_is_told_even_if_its_caches_cannot_be_saved(opened_once, years, monkeypatch):
    def full_disk(*_, **__):
        raise OSError("no space left on device")

    change(opened_once, delete(tables.summaries))
    monkeypatch.setattr(caches, "save", full_disk)
    # Each record now costs a fold of the whole log. These are old, abandoned and in memory.
    numbers = 1, 7, MATCHES - 1
    told = await all_that_is_told(opened_once, numbers)
    assert as_json(told) == as_json(the_truth(years.room, numbers))


async def test_a_log_wound_back_by_hand_is_believed_over_its_caches(opened_once, years):
    back = years.room.chapters[39].before.version
    abandoning = [years.rows[back], log.Row(ROOM, back + 2, "abandoned", '{"by":1}')]
    change(opened_once, text(f"DELETE FROM entries WHERE version > {back}"))
    with Database(opened_once) as database:
        for row in abandoning:
            await database.write(partial(log.append, rows=[row]))
        truth = the_truth(await loading.load_whole(database, ROOM))
    for _ in range(2):
        assert as_json(await all_that_is_told(opened_once)) == as_json(truth)


async def test_a_running_room_forgets_what_it_has_summarised_and_deletion_leaves_nothing(
    opened_once, years
):
    change(opened_once, delete(tables.checkpoints))
    async with running_site(opened_once) as site:
        with site.hub.visiting(ROOM) as live:
            await live.refresh()
            await site.hub._caches.flush()
            while not live.checkpointed:
                await site.hub.database.read(lambda _: None)
            assert len(live.room.chapters) == 1
        await site.hub.database.write(partial(log.remove, rooms=[ROOM]))
        await caching.save(site.hub.database, [years.room], [caching.saved_standing(years.room)])
        for table in tables.CACHES:
            assert (
                await site.hub.database.read(lambda c, t=table: c.execute(t.select()).all()) == []
            )


def test_takebacks_and_recaps_do_not_replay_their_match(plays):
    played = Log()
    played.start({"deck": "one-way", "goal": 12})
    for _ in range(70):
        played.move()
    before = played.room.sitting.match
    for _ in range(300):
        mover = played.room.to_act.id
        played.move()
        played.add(e.TakenBack(mover, 70))
    for _ in range(20):
        assert len(recap_answer(played.room, 0)["turns"]) == 30
    assert played.room.sitting.match == before
    assert len(plays) <= 2 * 70 + 300


def test_any_earlier_position_is_the_true_one_after_any_takebacks():
    played = Log()
    played.start({"deck": "one-way", "goal": 12})
    for _ in range(600):
        current = played.room.playing
        if not current:
            break
        moves = played.rng.randrange(len(current.turns) + 1)
        assert current.after(moves) == current.match.rewound(moves)
        if len(current.turns) > 60 and played.rng.random() < 0.1:
            played.add(e.TakenBack(1, min(moves, len(current.turns) - 1)))
        else:
            played.move()
    assert played.room.sitting.takebacks
