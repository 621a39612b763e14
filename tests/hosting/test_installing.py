"""Polyanka as others get it: built from a fresh copy, and run far from any checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from uv import find_uv_bin

from tests.hosting.checkout import copy_checkout
from tests.support.client import Table
from tests.support.server import ROOT, Server

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def run(*command, cwd, path=None):
    env = os.environ | ({"PATH": path} if path else {})
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Installs Polyanka, removes its source, and returns the command that starts it.

    The dependencies stay from one install to the next, which spares compiling them twice.
    """
    folder = tmp_path_factory.mktemp("installed")
    run(find_uv_bin(), "venv", "--python", sys.executable, "venv", cwd=folder)

    def installed(source, requirement, path=None):
        run(find_uv_bin(), "pip", "uninstall", "-p", "venv", "polyanka", cwd=folder)
        locked = ["-p", "venv", "--constraints", ROOT / "requirements" / "serve.txt"]
        run(find_uv_bin(), "pip", "install", *locked, requirement, cwd=folder, path=path)
        shutil.rmtree(source)
        return ["sh", "-c", 'cd "$0" && exec venv/bin/polyanka "$@"', folder]

    return installed


def with_an_old_node(folder):
    """A PATH whose Node is too old, and fails if it is used."""
    folder.mkdir()
    for name in "node", "npm":
        (folder / name).write_text('#!/bin/sh\necho v16.20.2\n[ "$1" = --version ]\n')
        (folder / name).chmod(0o755)
    return os.pathsep.join([str(folder), *os.get_exec_path()])


def check_it_serves_the_page_and_plays(server):
    page = server.http.get("/").text
    files = re.findall(r'(?:src|href)="(?:\./)?([\w/.-]+\.(?:js|css|svg))"', page)
    assert {name.rpartition(".")[2] for name in files} == {"js", "css", "svg"}
    assert {server.http.get(f"/{name}").status_code for name in files} == {200}
    assert server.http.get("/api/about").json()["version"] == PROJECT["version"]
    with Table(server, "hedgehog") as table:
        assert table.finish()["winners"]
    # A hard bot thinks in a second process, which has to find the installed code as well.
    with Table(server, players=1, start=False) as table:
        table.do(0, "seat_bot", seat=1, level="hard")
        table.do(0, "start", first=1)
        table.seats[0].until(lambda state: state["match"]["step"] > 1)
    assert server.metric("polyanka_bot_fallbacks_total") == 0


def test_a_wheel_built_from_the_sdist_needs_no_node(tmp_path, install):
    source, old_node = copy_checkout(tmp_path / "source"), with_an_old_node(tmp_path / "old")
    # With neither --sdist nor --wheel, the wheel is built from the unpacked sdist.
    run(
        find_uv_bin(),
        "build",
        "--python",
        sys.executable,
        "-o",
        tmp_path,
        cwd=source,
        path=old_node,
    )
    (wheel,) = tmp_path.glob("polyanka-*.whl")
    with zipfile.ZipFile(wheel) as packed:
        assert {name.split("/")[0].split("-")[0] for name in packed.namelist()} == {
            "app",
            "polyanka",
        }
    with Server(tmp_path, command=install(source, wheel, old_node)) as server:
        check_it_serves_the_page_and_plays(server)


def test_an_install_from_a_git_url(tmp_path, install):
    """The page is committed built, since the test above has the wheel's hook build it."""
    source = copy_checkout(tmp_path / "source")
    shutil.copytree(ROOT / "app/static", source / "app/static")
    author = [
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=no",
    ]
    for words in (
        ["init"],
        ["add", "."],
        ["add", "--force", "app/static"],
        [*author, "commit", "--message=Everything"],
    ):
        run("git", *words, cwd=source)
    with Server(tmp_path, command=install(source, f"git+{source.as_uri()}")) as server:
        check_it_serves_the_page_and_plays(server)


@pytest.mark.parametrize(
    ("version", "suits"),
    [("v18.20.4", False), ("v20.18.3", False), ("v20.19.0", True), ("v21.7.3", False),
     ("v22.11.0", False), ("v22.12.0", True), ("v100.0.0\n", True), ("", False)],
)  # fmt: skip
def test_which_node_is_new_enough(version, suits, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from prepare.page import suits_vite

    assert suits_vite(version) is suits


def test_scripts_serve_is_the_server_itself_and_sets_up_only_once(new_server):
    server = new_server(command=["sh", "-c", "exec scripts/serve"])
    assert server.stop() == 0
    first = server.log
    server.start()
    assert "Polyanka is ready" in first
    assert "==>" not in server.log.removeprefix(first)
