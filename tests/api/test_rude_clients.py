"""Clients that fall silent, never read or never stop are dropped, and the table plays on."""

from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.client import Table
from tests.support.raw import await_guest, dial, frame, read_to_the_end, replace_guest
from tests.support.server import Server, eventually


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    folder = tmp_path_factory.mktemp("impatient")
    with Server(folder, hello_seconds=2, stall_seconds=1, ping_seconds=600) as server:
        yield server
    assert "Traceback" not in server.log


def test_those_that_never_say_hello_or_never_finish_a_request(impatient, closing):
    """They all wait out the same `hello_seconds`."""
    table = closing(Table(impatient))
    silent = table.connect(hello=False)
    mute, in_head, in_body = (closing(dial(impatient)) for _ in range(3))
    in_head.sendall(b"GET / HTTP/1.1\r\nHost: a")
    in_body.sendall(
        b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 9\r\n\r\n{"
    )
    table.move()

    assert "hello_seconds" in silent.receive()["detail"]
    assert silent.closing() == (None, 1008)
    for line in mute, in_head:
        assert b"200 OK" not in read_to_the_end(line)
    assert b"hello_seconds" in read_to_the_end(in_body)
    table.move()


def test_one_whose_request_head_has_no_end(server):
    with dial(server) as line:
        line.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 65536)
        assert b"at most 65536 bytes" in read_to_the_end(line)


def test_a_command_that_arrives_together_with_the_close_is_carried_out(server, closing):
    """A page that leaves a room sends `seen`, and does not wait for the reply."""
    table = closing(Table(server))
    leaving = replace_guest(table, closing)
    close = Frame(Opcode.CLOSE, b"").serialize(mask=True)
    leaving.sendall(frame({"type": "seen", "id": 1, "step": table.match["step"]}) + close)
    await_guest(table, online=False)
    assert table.seats[0].state["room"]["players"][1]["seen"]["step"] == table.match["step"]


def test_one_that_never_reads(impatient, closing):
    table = closing(Table(impatient))
    deaf = replace_guest(table, closing)
    # Each refusal is some 300 bytes, so these overflow every buffer on the way.
    commands = frame({"type": "?", "id": 1}) * 1000
    with pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(2000):
            deaf.sendall(commands)
    await_guest(table, online=False)
    table.move()


@pytest.fixture(scope="module")
def large_replay(impatient):
    with Table(impatient, "hedgehog", players=4, options={}) as table:
        table.finish()
    return f"/api/rooms/{table.room}/matches/1/replay"


def test_one_that_asks_for_large_answers_and_reads_none(impatient, large_replay):
    def is_connected():
        connections = psutil.Process(impatient.pid).net_connections()
        return line.getsockname() in [connection.raddr for connection in connections]

    with dial(impatient) as line:
        # Together they are more than the system's buffers take.
        line.sendall(f"GET {large_replay} HTTP/1.1\r\nHost: a\r\n\r\n".encode() * 16)
        assert line.recv(12) == b"HTTP/1.1 200"
        eventually(lambda: not is_connected())
        assert read_to_the_end(line).count(b"HTTP/1.1 200") < 15
    assert impatient.http.get(large_replay, headers={"accept-encoding": ""}).json()["positions"]


def test_one_that_sends_thousands_of_requests_ahead(impatient):
    with dial(impatient) as line:
        line.sendall(b"GET /api/about HTTP/1.1\r\nHost: a\r\n\r\n" * 1000)
        assert read_to_the_end(line).count(b"HTTP/1.1 200") <= 33


def test_one_that_sends_a_command_a_byte_at_a_time(impatient, closing):
    client = closing(Table(impatient)).seats[0]
    client.socket.send(iter('{"type": "ping", "id": 7}'))
    assert client.reply()["id"] == 7
    with suppress(ConnectionClosed):
        client.socket.send(iter('{"type": "ping", "id": 8}' + " " * 2000))
    assert client.closing() == (None, None)


def test_one_that_floods_with_pings(impatient, closing):
    table = closing(Table(impatient))
    deaf = replace_guest(table, closing)
    deaf.sendall(Frame(Opcode.PING, b"").serialize(mask=True) * 1001)
    await_guest(table, online=False)
    table.move()


def test_a_phone_that_drops_off_is_shown_offline_and_keeps_its_seat(new_server, closing):
    server = new_server(ping_seconds=2, idle_room_seconds=0)
    table = closing(Table(server))
    replace_guest(table, closing)
    await_guest(table, online=False)
    assert table.seats[0].ask("ping")["type"] == "ok"
    with table.connect(table.tokens[1]) as back:
        assert back.state["you"] == 1
    table.seats[0].close()
    eventually(lambda: server.metric("polyanka_rooms") == 0)
    assert server.metric("polyanka_sockets") == 0
