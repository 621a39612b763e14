"""Whatever is malformed gets a refusal that names the cause, and changes nothing."""

import json
import sys

import pytest

from tests.support.client import Client, Table

JSON = {"content-type": "application/json"}
ROOM = {"game": "rabbit-chase", "name": "Аня"}


@pytest.fixture
def table(server, closing):
    return closing(Table(server))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "required"),
        ("{", "not JSON"),
        (b"\xff\xfe", "not JSON"),
        ("[]", "dictionary"),
        ('{"game": "hedgehog", "name": "\\ud800"}', "not JSON"),
        ('{"game": "hedgehog", "name": "A", "options": {"stop": NaN}}', "not JSON"),
        ('{"game": "rabbit-chase", "name": "A", "options": {"goal": 1%s}}' % ("0" * 9000), "JSON"),
        ("[" * 8000 + "]" * 8000, "not JSON"),
        # Later Pythons' parsers go deeper.
        ("[" * 1000 + "]" * 1000, "nested" if sys.version_info < (3, 12) else "dictionary"),
        (json.dumps({"name": "A"}), "game"),
        (json.dumps(ROOM | {"game": "chess"}), "hedgehog"),
        (json.dumps(ROOM | {"name": 7}), "name"),
        (json.dumps(ROOM | {"name": "\u200b "}), "visible"),
        (json.dumps(ROOM | {"options": []}), "options"),
        (json.dumps(ROOM | {"options": {"goal": 21}}), "goal"),
        (json.dumps(ROOM | {"options": {"goal": True}}), "goal"),
        (json.dumps(ROOM | {"token": "too-short"}), "token"),
        (json.dumps(ROOM | {"token": "x" * 30 + "\n"}), "token"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_body(server, body, cause):
    answer = server.http.post("/api/rooms", content=body, headers=JSON)
    assert (answer.status_code, answer.json()["error"]) == (422, "bad_request")
    assert cause in answer.json()["detail"]
    assert "too-short" not in answer.text


def test_a_body_that_is_not_sent_as_json(server):
    answer = server.http.post("/api/rooms", content=json.dumps(ROOM))
    assert "application/json" in answer.json()["detail"]


def test_a_game_is_known_however_it_is_typed(server):
    body = "\ufeff" + json.dumps(ROOM | {"game": " Rabbit Chase", "unknown": 1})
    room = server.http.post("/api/rooms", content=body, headers=JSON).json()["room"]
    assert server.http.get(f"/api/rooms/{room}").json()["game"] == "rabbit-chase"


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/rooms/000000000000", 404, "no_such_room"),
        ("GET", "/api/rooms/%00'--", 404, "no_such_room"),
        ("GET", "/api/rooms/000000000000/matches/1", 404, "no_such_room"),
        ("GET", "/api/rooms/000000000000/matches/one", 422, "bad_request"),
        ("GET", "/api/nothing", 404, "not_found"),
        ("GET", "/assets/../../pyproject.toml", 404, None),
        ("GET", "/assets/%2e%2e/%2e%2e/cli.py", 404, "not_found"),
        ("DELETE", "/api/rooms", 405, "not_found"),
    ],
)
def test_a_bad_address(server, method, path, status, code):
    answer = server.http.request(method, path)
    assert answer.status_code == status
    assert code is None or answer.json()["error"] == code


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("hello", "bad_request"),
        (b'{"type": "hello"}', "bad_request"),
        ('{"type": "ping", "id": 1}', "bad_request"),
        ('{"type": "hello", "token": 5}', "bad_request"),
        ('{"type": "hello", "token": ""}', "bad_token"),
        ('{"type": "hello", "token": "nobody-has-this-token-here"}', "bad_token"),
    ],
)
def test_a_bad_hello(table, frame, code):
    client = table.connect(hello=False)
    client.socket.send(frame)
    assert client.closing() == (code, 1008)


@pytest.mark.parametrize("room", ["000000000000", "carrot"])
def test_a_socket_to_no_room(server, room):
    with Client(server, room) as client:
        assert client.closing() == ("no_such_room", 1008)


DEEP = "[" * 1000 + "]" * 1000
BAD_COMMANDS = [
    ("", None, "JSON"),
    (b"{}", None, "binary"),
    ("[]", None, "object"),
    ("[" * 8000 + "]" * 8000, None, "JSON"),
    ('{"id": 1}', 1, "type"),
    ('{"type": "dance", "id": 2}', 2, "dance"),
    ('{"type": "hello", "id": 3}', 3, "hello"),
    ('{"type": "ping"}', None, "id"),
    ('{"type": "ping", "id": "4"}', None, "id"),
    ('{"type": "ping", "id": true}', None, "id"),
    ('{"type": "ping", "id": 1%s}' % ("0" * 40), None, "id"),
    ('{"type": "move", "id": 5, "step": 1.0, "move": {}}', 5, "step"),
    ('{"type": "move", "id": 6, "step": 1, "move": "hop"}', 6, "move"),
    (f'{{"type": "move", "id": 7, "step": 1, "move": {{"type": {DEEP}}}}}', 7, "move"),
    (f'{{"type": "configure", "id": 8, "options": {{"deck": {DEEP}}}}}', 8, "deck"),
    (f'{{"type": {DEEP}, "id": 9}}', 9, "type"),
]


def test_bad_commands_leave_the_socket_open_and_the_table_as_it_was(table):
    me = table.seats[0]
    version = me.state["version"]
    for frame, number, cause in BAD_COMMANDS:
        me.socket.send(frame)
        reply = me.reply()
        assert (reply["type"], reply["id"], reply["error"]) == ("error", number, "bad_request")
        assert cause in reply["detail"], reply
    assert me.ask("ping")["version"] == version
    table.move()


def test_text_that_is_not_utf8_closes_only_that_socket(table):
    client = table.connect()
    client.socket.send(b"\xff", text=True)
    assert client.closing() == (None, 1007)
    table.move()
