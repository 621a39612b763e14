"""One client's conversation: a hello, then commands, each with one reply."""

import asyncio
import logging
import time
from contextlib import ExitStack
from typing import Any

import orjson
from starlette.types import Receive, Scope, Send

from app.api.accounts import PATIENCE
from app.api.qr import qr_data_url
from app.api.site import INTERNAL, UNAVAILABLE, Site, room_id
from app.api.transport.asgi import AsgiTransport
from app.api.transport.base import EXTENSION, Transport, transport_of
from app.live.audience import WATCHER
from app.live.room import LiveRoom
from app.metering import Account, charged_to, current_account
from app.protocol.commands import (
    Command,
    Hello,
    Hint,
    Move,
    React,
    read_command,
    read_frame,
    read_hello,
)
from app.protocol.frames import ErrorFrame
from app.protocol.refusals import Code, Refusal
from app.storage.errors import Unavailable

_log = logging.getLogger("polyanka")

FINAL, TRY_AGAIN, SUPERSEDED = 1008, 1013, 4000

_FLOOD_PAUSE = 0.002
"""Seconds after each `slow_down`, in which the event loop serves everyone else."""
_HANDSHAKE_CPU, _FRAME_CPU = 0.0006, 0.00005
"""Seconds that the ASGI server spends on a handshake and on a frame, which we cannot meter."""

_VITAL = frozenset({"move", "ping"})
"""The commands that a neighbour behind the same address can slow down, but not have refused."""
_VITAL_SECONDS = 2.0
"""The time between two vital commands of a socket whose address is overdrawn."""
_ALWAYS_STORED = _VITAL | {
    "answer_claim",
    "answer_door",
    "attend",
    "hint",
    "news",
    "react",
    "recap",
    "seen",
    "vote",
}
"""The commands that the storage quota lets by: they store nothing, or run out by themselves."""


async def converse(site: Site, room: str, scope: Scope, receive: Receive, send: Send) -> None:
    address = site.addresses.client(scope)
    account = site.limits.accounts.of(address)
    await receive()
    if account:
        account.cpu.spend(_HANDSHAKE_CPU)
        await account.cpu.repaid(PATIENCE)
    await send({"type": "websocket.accept"})
    if EXTENSION in (scope.get("extensions") or ()):
        await charged_to(account, Conversation(site, scope, receive).run(address, room))
    else:
        await charged_to(account, _over_plain_asgi(site, address, room, scope, receive, send))


async def _over_plain_asgi(
    site: Site, address: str, room: str, scope: Scope, receive: Receive, send: Send
) -> None:
    async with AsgiTransport(receive, send, site.settings) as transport:
        await Conversation(site, scope, transport.receive, transport).run(address, room)


class Conversation:
    def __init__(
        self, site: Site, scope: Scope, receive: Receive, transport: Transport | None = None
    ) -> None:
        self._site = site
        self._scope = scope
        self._receive = receive
        self._transport = transport or transport_of(scope)
        self._allowance = site.limits.commands()
        self.ticket = WATCHER
        self._answering = self._has_hung_up = False
        self._dismissal: Refusal | None = None
        self._next_vital_at = 0.0

    def show(self, common: bytes, own: bytes) -> None:
        self._transport.push_newest(common, own)

    def announce(self, frame: bytes) -> None:
        if self._transport.writable.is_set():
            self._transport.push(frame)

    def invitation(self, room: str) -> str:
        return self._site.addresses.invitation(self._scope, room)

    def visited(self, room: str) -> str:
        return self._site.addresses.visited(self._scope, room)

    def dismiss(self, refusal: Refusal) -> None:
        if self._answering:
            # The command under way may have caused the dismissal, and still gets its reply.
            self._dismissal = refusal
            return
        self._refuse(refusal)
        is_passing = refusal.code in ("slow_down", "unavailable")
        self._hang_up(TRY_AGAIN if is_passing else FINAL)

    def supersede(self) -> None:
        self._hang_up(SUPERSEDED)

    def _hang_up(self, code: int) -> None:
        self._has_hung_up = True
        self._transport.hang_up(code)

    async def run(self, address: str, room: str) -> None:
        """From the hello to the socket's end."""
        site = self._site
        try:
            with ExitStack() as held:
                held.enter_context(site.limits.socket(address))
                hello = await self.hello()
                if hello is None:
                    return
                with site.limits.looking_up(address, with_token=hello.token is not None):
                    live = held.enter_context(site.hub.visiting(room_id(room)))
                    # A room in memory is cheap to enter, and a player who returns must get in.
                    if live.version is None and (account := current_account.get()):
                        await site.limits.accounts.require_cpu(account)
                    held.callback(live.release, self)
                    self.ticket = await site.service.hello(
                        live, self, hello.token, hello.reactions, hello.looking
                    )
                await self.answer_commands(live)
                await site.service.goodbye(live, self)
        except Refusal as refusal:
            self.dismiss(refusal)
        except Unavailable:
            self.dismiss(UNAVAILABLE)
        except Exception:
            _log.exception("a socket failed in room %r", room)
            self.dismiss(INTERNAL)

    async def hello(self) -> Hello | None:
        seconds = self._site.settings.hello_seconds
        try:
            async with asyncio.timeout(seconds):
                message = await self._receive()
        except TimeoutError:
            limit = f"{seconds:g} seconds (hello_seconds)"
            raise Refusal("bad_request", f"no hello came within {limit}") from None
        if message["type"] != "websocket.receive":
            return None
        hello = read_hello(read_frame(message.get("text")))
        if hello.deflate and self._site.settings.compression:
            self._transport.deflate_large_messages()
        return hello

    async def answer_commands(self, live: LiveRoom) -> None:
        transport = self._transport
        while (message := await self._receive())["type"] == "websocket.receive":
            # What a client sent just before its own close still counts, though no reply can go.
            if self._has_hung_up:
                break
            self._answering, version = True, live.version
            refused = await self._answer(live, message.get("text"))
            self._answering = False
            if self._dismissal:
                self.dismiss(self._dismissal)
            elif refused == "slow_down":
                await asyncio.sleep(_FLOOD_PAUSE)
            elif live.version == version:
                # A command that stores nothing never yields, so a run of them would hog the loop.
                await asyncio.sleep(0)
            # Replies are never skipped, so a client that does not read them is not read either.
            if not transport.writable.is_set():
                await transport.writable.wait()

    async def _answer(self, live: LiveRoom, text: str | None) -> Code | None:
        """Sends the one reply to a frame. Returns the refusal's code, if the reply was one."""
        frame: dict[str, Any] = {}
        try:
            try:
                frame = read_frame(text)
            finally:
                if account := current_account.get():
                    await self._keep_within_limits(account, str(frame.get("type")))
            self._transport.push(await self._carry_out(live, read_command(frame)))
        except Refusal as refusal:
            return self._refuse(refusal, frame.get("id"))
        except Unavailable:
            return self._refuse(UNAVAILABLE, frame.get("id"))
        except Exception:
            _log.exception("a command failed in room %s", live.id)
            return self._refuse(INTERNAL, frame.get("id"))
        return None

    async def _keep_within_limits(self, account: Account, command: str) -> None:
        accounts = self._site.limits.accounts
        account.cpu.spend(_FRAME_CPU)
        if command in _VITAL:
            await account.cpu.repaid(max(0, self._next_vital_at - time.monotonic()))
            self._next_vital_at = time.monotonic() + _VITAL_SECONDS
        else:
            await accounts.require_cpu(account)
        if self._allowance:
            self._allowance.take()
        if command not in _ALWAYS_STORED:
            accounts.require_storage(account)

    async def _carry_out(self, live: LiveRoom, command: Command) -> bytes:
        if type(command) is Move:
            self._transport.hold()
        elif type(command) is Hint and self.ticket.token_hash:
            self._site.limits.hints.take(f"{live.id}:{self.ticket.player}")
        elif type(command) is React and self.ticket.token_hash:
            self._site.limits.reactions.take(f"{live.id}:{self.ticket.player}")
        version, extra = await self._site.service.carry_out(live, self.ticket, command, self)
        if "code" in extra:
            extra["url"] = f"{self.invitation(live.id)}#seat={extra['code']}"
            extra["qr"] = qr_data_url(extra["url"])
        return orjson.dumps({"type": "ok", "id": command.id, "version": version, **extra})

    def _refuse(self, refusal: Refusal, id_: object = None) -> Code:
        self._site.refusals[refusal.code] += 1
        number = id_ if type(id_) is int else None
        frame: ErrorFrame = {"type": "error", "id": number, **refusal.body()}
        self._transport.push(orjson.dumps(frame))
        return refusal.code
