"""A closed door, over HTTP and the socket. Its rules are in `tests/rooms/test_door.py`."""

import pytest

from app.live.tokens import new_token
from tests.api.steps import join, transfer
from tests.support.client import NAMES, Table

TELL_OF_NOBODY = {"qr.svg", "transfers", "reclaims", "door"}
BODIES = {"players": {"name": "Гость"}, "{index}": {"move": {}}}


@pytest.fixture
def table(server, closing):
    return closed(closing(Table(server)))


def closed(table):
    table.finish()
    table.do(0, "configure", door="closed")
    return table


def ask(table, token, **request):
    url = f"/api/rooms/{table.room}/door"
    return table.server.http.post(url, json={"token": token, "name": "TV"}, **request).json()


def let_in(table):
    token = new_token()
    assert ask(table, token) == {"status": "waiting"}
    (request,) = table.seats[1].until(lambda state: state["room"]["at_door"])["room"]["at_door"]
    table.do(1, "answer_door", request=request["id"], approve=True)
    assert ask(table, token) == {"status": "admitted"}
    return token


def every_route(table, headers=None):
    """The answer of each route of a room that the server describes, so that none is forgotten."""
    http = table.server.http
    for path, methods in http.get("/api/openapi.json").json()["paths"].items():
        last = path.rpartition("/")[2]
        if path.startswith("/api/rooms/{room}") and last not in TELL_OF_NOBODY:
            url = path.format(room=table.room, number=1, index=0)
            for method in methods:
                body = BODIES.get(last) if method == "post" else None
                yield http.request(method, url, json=body, headers=headers)


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer not-a-token"}])
def test_the_link_shows_nothing_of_the_family(table, headers):
    answers = list(every_route(table, headers))
    assert len(answers) > 9
    assert {(a.status_code, a.json()["error"]) for a in answers} == {(403, "door_closed")}
    assert table.connect().closing() == ("door_closed", 1008)
    for page in "", "/table", "/matches/1":
        assert NAMES[0] not in table.server.http.get(f"/r/{table.room}{page}").text


@pytest.mark.parametrize("header", ["Authorization: Bearer ", "Polyanka-Token: "])
def test_a_members_token_opens_every_route(table, header):
    name, value = f"{header}{table.tokens[1]}".split(": ")
    assert 403 not in {answer.status_code for answer in every_route(table, {name: value})}


def test_closing_ends_the_sockets_of_those_who_only_watch(server, closing):
    table = closing(Table(server))
    watcher = table.connect()
    table.do(0, "configure", door="closed")
    assert watcher.closing() == ("door_closed", 1008)
    assert all('"door":"closed"' not in frame for frame in watcher.frames)


def test_a_guest_watches_and_may_join_until_put_out(table):
    token = let_in(table)
    guest, headers = table.connect(token), {"Authorization": f"Bearer {token}"}
    assert (guest.state["you"], guest.match["hand"]) == (None, [])
    assert table.server.http.get(f"/api/rooms/{table.room}/matches", headers=headers).is_success
    table.do(0, "put_out", guest=guest.state["room"]["guests"][0]["id"])
    assert guest.closing() == ("door_closed", 1008)
    assert {answer.status_code for answer in every_route(table, headers)} == {403}


def test_a_members_own_browser_and_a_seat_code_need_nobodys_answer(table):
    own = {"Polyanka-Token": table.tokens[1]}
    assert ask(table, new_token(), headers=own) == {"status": "admitted"}
    added = transfer(table, table.do(1, "offer_seat", keep=True)["code"]).json()["token"]
    assert table.connect(added).state["you"] == 1


def test_the_door_a_pass_and_a_request_outlast_a_kill(new_server, closing):
    table = closed(closing(Table(new_server())))
    admitted, waiting = let_in(table), new_token()
    ask(table, waiting)
    table.server.kill()
    table.server.start()
    assert join(table).json()["error"] == "door_closed"
    assert table.connect(waiting).closing() == ("bad_token", 1008)
    assert len(table.connect(admitted).state["room"]["at_door"]) == 1


def test_one_address_cannot_use_up_a_doors_requests(new_server, closing):
    table = closing(Table(new_server(rate_limits="on")))
    table.do(0, "configure", door="closed")
    answers = [ask(table, new_token()).get("error") for _ in range(8)]
    assert answers == [None] * 6 + ["slow_down"] * 2
