"""The ways of saying no."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

Code = Literal[
    "already_started",
    "bad_code",
    "bad_request",
    "bad_token",
    "hints_off",
    "illegal_move",
    "no_such_match",
    "no_such_room",
    "not_finished",
    "not_found",
    "not_host",
    "not_playing",
    "not_seated",
    "not_your_turn",
    "nothing_to_take_back",
    "proposal_open",
    "room_damaged",
    "room_full",
    "seat_taken",
    "slow_down",
    "stale",
    "taken",
    "too_few_players",
    "too_large",
    "unavailable",
]

_MAX_DETAIL = 300


class Refusal(Exception):
    """A request that changes nothing. `detail` holds no more than a watcher may know."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail[:_MAX_DETAIL]


def malformed(errors: Iterable[Mapping[str, Any]]) -> Refusal:
    """Words pydantic's errors by field, without their input, which may be a token."""
    causes = []
    for error in errors:
        field = ".".join(str(part) for part in error["loc"] if part != "body")
        message = error["msg"].removeprefix("Value error, ")
        causes.append(f"{field}: {message}" if field else message)
    return Refusal("bad_request", "; ".join(causes))
