"""A loopback TCP relay between a server and its PostgreSQL, which can lose things on purpose."""

import contextlib
import socket
import socketserver
import threading
from select import select

# PostgreSQL's ReadyForQuery, saying that no transaction is open: whatever was written is committed.
IDLE = b"Z\x00\x00\x00\x05I"


class Relay(socketserver.ThreadingTCPServer):
    """`notifications` is "pass", "drop" (the line looks alive) or "cut" (it is closed)."""

    def __init__(self, postgres):
        super().__init__(("127.0.0.1", 0), _Line)
        self.postgres = postgres
        self.notifications = "pass"
        self.frozen = False
        """Nothing moves in either direction, and no line is closed."""
        self.listeners = set()
        self.lost_an_answer = threading.Event()
        self.doomed_write = None
        self.closing = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self.closing = True
        self.shutdown()
        self.server_close()

    def url(self, database):
        """The URL of `database` by way of this relay."""
        return database.replace(f":{self.postgres.port}/", f":{self.server_address[1]}/")

    def lose_the_answer_to(self, marker):
        """Let the next write that holds these bytes commit, then hang up instead of saying so."""
        self.lost_an_answer.clear()
        self.doomed_write = marker


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        self.doomed = self.written = False
        address = ("127.0.0.1", self.server.postgres.port)
        with contextlib.suppress(OSError), socket.create_connection(address) as database:
            for end in (self.request, database):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while not self.server.closing and not self._is("cut"):
                ends = [] if self.server.frozen else [self.request, database]
                ready, _, _ = select(ends, [], [], 0.05)
                if self.request in ready and not self._pass_question(database):
                    break
                if database in ready and not self._pass_answer(database):
                    break
        self.server.listeners.discard(self)

    def _is(self, fate):
        return self in self.server.listeners and self.server.notifications == fate

    def _pass_question(self, database):
        data = self.request.recv(1 << 16)
        if b"LISTEN" in data:
            self.server.listeners.add(self)
        marker = self.server.doomed_write
        if marker is not None and marker in data:
            self.server.doomed_write = None
            self.doomed = True
        database.sendall(data)
        return bool(data)

    def _pass_answer(self, database):
        data = database.recv(1 << 16)
        self.written |= self.doomed and b"INSERT 0 " in data
        if self.written and data.endswith(IDLE):
            self.server.lost_an_answer.set()
            return False
        if not self._is("drop"):
            self.request.sendall(data)
        return bool(data)
