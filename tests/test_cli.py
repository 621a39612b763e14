"""Starting the server: what the host is told, and what they are told when it cannot start."""

import os
import socket

import pytest

from tests.support.forking import Fork
from tests.support.server import PATIENCE, ROOT, Server, eventually


def refusal(tmp_path, *words, **variables):
    """The one line with which `polyanka` gives up."""
    flags = ("--host", "127.0.0.1", "--port", "0", "--database", f"sqlite:///{tmp_path}/db")
    stdout, stderr = tmp_path / "stdout", tmp_path / "stderr"
    process = Fork(["app", *flags, *words], ROOT, os.environ | variables, stdout, stderr)
    assert process.wait(PATIENCE) == 1
    (line,) = stderr.read_text().splitlines()
    return line


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is already in use" in refusal(tmp_path, "--port", str(port))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}/file/db", "file/db"),
        ("sqlite:///{folder}/file", "not a database"),
        ("sqlite://", "would lose its moves"),
        ("mysql://localhost/x", "not supported"),
        ("games.db", "not a URL"),
    ],
)
def test_a_database_that_cannot_be_used(tmp_path, url, cause):
    (tmp_path / "file").write_text("a shopping list\n" * 100)
    assert cause in refusal(tmp_path, "--database", url.format(folder=tmp_path))


@pytest.mark.parametrize(
    ("name", "value"),
    [("BOT_DELAY", "soon"), ("TRUSTED_PROXIES", "caddy"), ("PUBLIC_URL", "example.org")],
)
def test_a_wrong_setting(tmp_path, name, value):
    assert f"POLYANKA_{name}" in refusal(tmp_path, **{f"POLYANKA_{name}": value})


def test_the_links_and_their_qr_code_are_printed(tmp_path):
    with Server(tmp_path, public_url="https://glade.example", rate_limits=" OFF ") as server:
        eventually(lambda: "█" in server.log)
        assert f"http://localhost:{server.port}" in server.log
        assert "https://glade.example" in server.log
        assert server.stop() == 0
