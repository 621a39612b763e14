"""A real, throw-away PostgreSQL on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.server import PATIENCE, free_port

USER = "polyanka"


def programs() -> Path:
    """The folder with `initdb` and `postgres`. Debian and its kin keep them off PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    if newest := max(installed, key=lambda path: float(path.parts[-3]), default=None):
        return newest.parent
    raise RuntimeError("PostgreSQL's server is not installed; scripts/test installs it")


def _as_owner() -> dict[str, Any]:
    """PostgreSQL will not run as root."""
    if os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    """A server that is removed with its data on exit."""

    def __init__(self, *, fsync: bool = True) -> None:
        """Without `fsync` it still loses nothing in a crash of its own, only in the machine's."""
        self._settings = () if fsync else ("-c", "fsync=off")
        self.process: subprocess.Popen[bytes] | None = None
        self._numbers = itertools.count(1)
        self.port = free_port()

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="polyanka-postgres-"))
        try:
            if owner := _as_owner():
                os.chown(self._folder, owner["user"], owner["group"])
            options = "-U", USER, "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
            if self._run("initdb", *options).wait() != 0:
                raise RuntimeError(f"initdb failed:\n{self.log}")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text(errors="replace")

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://{USER}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"site_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        """Start on the same port and data as before, and wait until it answers."""
        address = "-h", "127.0.0.1", "-p", str(self.port), "-k", ""
        process = self._run("postgres", *address, *self._settings)
        deadline = time.monotonic() + PATIENCE
        while process.poll() is None and time.monotonic() < deadline:
            try:
                psycopg.connect(self.url(), connect_timeout=5).close()
                return
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log}")

    def stop(self, *, crash: bool = False) -> None:
        """End every session. After a crash the next start recovers from the write-ahead log."""
        if self.process is not None:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait(PATIENCE)

    def restart(self, *, crash: bool = False) -> None:
        self.stop(crash=crash)
        self.start()

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [programs() / program, "-D", self._folder / "data", *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **_as_owner(),
            )
        return self.process
