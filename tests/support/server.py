"""A real Polyanka process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, Self, TypeVar

import httpx

from tests.support.forking import Fork

T = TypeVar("T")

ROOT = Path(__file__).parents[2]
PATIENCE = 60
_POLL_SECONDS = 0.02
# The server closes a connection after five idle seconds, and would lose a request sent just then.
_POOL = httpx.Limits(keepalive_expiry=1)
POLYANKA = (sys.executable, "-m", "app")
SEEDED = (sys.executable, "-m", "tests.support.seeded")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


class Server:
    """`with Server(folder) as server:`. Keyword arguments are settings; None unsets one.

    It keeps its port and database across `kill`, `stop` and `start`.
    """

    forks: ClassVar[bool] = False
    """Whether `python -m` commands are forked. Tests do so; benchmarks measure a whole process."""

    def __init__(
        self,
        folder: str | Path,
        database: str | None = None,
        command: Sequence[str] = POLYANKA,
        checkout: Path = ROOT,
        **settings: object,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or f"sqlite:///{Path(folder) / 'polyanka.sqlite3'}"
        self.settings = {"bot_delay": 0, "rate_limits": "off", "metrics_token": "test"} | settings
        self.command, self.checkout = command, checkout
        self.process: subprocess.Popen[bytes] | Fork | None = None
        self.http = self.new_visitor()
        self._log = Path(folder) / f"server-{self.port}.log"

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()

    @property
    def pid(self) -> int:
        assert self.process is not None
        return self.process.pid

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return self._log.read_text()

    def new_visitor(self) -> httpx.Client:
        """A client like `http`, with cookies of its own. The caller closes it."""
        return httpx.Client(
            base_url=self.url, timeout=PATIENCE, limits=_POOL, trust_env=False, verify=False
        )

    def command_line(self) -> list[str]:
        return [*self.command, "serve"]

    def launch(self) -> subprocess.Popen[bytes] | Fork:
        """Starts the process without waiting for it."""
        settings = {"host": "127.0.0.1", "port": self.port, "database": self.database}
        environment = {k: v for k, v in os.environ.items() if not k.startswith("POLYANKA_")} | {
            f"POLYANKA_{name.upper()}": str(value)
            for name, value in (settings | self.settings).items()
            if value is not None
        }
        line = self.command_line()
        with self._log.open("a") as log:
            if self.forks and self.checkout == ROOT and self.command in (POLYANKA, SEEDED):
                self.process = Fork(line[2:], ROOT, environment, self._log, self._log)
            else:
                self.process = subprocess.Popen(
                    line, cwd=self.checkout, env=environment, stdout=log, stderr=log
                )
        return self.process

    def start(self) -> Self:
        process = self.launch()
        deadline = time.monotonic() + PATIENCE
        while process.poll() is None and time.monotonic() < deadline:
            try:
                if self.http.get("/healthz").status_code == 200:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(_POLL_SECONDS)
        raise RuntimeError(f"the server did not come up:\n{self.log}")

    def kill(self) -> int | None:
        return self.stop(signal.SIGKILL)

    def stop(self, how: int = signal.SIGTERM) -> int | None:
        """Returns the exit status."""
        if self.process:
            self.process.send_signal(how)
            return self.process.wait(PATIENCE)
        return None

    def restart(self) -> Self:
        self.kill()
        return self.start()

    def metric(self, name: str) -> float:
        page = self.http.get("/metrics", headers={"authorization": "Bearer test"}).text
        (line,) = (line for line in page.splitlines() if line.startswith(f"{name} "))
        return float(line.split()[-1])


def eventually(condition: Callable[[], T], patience: float = PATIENCE) -> T:
    """Waits for `condition()` to be true, and returns it."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(_POLL_SECONDS)
    return result
