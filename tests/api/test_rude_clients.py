"""Clients that fall silent, never read or never stop are dropped, and the table plays on."""

import json
import socket
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from tests.support.client import Table
from tests.support.server import PATIENCE, Server, eventually


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    folder = tmp_path_factory.mktemp("impatient")
    with Server(folder, hello_seconds=2, stall_seconds=1, ping_seconds=600) as server:
        yield server
    assert "Traceback" not in server.log


def dial(server):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    return line


def frame(message):
    return Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True)


def deaf_socket(table, token):
    """Says hello, and from then on reads nothing, not even pings."""
    line = dial(table.server)
    line.sendall(
        f"GET /api/rooms/{table.room}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert line.recv(4096).startswith(b"HTTP/1.1 101")
    line.sendall(frame({"type": "hello", "token": token}))
    return line


def replace_guest(table, closing):
    """Puts a deaf socket in the place of seat 1's."""
    table.seats.pop().close()
    await_guest(table, online=False)
    line = closing(deaf_socket(table, table.tokens[1]))
    await_guest(table, online=True)
    return line


def await_guest(table, online):
    table.seats[0].until(lambda state: state["room"]["players"][1]["online"] == online)


def read_to_the_end(line):
    heard = b""
    with suppress(ConnectionError):
        while chunk := line.recv(65536):
            heard += chunk
    return heard


def test_one_that_never_says_hello(impatient, closing):
    table = closing(Table(impatient))
    silent = table.connect(hello=False)
    table.move()
    assert "hello_seconds" in silent.receive()["detail"]
    assert silent.closing() == (None, 1008)
    table.move()


@pytest.mark.parametrize(
    ("sent", "heard"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nHost: a", b""),
        (b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{", b"hello_seconds"),
    ],
)
def test_one_that_never_finishes_its_request(impatient, sent, heard):
    with dial(impatient) as line:
        line.sendall(sent)
        assert heard in read_to_the_end(line)


def test_one_whose_request_head_has_no_end(server):
    with dial(server) as line:
        line.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 65536)
        assert b"at most 65536 bytes" in read_to_the_end(line)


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
