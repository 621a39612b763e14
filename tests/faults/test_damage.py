"""Logs that cannot be folded, rooms that nobody comes back to, and what the server writes down."""

import json

import psutil

from app.rooms.checkpoint import layout
from tests.hosting.terminal import contents, sql
from tests.support.client import Client, Table, open_room
from tests.support.server import eventually

OPENINGS = "SELECT body FROM entries WHERE kind = 'opened'"
SECOND_MOVE = "room = :room AND version = 5"
DAMAGE = (
    f"DELETE FROM entries WHERE {SECOND_MOVE}",
    f"UPDATE entries SET body = '{{\"move\": ' WHERE {SECOND_MOVE}",
    f"UPDATE entries SET kind = 'from_a_later_release' WHERE {SECOND_MOVE}",
    f"UPDATE entries SET kind = 'left', body = '{{\"player\": \"x\"}}' WHERE {SECOND_MOVE}",
    "UPDATE entries SET body = replace(body, 'rules_version\":', 'rules_version\": 9') "
    "WHERE room = :room",
)


def test_a_damaged_room_says_so_and_is_kept_until_it_is_repaired(database, new_server, closing):
    server = new_server(database)
    sound, *damaged = tables = [closing(Table(server)) for _ in range(1 + len(DAMAGE))]
    for table in tables * 3:
        table.move()
    server.stop()
    whole = contents(database)["entries"]
    for table, statement in zip(damaged, DAMAGE, strict=True):
        sql(database, statement, room=table.room)
    spoilt = contents(database)

    server.start()
    for table in damaged:
        assert table.connect(table.tokens[0]).closing() == ("room_damaged", 1008)
        joining = server.http.post(f"/api/rooms/{table.room}/players", json={"name": "Sam"})
        assert (joining.status_code, joining.json()["error"]) == (409, "room_damaged")
        assert f"room {table.room} is kept for repair" in server.log
    assert contents(database) == spoilt
    sound.reconnect()
    assert sound.finish()["winners"]

    server.stop()
    mended, shown = damaged[0], damaged[0].match
    ((kind, body),) = (row[2:4] for row in whole if row[:2] == (mended.room, 5))
    put_back = "INSERT INTO entries VALUES (:room, 5, :kind, :body, 0)"
    sql(database, put_back, room=mended.room, kind=kind, body=body)
    server.start()
    mended.reconnect()
    assert mended.match == shown


def test_a_byte_that_is_not_utf8_damages_only_a_log_and_is_not_quoted(new_server, closing):
    server = new_server()
    damaged, sound = closing(Table(server)), closing(Table(server))
    server.stop()
    spoilt = "CAST(body || x'ff' AS TEXT)"
    started = "room = :room AND kind = 'started'"
    sql(server.database, f"UPDATE entries SET body = {spoilt} WHERE {started}", room=damaged.room)
    checkpoint = f"SELECT room, version, {layout()}, 0, {spoilt} FROM entries WHERE {started}"
    sql(server.database, f"INSERT INTO checkpoints {checkpoint}", room=sound.room)
    server.start()
    assert damaged.connect().closing() == ("room_damaged", 1008)
    assert sound.connect(sound.tokens[0]).match == sound.match
    assert "seed" not in server.log


def test_a_thousand_abandoned_rooms_leave_nothing_behind(new_server):
    server = new_server(idle_room_seconds=0)
    process = psutil.Process(server.process.pid)

    def held():
        figures = [server.metric(f"polyanka_{name}") for name in ("rooms", "sockets", "tasks")]
        return *figures, len(process.net_connections("tcp"))

    before = min(held() for _ in range(5))
    for number in range(1000):
        room, (token,) = open_room(server, players=1)
        if number % 20 == 0:
            with Client(server, room, token) as host:
                host.do("seat_bot", seat=1, level="easy")
                host.do("start", first=1)
    eventually(lambda: held() == before)


def test_the_log_holds_no_token_hand_or_seed_even_when_writes_fail(postgres, new_server, closing):
    database = postgres.new_database()
    server = new_server(database)
    played, refused = closing(Table(server, "hedgehog")), closing(Table(server, start=False))
    code = played.do(0, "offer_seat")["code"]
    played.seats[0].do("hint", step=played.match["step"])
    played.finish()
    seed = server.http.get(f"/api/rooms/{played.room}/matches/1").json()["seed"]
    server.http.get(f"/r/{played.room}?token={played.tokens[0]}")
    played.connect("wrong-token-of-a-right-length").closing()

    # PostgreSQL's complaint quotes the whole row, and this row would hold a seed.
    sql(database, "ALTER TABLE entries ADD CHECK (kind <> 'started') NOT VALID")
    assert refused.seats[0].refused("start") == "unavailable"
    assert "Failing row" in postgres.log

    # So does the complaint of whatever cannot read one.
    server.stop()
    sql(database, "UPDATE entries SET body = body || '!' WHERE kind = 'joined'")
    server.start()
    assert played.connect().closing() == ("room_damaged", 1008)

    assert "the database is failing" in server.log
    assert "kept for repair" in server.log
    hashes = [json.loads(body)["host"]["token_hash"] for (body,) in sql(database, OPENINGS)]
    secrets = [*played.tokens, *refused.tokens, *hashes, code, seed, "wrong-token", "Failing row"]
    signs_of_state = ["seed", "token_hash", "edges", "{"]
    assert [secret for secret in (*secrets, *signs_of_state) if secret in server.log] == []
