"""Windows' ways, as far as they can be imitated elsewhere."""

import asyncio
import socket
import subprocess
import sys
import zipfile
from pathlib import PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from app.storage import engines
from app.windows import is_private_to_store_python, keep_accepting
from tests.hosting.checkout import copy_checkout
from tests.hosting.terminal import refusal
from tests.support.client import Table
from tests.support.server import PATIENCE, ROOT, free_port


async def test_a_failed_accept_is_tried_again_and_the_connection_sends_at_once():
    failures = [OSError("The specified network name is no longer available")] * 2

    async def accept(listener):
        if failures:
            raise failures.pop()
        return listener.accept()

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as client:
        client.connect(listener.getsockname())
        connection, _ = await keep_accepting(accept, listener)
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    with pytest.raises(OSError, match="Bad file descriptor"):
        await asyncio.wait_for(keep_accepting(accept, listener), PATIENCE)


@pytest.mark.parametrize("path", [r"\\nas\общая\копия 100% #1", r"C:\Users\Ира\games.sqlite3"])
def test_a_path_reaches_sqlite_whole_and_names_no_host(path):
    uri = urlsplit(engines.read_only_uri(PureWindowsPath(path)))
    assert (uri.netloc, unquote(uri.path), uri.query) == ("", path, "mode=ro")


def test_without_postgresqls_library_only_postgresql_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    database = f"postgresql://127.0.0.1:{free_port()}/games"
    assert "libpq, is not installed" in refusal("rooms", "list", "--database", database)


def test_the_server_plays_without_the_libraries_that_some_machines_lack(new_server):
    lacking = "psycopg", "cryptography", "http_ece", "py_vapid", "uvloop"
    script = f"import sys; sys.modules.update(dict.fromkeys({lacking})); import app.__main__"
    with Table(new_server(command=[sys.executable, "-c", script])) as table:
        table.move()


def test_the_checkouts_path_is_not_left_for_a_code_page_to_misread(tmp_path):
    source = copy_checkout(tmp_path / "Игры Иры")
    build = (
        "import sys; sys.path.append('scripts'); from prepare import page; page.build = print; "
        "import hatchling.build; hatchling.build.build_editable('..')"
    )
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        (pth,) = (wheel.read(name) for name in wheel.namelist() if name.endswith(".pth"))
    assert pth.isascii()


def test_ctrl_c_is_left_to_the_server_by_the_script_that_waits_for_it():
    server = "import os, signal; signal.signal(2, lambda *_: 0); os.killpg(0, 2)"
    script = (
        "import os, signal, sys; from prepare import python; os.name = 'nt'; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); "
        f"python.become(sys.executable, '-c', {server!r})"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT / "scripts",
        start_new_session=True,
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_launcher_has_the_line_endings_that_cmd_needs():
    text = (ROOT / "start-windows.cmd").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0


def test_the_store_pythons_private_folder_is_told_from_the_real_one():
    local = PureWindowsPath(r"C:\Users\Ира\AppData\Local")
    package = local / r"Packages\PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    assert is_private_to_store_python(package / r"LocalCache\Local\polyanka\polyanka.sqlite3")
    assert not is_private_to_store_python(local / r"polyanka\polyanka.sqlite3")
