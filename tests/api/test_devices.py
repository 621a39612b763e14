"""A person's several devices, and the ways back in when a browser forgets."""

import pytest

from app.live.tokens import new_token
from tests.api.steps import go_offline, transfer
from tests.hosting.terminal import refusal, succeeds
from tests.support.client import Table, open_room
from tests.support.server import eventually


def add_device(table, client):
    return table.connect(
        transfer(table, client.do("offer_seat", keep=True)["code"]).json()["token"]
    )


def person(client, seat):
    return client.reach(client.do("ping")["version"])["room"]["players"][seat]


def claim_and_approve(table, seat, approver):
    token = new_token()
    claim = table.connect().do("claim", seat=seat, token=token)["claim"]
    approver.do("answer_claim", claim=claim, approve=True)
    return table.connect(token)


def test_a_second_device_plays_beside_the_first_and_the_table_is_told(new_table):
    table = new_table()
    phone, tablet = table.seats[0], add_device(table, table.seats[0])
    assert tablet.match["hand"] == phone.match["hand"]
    version = tablet.do("move", step=tablet.match["step"], move=tablet.match["legal"][0])["version"]
    assert phone.reach(version)["match"] == tablet.match
    told = table.seats[1].reach(version)["room"]["players"][0]
    assert (told["devices"], told["moved"]["how"]) == (2, "added")

    (notice,) = told["notices"]
    tablet.do("seen", notice=notice["id"])
    assert person(phone, 0)["notices"] == [notice]
    phone.do("seen", notice=notice["id"])
    assert "notices" not in person(phone, 0)


def test_putting_the_others_out_ends_their_tokens_and_any_unused_code(new_table):
    table = new_table()
    tablet = add_device(table, table.seats[0])
    code = table.seats[0].do("offer_seat", keep=True)["code"]
    tablet.do("drop_devices")
    assert table.seats[0].closing() == ("bad_token", 1008)
    assert table.connect(table.tokens[0]).first["why"] == {"code": "dropped", "by": None}
    assert (person(tablet, 0)["devices"], transfer(table, code).status_code) == (1, 403)


def test_putting_the_others_out_voids_a_code_before_anyone_has_used_it(new_table):
    table = new_table()
    code = table.do(0, "offer_seat", keep=True)["code"]
    version = table.do(0, "drop_devices")["version"]
    assert transfer(table, code).status_code == 403
    assert table.do(0, "drop_devices")["version"] == version


def test_a_person_has_eight_devices_at_most(new_table):
    table = new_table()
    for _ in range(7):
        add_device(table, table.seats[0])
    assert table.seats[0].refused("offer_seat", keep=True) == "slow_down"


def test_a_transfer_whose_reply_was_lost_works_again_after_a_new_match_has_begun(new_table):
    table, token = new_table(start=False), new_token()
    code = table.seats.pop().do("offer_seat")["code"]
    transfer(table, code, token=token)
    table.do(0, "start")
    assert transfer(table, code, token=token).status_code == 201


def test_an_approver_is_named_by_id_whatever_happens_to_the_seat_afterwards(new_table):
    table = new_table(players=3)
    cheat, third = table.seats[0], table.seats[2]
    cheat.do("profile", name="Ёжик")
    go_offline(table, 1)
    stolen = claim_and_approve(table, 1, cheat)
    transfer(table, stolen.do("offer_seat")["code"])
    moved = third.until(lambda s: s["room"]["players"][1].get("moved", {}).get("how") == "code")
    assert moved["room"]["players"][1]["moved"]["approver"] == 1
    assert table.connect(table.tokens[1]).first["why"] == {"code": "moved", "by": "Ёжик"}

    third.until(lambda state: not state["room"]["players"][1]["online"])
    assert person(claim_and_approve(table, 1, third), 1)["moved"]["approvers"] == [1, 3]


def test_a_claim_gives_way_once_its_browser_has_gone_and_can_be_withdrawn(new_table):
    table, first, second = new_table(), new_token(), new_token()
    host = table.seats[0]
    go_offline(table, 1)
    lost, found = table.connect(), table.connect()
    dead = lost.do("claim", seat=1, token=first)["claim"]
    assert found.refused("claim", seat=1, token=second) == "seat_taken"
    lost.close()
    found.until(lambda state: state["room"]["watchers"] == 1)
    found.do("claim", player=2, token=second)
    assert host.refused("answer_claim", claim=dead, approve=True) == "stale"

    table.connect().do("withdraw_claim", token=first)
    assert len(found.state["room"]["claims"]) == 1
    found.do("withdraw_claim", token=second)
    assert found.state["room"]["claims"] == []


def test_a_newcomer_on_the_bench_cannot_approve_a_claim_but_can_be_claimed(new_table):
    table, token = new_table(), new_token()
    body = {"name": "Stranger", "bench": True}
    joined = table.server.http.post(f"/api/rooms/{table.room}/players", json=body)
    go_offline(table, 1)
    watcher = table.connect()
    claim = watcher.do("claim", seat=1, token=new_token())["claim"]
    with table.connect(joined.json()["token"]) as benched:
        assert benched.refused("answer_claim", claim=claim, approve=True) == "not_seated"
    assert watcher.refused("claim", seat=1, player=3, token=token) == "bad_request"
    claim = watcher.do("claim", player=3, token=token)["claim"]
    watcher.until(lambda state: not state["room"]["bench"][0]["online"])
    table.seats[0].do("answer_claim", claim=claim, approve=True)
    assert table.connect(token).state["me"] == 3


@pytest.mark.parametrize("running", [True, False])
def test_the_operator_rescues_a_room_that_everyone_has_lost(database, new_server, closing, running):
    server = new_server(database)
    table = closing(Table(server))
    hand = table.seats[1].match["hand"]
    if not running:
        server.stop()
    link = f"{server.url}/r/{table.room}"
    printed = succeeds(
        "rooms", "rescue", f"{link}).", "--database", database, "--public-url", server.url
    ).stdout
    links, names = zip(*(line.split("  ") for line in printed.splitlines()), strict=True)
    assert names == ("Аня", "Max")
    if not running:
        server.start()
    codes = [each.removeprefix(f"{link}#seat=") for each in links]
    rescued = table.connect(transfer(table, codes[1]).json()["token"])
    assert (rescued.match["hand"], person(rescued, 1)["moved"]["how"]) == (hand, "rescue")
    assert table.connect(table.tokens[1]).first["why"]["code"] == "rescued"
    assert [transfer(table, code).status_code for code in codes] == [201, 403]
    assert not any(code in server.log for code in codes)
    assert "no room" in refusal("rooms", "rescue", "0" * 12, "--database", database)


@pytest.fixture
def browser(server, closing):
    return closing(server.new_visitor())


def test_a_cookie_keeps_seats_and_by_itself_opens_nothing(server, browser, closing):
    table = closing(Table(server))
    saved = {"room": table.room, "tokens": table.tokens}
    answer = browser.post("/api/seats", json={"rooms": [saved]})
    cookie, *flags = answer.headers["set-cookie"].lower().split("; ")
    assert set(flags) == {"httponly", "samesite=strict", f"max-age={400 * 86400}"}
    assert browser.post("/api/seats", json={}).json() == {"rooms": [saved]}
    assert table.connect(additional_headers={"cookie": cookie}).state["you"] is None

    for foreign in {"sec-fetch-site": "same-site"}, {"content-type": "text/plain"}:
        refused = browser.post("/api/seats", json={"forget": table.tokens}, headers=foreign)
        assert (refused.status_code, "set-cookie" in refused.headers) == (422, False)
    left = browser.post("/api/seats", json={"forget": table.tokens[:1]}).json()
    assert left == {"rooms": [saved | {"tokens": table.tokens[1:]}]}


def test_a_full_cookie_keeps_the_newest_rooms_and_a_damaged_one_what_it_can(server, browser):
    rooms = [{"room": f"{n:012}", "tokens": [new_token(), new_token()]} for n in range(100)]
    browser.post("/api/seats", json={"rooms": rooms[1:]})
    answer = browser.post("/api/seats", json={"rooms": rooms[:1]})
    kept = answer.json()["rooms"]
    assert (kept, len(kept) > 50) == (rooms[: len(kept)], True)
    assert len(answer.headers["set-cookie"]) < 4096

    damaged = {"cookie": f"polyanka_seats=~x.y~{'1' * 12}.{'t' * 22}~{'2' * 12}"}
    with server.new_visitor() as other:
        kept = other.post("/api/seats", json={}, headers=damaged).json()["rooms"]
    assert kept == [{"room": "1" * 12, "tokens": ["t" * 22]}]


def test_a_room_with_too_many_tokens_in_the_cookie_keeps_its_newest(browser):
    tokens = [new_token() for _ in range(25)]
    for saved in tokens[1:], tokens[:1], []:
        answer = browser.post("/api/seats", json={"rooms": [{"room": "1" * 12, "tokens": saved}]})
    assert answer.json()["rooms"] == [{"room": "1" * 12, "tokens": tokens[:24]}]


def test_a_cookie_gathers_stickers_and_loses_none(browser):
    def kept(**request):
        answer = browser.post("/api/stickers", **request).json()["stickers"]
        return {game: levels for game, levels in answer.items() if levels}

    assert kept(json={}) == {}
    kept(json={"stickers": {"hedgehog": ["fair"], "chess; Path=/": ["hard"]}})
    kept(json={"stickers": {"hedgehog": ["gentle"], "rabbit-chase": ["easy"]}})
    assert kept(json={}) == {"hedgehog": ["gentle", "fair"], "rabbit-chase": ["easy"]}

    refused = browser.post("/api/stickers", json={}, headers={"sec-fetch-site": "cross-site"})
    assert (refused.status_code, "set-cookie" in refused.headers) == (422, False)
    damaged = {"cookie": "polyanka_stickers=~hedgehog.wise~hedgehog.easy~x"}
    assert kept(json={}, headers=damaged) == {"hedgehog": ["easy"]}


def test_an_overview_tells_of_my_rooms_alone_and_loads_none(database, new_server):
    server = new_server(database, idle_room_seconds=0)
    with Table(server, "hedgehog", 3) as table:
        table.do(0, "configure", title="Дача", pace="slow")
        for _ in range(9):
            table.move()
    lobby, tokens = open_room(server)
    asked = [
        {"room": table.room, "tokens": table.tokens[1:]},
        {"room": open_room(server)[0], "tokens": tokens},
        {"room": "0" * 12, "tokens": tokens},
        {"room": lobby, "tokens": tokens[:1]},
    ]

    def overview():
        return server.http.post("/api/overview", json={"rooms": asked}).json()["rooms"]

    playing, waiting = first = overview()
    assert (playing["title"], playing["pace"], playing["mine"]) == ("Дача", "slow", [2, 3])
    assert (playing["to_act"], len(playing["scores"])) == (table.match["to_act"], 3)
    assert (waiting["room"], waiting["status"], waiting["scores"]) == (lobby, "lobby", None)
    eventually(lambda: server.metric("polyanka_rooms") == 0)
    server.settings["idle_room_seconds"] = 600
    server.restart()
    assert (overview(), server.metric("polyanka_rooms")) == (first, 0)

    with Table(server, start=False, opened=(table.room, table.tokens)) as again:
        again.do(0, "configure", title="Город")
        server.restart()
    assert (overview()[0]["title"], server.metric("polyanka_rooms")) == ("Город", 0)
