"""What happens to a server on a family's laptop: closed windows, tidied folders, code pages."""

import io
import re
import shutil
import signal
import sys
from pathlib import Path

import pytest
import wakepy

from app import awake, cli
from tests.hosting.terminal import contents
from tests.support.client import Client, Table, open_room
from tests.support.server import eventually

CODE_PAGES = ["cp1251", "cp1252", "cp866", "koi8-r", "ascii"]


def file_of(server):
    return Path(server.database.removeprefix("sqlite:///"))


def test_after_the_terminal_closes_the_one_file_holds_every_game(new_server, closing, tmp_path):
    server = new_server(command=["env", "--default-signal=HUP", sys.executable, "-m", "app"])
    closing(Table(server)).move()
    played = contents(server.database)
    assert server.stop(signal.SIGHUP) == 0
    assert contents(f"sqlite:///{shutil.copy(file_of(server), tmp_path / 'copy')}") == played


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells which signals are ignored")
def test_under_nohup_it_plays_on(new_server, closing):
    server = new_server(command=["nohup", sys.executable, "-m", "app"])
    table = closing(Table(server))
    ignored = re.search(r"SigIgn:\s+(\w+)", Path(f"/proc/{server.pid}/status").read_text())[1]
    assert int(ignored, 16) >> (signal.SIGHUP - 1) & 1
    server.process.send_signal(signal.SIGHUP)
    table.move()


def test_no_move_is_accepted_while_the_database_is_gone(new_server, closing, tmp_path):
    server = new_server()
    table, file = closing(Table(server)), file_of(server)

    def is_refused():
        move = {"step": table.match["step"], "move": table.actor.match["legal"][0]}
        return table.actor.refused("move", **move) == "unavailable"

    for lost in file, Path(f"{file}-wal"):
        aside = lost.rename(tmp_path / "aside")
        assert is_refused()
        shutil.copy(aside, lost)
        assert is_refused()
        aside.replace(lost)
        table.move()
        assert f"{lost} was deleted, moved or replaced" in server.log

    file.unlink()
    assert is_refused()
    eventually(lambda: server.http.get("/healthz").status_code == 503)


@pytest.mark.parametrize("code_page", CODE_PAGES)
def test_any_name_can_be_listed_in_any_code_page(server, closing, monkeypatch, code_page):
    table = closing(Table(server, start=False))
    table.do(1, "profile", name="Zoë 🦔")
    monkeypatch.setattr(sys, "argv", ["polyanka", "rooms", "list", "--database", server.database])
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding=code_page))
    with pytest.raises(SystemExit, match=r"^0$"):
        cli.main()
    sys.stdout.flush()
    rows = sys.stdout.buffer.getvalue().splitlines()
    assert any(table.room.encode() in row and b"Zo" in row for row in rows)


def test_the_greeting_survives_a_code_page_without_its_letters_or_blocks(new_server, tmp_path):
    command = ["env", "PYTHONIOENCODING=cp1252", sys.executable, "-m", "app"]
    database = f"sqlite:///{tmp_path}/Мама/games"
    server = new_server(database, command=command, public_url="https://glade.example")
    assert server.stop() == 0
    assert server.log.rstrip().endswith("games.daily")


def test_a_start_without_the_file_keeps_the_moves_that_a_kill_left_beside_it(new_server, tmp_path):
    server = new_server()
    with Table(server) as table:
        table.move()
    played, file = contents(server.database), file_of(server)
    server.kill()
    aside = file.rename(tmp_path / "aside")
    server.start().stop()
    assert f"rename that to {file.name}-wal" in server.log
    aside.replace(file)
    Path(f"{file}-wal.kept").rename(f"{file}-wal")
    assert contents(server.database) == played


def test_the_laptop_is_kept_awake_from_the_first_socket_until_a_while_after_the_last(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(awake, "_LOOK_SECONDS", 0)
    monkeypatch.setattr(awake, "_IDLE_LOOKS", 3)
    connected, held = list(".x..x....x."), []

    def is_in_use():
        held.append("".join("x" for mode in wakepy.global_modes() if mode.active) or ".")
        return bool(connected) and connected.pop(0) == "x"

    with awake.keeping_awake(is_in_use):
        eventually(lambda: len(held) >= 14)
    assert "".join(held[:14]) == "..xxxxxx..xxx."


def test_other_programs_cookies_do_not_shut_the_socket(server):
    room, (token,) = open_room(server, players=1)
    cookies = {"cookie": "; ".join(f"other{number}={'x' * 3000}" for number in range(12))}
    with Client(server, room, token, additional_headers=cookies) as host:
        assert host.state["you"] == 0
