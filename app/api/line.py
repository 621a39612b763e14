"""uvicorn's WebSocket protocol, with the few things that ASGI cannot say.

Through ASGI a send may wait, so each socket would need a task of its own to keep a stalled one from
holding up the table, and none could be cut off. Here a frame is written at once or kept for later.
"""

import asyncio
import struct
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.protocol import State

from app.settings import Settings

_EXTENSION = "polyanka.line"
_TEXT, _DEFLATED_TEXT = 0x81, 0xC1
_WORTH_DEFLATING = 2048
"""Bytes. Anything smaller fits in a packet or two as it is."""
_WINDOW_BITS = 12
_MOST_CONTROL_FRAMES = 1000
"""Between two of our pings. They never reach the command limit, so they have one of their own."""
_LINGER = 2.0
"""Seconds for a close frame to get out."""

# Each message stands alone, so a socket keeps no zlib state and one result serves a whole table.
# Safari 15 agrees to that and does not comply; it never offers a window size, so it is left out.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    client_max_window_bits=_WINDOW_BITS,
    require_client_max_window_bits=True,
)


def line_of(scope: Scope) -> "Line":
    return cast("Line", scope["extensions"][_EXTENSION])


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *, settings: Settings, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.conn.available_extensions = [_DEFLATE] if settings.compression else []
        self._stall_seconds = settings.stall_seconds
        self._deflates = False
        self._waiting: tuple[bytes, bytes] | None = None
        self._stall: asyncio.TimerHandle | None = None
        self._control_frames = 0
        self._held: list[bytes] | None = None

    def hold(self) -> None:
        """Keeps frames back until the next `push`, so that all go out in one packet."""
        self._held = []

    def push(self, text: bytes) -> None:
        held, self._held = self._held, None
        self._write(_TEXT, text, b"".join(held) if held else b"")

    def push_newest(self, common: bytes, own: bytes) -> None:
        """Sends one message in two parts. While the socket lags, only the newest is kept."""
        if self._stall:
            self._waiting = common, own
        elif self._deflates and len(common) + len(own) >= _WORTH_DEFLATING:
            # RFC 7692 leaves off the last four bytes of the flush.
            self._write(_DEFLATED_TEXT, _deflated_for_all(common) + _deflated(own)[:-4])
        else:
            self._write(_TEXT, common + own)

    def hang_up(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_close(code)
            self._end(code)

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = self  # type: ignore[assignment]
        self._deflates = any(
            isinstance(agreed, PerMessageDeflate) and agreed.local_max_window_bits >= _WINDOW_BITS
            for agreed in self.conn.extensions
        )
        await super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading at every message; that is only needed once they begin to queue.
        if self.queue.empty() and not self.read_paused:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False
        else:
            super().send_receive_event_to_app()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(self._stall_seconds, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()
        if waiting := self._waiting:
            self._waiting = None
            self.push_newest(*waiting)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # A plain close would wait for a dead phone to take what is buffered.
        self.transport.abort()

    def send_keepalive_ping(self) -> None:
        self._control_frames = 0
        super().send_keepalive_ping()

    def handle_ping(self) -> None:
        self._counting(super().handle_ping)

    def handle_pong(self, event: Frame) -> None:
        self._counting(super().handle_pong, event)

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:
            super().handle_cont(event)
        else:
            self._counting(lambda: None)

    def handle_parser_exception(self) -> None:
        if not self.close_sent and self.conn.close_sent:
            self._end(self.conn.close_sent.code)

    def _counting(self, handle: Callable[..., None], *frame: Frame) -> None:
        self._control_frames += 1
        if self._control_frames > _MOST_CONTROL_FRAMES:
            self.transport.abort()
        elif not self.transport.is_closing():
            handle(*frame)

    def _end(self, code: int) -> None:
        """Goes on reading for a moment: closing on unread data would reset the close frame away."""
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        if self.read_paused:
            self.read_paused = False
            self.transport.resume_reading()
        self.close_timer = self.loop.call_later(_LINGER, self.transport.abort)
        if self.conn.eof_sent:
            self.transport.write_eof()

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None

    def _write(self, first: int, payload: bytes, before: bytes = b"") -> None:
        if self.close_sent or self.transport.is_closing():
            return
        size = len(payload)
        if size < 126:
            head = struct.pack("!BB", first, size)
        elif size < 65536:
            head = struct.pack("!BBH", first, 126, size)
        else:
            head = struct.pack("!BBQ", first, 127, size)
        if self._held is None:
            self.transport.write(before + head + payload)
        else:
            self._held.append(head + payload)


def _deflated(part: bytes) -> bytes:
    """Ends on a byte's edge with no final block, so that two parts can be joined."""
    deflater = zlib.compressobj(1, wbits=-_WINDOW_BITS, memLevel=5)
    return deflater.compress(part) + deflater.flush(zlib.Z_SYNC_FLUSH)


_deflated_for_all = lru_cache(maxsize=1)(_deflated)
