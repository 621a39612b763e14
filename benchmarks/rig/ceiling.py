"""A bare uvicorn socket: it answers a move and sends its room a frame, with no rules or storage.

Run as `python -m benchmarks.rig.ceiling PORT FRAME_BYTES`.
"""

import sys
from collections import defaultdict
from typing import Any

import orjson
import uvicorn
from starlette.responses import Response
from starlette.types import Receive, Scope, Send


class Ceiling:
    def __init__(self, frame_bytes: int) -> None:
        self._padding = "x" * (frame_bytes - len('{"step":100,"table":""}'))
        self._rooms: defaultdict[str, list[Send]] = defaultdict(list)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await Response()(scope, receive, send)
            return
        await receive()
        await send({"type": "websocket.accept"})
        room = self._rooms[scope["path"]]
        room.append(send)
        await send(self._state(0))
        while (message := await receive())["type"] == "websocket.receive":
            move = orjson.loads(message["text"])
            reply = f'{{"type":"ok","id":{move["id"]},"version":{move["step"]}}}'
            await send({"type": "websocket.send", "text": reply})
            state = self._state(move["step"] + 1)
            for tell in room:
                await tell(state)
        room.remove(send)

    def _state(self, step: int) -> dict[str, Any]:
        return {"type": "websocket.send", "text": f'{{"step":{step},"table":"{self._padding}"}}'}


if __name__ == "__main__":
    port, frame_bytes = map(int, sys.argv[1:])
    uvicorn.run(
        Ceiling(frame_bytes),
        host="127.0.0.1",
        port=port,
        lifespan="off",
        log_level="warning",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
    )
