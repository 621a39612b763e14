"""Gives orders to the load generator, and measures what each stretch of play costs."""

import json
import resource
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from benchmarks.rig import peers, usage
from benchmarks.rig.servers import Server

ROOMS = 50
SEATS = 4
RATE = 1000
PATIENCE = 300


@dataclass(frozen=True, slots=True)
class Played:
    moves: int
    matches: int
    seconds: float
    bytes: int
    p50_ms: float
    p99_ms: float
    server_cpu: float
    generator_cpu: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_us(self) -> float:
        return self.server_cpu / self.moves * 1e6

    @property
    def bytes_a_move(self) -> float:
        return self.bytes / self.moves


class Load:
    """One generator process and its tables."""

    def __init__(
        self, process: subprocess.Popen[str], servers: Sequence[Server], database: int | None
    ) -> None:
        self._process = process
        self._servers = servers
        self._metered = [server.pid for server in servers] + ([database] if database else [])

    def open(
        self,
        rooms: int,
        *,
        game: str = "rabbit-chase",
        watchers: int = 0,
        bots: int = 0,
        deflate: bool = True,
        split: bool = False,
    ) -> list[str]:
        """Begins a match in `rooms` more rooms, and returns the numbers of all Polyanka's so far.

        Servers take whole rooms in turn; with `split`, each room's players in turn.
        """
        ports = [server.port for server in self._servers]
        numbers: list[str] = self._order(
            "open",
            protocol=self._servers[0].protocol,
            ports=[ports] if split else [[port] for port in ports],
            rooms=rooms,
            game=game,
            watchers=watchers,
            bots=bots,
            deflate=deflate,
        )
        return numbers

    def book(self, matches: int) -> None:
        """Has each table make its next matches now, where that is the lobby's job."""
        self._order("book", matches=matches)

    def play(self, seconds: float, **pace: float) -> Played:
        """Flat out, unless `pace` has a `rate`; it may also cap a table's `moves` or `matches`."""
        server, generator = usage.cpu_seconds(self._metered), usage.cpu_seconds([self._process.pid])
        played = self._order("play", seconds=seconds, **pace)
        return Played(
            **played,
            server_cpu=usage.cpu_seconds(self._metered) - server,
            generator_cpu=usage.cpu_seconds([self._process.pid]) - generator,
        )

    def drop(self) -> None:
        """Cuts every socket."""
        self._order("drop")

    def reconnect(self, restarted: Server) -> None:
        """Opens every dropped socket at once, and waits until each has its state."""
        self._metered = [restarted.pid]
        self._order("reconnect")

    def _order(self, order: str, **fields: object) -> Any:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        watchdog = threading.Timer(PATIENCE, self._process.kill)
        watchdog.start()
        try:
            print(json.dumps({"order": order, **fields}), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        finally:
            watchdog.cancel()
        if not answer:
            raise RuntimeError(f"the load generator failed or ran out of time on `{order}`")
        return json.loads(answer)


@contextmanager
def load_on(*servers: Server, database: int | None = None) -> Iterator[Load]:
    """`database` is the id of a database's process, whose CPU time counts as the servers'."""
    with subprocess.Popen(
        peers.script("generate"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Load(process, servers, database)
        finally:
            process.kill()


def allow_many_sockets() -> None:
    """For this process and those that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 1 << 16), most))
