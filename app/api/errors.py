"""Refusals as HTTP answers."""

from typing import Any

import orjson
from fastapi import Response

from app.protocol.http import RefusalBody
from app.protocol.refusals import Code, Refusal

_STATUS: dict[Code, int] = {
    "bad_code": 403,
    "no_such_room": 404,
    "no_such_match": 404,
    "not_found": 404,
    "too_large": 413,
    "bad_request": 422,
    "slow_down": 429,
    "unavailable": 503,
}
_CONFLICT = 409

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": RefusalBody} for status in sorted({*_STATUS.values(), _CONFLICT})
}
"""For the OpenAPI description."""


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, _CONFLICT)


def answer(refusal: Refusal) -> Response:
    body = orjson.dumps(RefusalBody(error=refusal.code, detail=refusal.detail))
    return Response(body, status_of(refusal), media_type="application/json")
