"""`app.asgi:create_app` on servers that know nothing of Polyanka."""

import asyncio
import json
import sys
import warnings
from contextlib import ExitStack, suppress

import psutil
import pytest
from fastapi import FastAPI

from app.api.assets import Assets
from app.api.transport.asgi import AsgiTransport
from app.asgi import create_app
from app.games import GAMES
from app.settings import Settings
from tests.support.client import NAMES, SHORT, Table
from tests.support.raw import await_guest, frame, replace_guest
from tests.support.server import Server, eventually

with warnings.catch_warnings():
    # Starlette would rather have a fork of httpx, which is one of the server's own dependencies.
    warnings.filterwarnings("ignore", "Using `httpx`")
    from fastapi.testclient import TestClient

COMMANDS = {
    "uvicorn": "uvicorn --factory app.asgi:create_app --port {port}",
    "hypercorn": "hypercorn app.asgi:create_app() --bind 127.0.0.1:{port}",
}


class OtherServer(Server):
    def command_line(self):
        return [sys.executable, "-m", *self.command.format(port=self.port).split()]


@pytest.fixture(scope="module", params=COMMANDS)
def other(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with OtherServer(folder, command=COMMANDS[request.param], stall_seconds=1, workers=1) as server:
        family = psutil.Process(server.pid).children()
        try:
            yield server
            server.stop()
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.setenv("POLYANKA_DATABASE", f"sqlite:///{tmp_path / 'polyanka.sqlite3'}")
    monkeypatch.setenv("POLYANKA_COMMAND_BURST", "1000")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match(other, closing, game):
    table = closing(Table(other, game, players=3))
    deflating = table.connect(hello=False)
    deflating.send({"type": "hello", "token": table.tokens[0], "deflate": True})
    deflating.receive()
    outcome = table.finish()
    assert deflating.reach(table.seats[0].state["version"]) == table.seats[0].state
    assert other.http.get(f"/api/rooms/{table.room}/matches/1").json()["outcome"] == outcome


def test_a_hard_bot_thinks_in_a_worker(other, closing):
    table = closing(Table(other, players=1, start=False))
    table.do(0, "seat_bot", seat=1, level="hard")
    table.do(0, "start", first=1)
    table.seats[0].until(lambda state: state["match"]["to_act"] == 0)
    assert other.metric("polyanka_bot_fallbacks_total") == 0


def test_sockets_are_closed_with_their_reasons(other, closing):
    table = closing(Table(other))
    assert table.connect("no-such-token").closing() == ("bad_token", 1008)
    table.seats[1].socket.send(" " * (16 * 1024 + 1))
    assert table.seats[1].closing() == (None, 1009)
    for _ in range(5):
        table.connect(table.tokens[0])
    assert table.seats[0].closing() == (None, 4000)


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(other, closing):
    table = closing(Table(other))
    deaf = replace_guest(table, closing)
    deaf.settimeout(0.5)
    # Each refusal is some 300 bytes, so these overflow every buffer on the way.
    with suppress(TimeoutError, ConnectionError):
        deaf.sendall(frame({"type": "?", "id": 1}) * 30_000)
    table.do(0, "profile", name="Not held up")
    await_guest(table, online=False)
    table.move()
    table.seats[0].close()
    eventually(lambda: other.metric("polyanka_sockets") == 0)


async def test_a_lagging_socket_gets_every_reply_but_only_the_newest_state():
    received, sent, large = asyncio.Queue(), asyncio.Queue(1), b"x" * 100_000
    async with AsgiTransport(received.get, sent.put, Settings()) as transport:
        transport.push_newest(large, b"1")
        transport.push_newest(b"state", b"2")
        transport.push(b"ok")
        transport.push_newest(b"state", b"3")
        texts = [(await sent.get())["text"] for _ in range(3)]
        received.put_nowait({"type": "websocket.disconnect"})
    assert texts == [f"{large.decode()}1", "ok", "state3"]


@pytest.mark.usefixtures("environment")
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_in_the_test_client_outlives_the_application(game):
    def next_state(socket):
        while (state := socket.receive_json())["type"] != "state" or not state["match"]:
            assert state["type"] != "error", state
        return state["match"]

    with TestClient(create_app()) as client, ExitStack() as stack:
        request = {"game": game, "name": NAMES[0], "options": SHORT[game]}
        host = client.post("/api/rooms", json=request).json()
        room = f"/api/rooms/{host['room']}"
        guest = client.post(f"{room}/players", json={"name": NAMES[1]}).json()
        sockets = [stack.enter_context(client.websocket_connect(f"{room}/socket")) for _ in "ab"]
        for socket, player in zip(sockets, (host, guest), strict=True):
            socket.send_text(json.dumps({"type": "hello", "token": player["token"]}))
            assert socket.receive_json()["type"] == "state"
        sockets[0].send_json({"type": "start", "id": 0})
        while (views := [next_state(socket) for socket in sockets])[0]["outcome"] is None:
            seat, step = views[0]["to_act"], views[0]["step"]
            move = views[seat]["legal"][step % len(views[seat]["legal"])]
            sockets[seat].send_json({"type": "move", "id": step, "step": step, "move": move})
    with TestClient(create_app()) as client:
        assert client.get(f"{room}/matches/1").json()["outcome"] == views[0]["outcome"]


@pytest.mark.usefixtures("environment")
def test_mounted_in_another_application_which_passes_no_lifespan_on():
    outer = FastAPI()
    outer.mount("/games", create_app())
    with TestClient(outer) as client:
        made = client.post("/games/api/rooms", json={"game": "hedgehog", "name": "A"}).json()
        with client.websocket_connect(f"/games/api/rooms/{made['room']}/socket") as socket:
            socket.send_json({"type": "hello", "token": made["token"]})
            assert socket.receive_json()["you"] == 0


@pytest.mark.usefixtures("environment")
def test_a_mounted_application_keeps_its_page_and_links_under_its_prefix(tmp_path, monkeypatch):
    (tmp_path / "page/assets").mkdir(parents=True)
    (tmp_path / "page/index.html").write_text("{{base}}")
    (tmp_path / "page/assets/main.js").write_text("script")
    monkeypatch.setattr("app.api.site.Assets", lambda: Assets(tmp_path / "page"))
    outer = FastAPI()
    outer.mount("/games", create_app())
    with TestClient(outer) as client:
        made = client.post("/games/api/rooms", json={"game": "hedgehog", "name": "A"}).json()
        assert made["url"] == f"http://testserver/games/r/{made['room']}"
        assert [client.get(url).text for url in ("/games/", made["url"])] == ["./", "../"]
        assert client.get("/games/assets/main.js").text == "script"
        assert client.get("/games/api/nothing").json()["error"] == "not_found"
