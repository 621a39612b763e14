"""Seeded nonsense over HTTP and the socket: no 500, no traceback, and every command answered."""

import json
from random import Random
from typing import get_args

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from app.games import GAMES
from app.protocol.commands import Command
from app.protocol.refusals import Code
from tests.support.client import Table

ODD = [
    *(None, True, -1, 0, 1, 2, 3, 4, 2**31, 2**63 - 1, 10**30, -(10**30), 0.5, 1e308),
    *("", " ", "\x00", "\ud800", "Ж" * 300, "easy", "red", "owl", "takeback", "x" * 24),
    *(
        [],
        [0],
        [1, 2],
        [2, 1],
        [0, 0, 0],
        [[0, 0]],
        [2**62, -(2**62)],
        {},
        {"type": None},
        {"": []},
    ),
]


def mutated(value, rng):
    """`value` with one part replaced by something odd, or dropped."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return rng.choice(ODD)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mutated(copy[key], rng)
    return copy


def nonsense(state, rng):
    match = state["match"] or {"step": 0, "legal": []}
    if match["legal"] and rng.random() < 0.5:
        move = rng.choice(match["legal"])
        move = move if rng.random() < 0.2 else mutated(move, rng)
        return json.dumps({"type": "move", "id": 0, "step": match["step"], "move": move})
    fields = rng.choice(get_args(Command)).model_fields
    command = {name: rng.choice(ODD) for name in fields if rng.random() < 0.8}
    command |= {"type": get_args(fields["type"].annotation)[0], "id": 0}
    if "options" in command:
        command["options"] = mutated(state["room"]["options"], rng)
    if command["type"] in ("leave", "remove"):
        command["id"] = None
    text = json.dumps(command)
    return text[: rng.randrange(len(text))] if rng.random() < 0.05 else text


@pytest.mark.parametrize("game", GAMES)
def test_socket_frames(server, closing, game):
    rng = Random(game)
    table = closing(Table(server, game, start=False))
    clients, codes = [*table.seats, table.connect()], set()
    for count in range(1500):
        if count >= 300 and count % 50 == 0:
            table.seats[0].ask("start")
        client = rng.choice(clients)
        client.ask("ping")
        frame = nonsense(client.state, rng)
        client.socket.send(frame)
        reply = client.reply()
        codes.add(reply.get("error", "ok"))
        assert reply.get("error") != "unavailable", frame
    assert {"ok", "bad_request", "illegal_move", "not_seated"} <= codes <= {"ok", *get_args(Code)}
    assert "Traceback" not in server.log


def test_http_requests(server, closing):
    table = closing(Table(server, "hedgehog"))
    table.finish()
    schema = schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) >= 12
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]

    for operation in operations:
        modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

        @settings(
            max_examples=25,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(
            case=st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]),
            real=st.booleans(),
        )
        def holds(case, real):
            # Guessed numbers and names alone would never get past the first refusal.
            if real and "room" in (case.path_parameters or {}):
                case.path_parameters["room"] = table.room
            if real and isinstance(case.body, dict) and "game" in case.body:
                case.body["game"] = "hedgehog"
            case.call_and_validate(server.url, checks=checks, timeout=60)

        holds()
    assert "Traceback" not in server.log
