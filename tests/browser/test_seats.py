"""Keeping a seat, regaining it, and having it on several devices."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_steps import bright
from tests.browser.rabbit_chase.turns import hop, shorten_round_ends
from tests.browser.relay import Relay
from tests.browser.seat_steps import (
    claim,
    close_notice,
    dialog,
    from_menu,
    go_offline,
    leave,
    notice,
    seat_link,
    take_seat,
    told,
    viewer,
)
from tests.browser.steps import button, check_access, reach
from tests.hosting.terminal import succeeds
from tests.support.client import Client
from tests.support.server import eventually


def test_a_seat_outlives_a_purge_of_the_storage_and_a_change_of_port(
    table_of, phone_at, server, closing
):
    table = table_of(players=3)
    page = phone_at(table, 0, 1)
    eventually(page.context.cookies)
    page.add_init_script("localStorage.clear()")
    page.reload()
    expect(page.locator(".hand-cover")).to_contain_text("Аня")

    page.goto(f"{closing(Relay(server)).url}/r/{table.room}")
    table.move()
    button(page, "Show my hand").and_(page.locator(".colour-blue *")).tap()
    expect(viewer(page)).to_have_text("Max")


def test_what_the_first_release_saved_opens_whole(table_of, new_phone, server):
    table = table_of(players=3)
    step = table.match["step"]
    table.move()
    pending = table.connect().do("claim", seat=1, token="the-token-of-an-old-claim")
    asked = {"token": "the-token-of-an-old-claim"}
    asked["claim"] = {"id": pending["claim"], "version": pending["version"]}
    saved = {"tokens": [table.tokens[2]], "game": "rabbit-chase", "names": ["Аня"], "visited": 1}
    page = new_phone()
    page.goto(f"{server.url}/api/about")
    rooms = json.dumps({table.room: saved | {"seen": step, "asked": asked}})
    page.evaluate("rooms => localStorage.setItem('polyanka.rooms', rooms)", rooms)
    page.goto(f"{server.url}/r/{table.room}")
    expect(notice(page)).to_contain_text("open on another device")
    button(page, "Cancel").tap()
    expect(viewer(page)).to_have_text("Ёжик")
    expect(notice(page)).to_contain_text(told("While you were away", "Аня"))


def test_a_seat_is_regained_in_a_browser_with_empty_storage(table_of, phone_at):
    table = table_of()
    table.seats[1].close()
    approver, newer = phone_at(table, 0), phone_at(table)
    claim(newer, "Max")
    button_on_sheet = dialog(approver).get_by_role("button")
    button_on_sheet.filter(has_text="No").tap()
    expect(notice(newer)).to_contain_text("did not give you that seat")
    button(newer, "Close").tap()

    claim(newer, "Max")
    expect(notice(newer)).to_contain_text("Waiting for someone")
    newer.reload()
    button_on_sheet.filter(has_text="Let them in").tap()
    expect(viewer(newer)).to_have_text("Max")
    expect(notice(approver)).to_contain_text(told("Max", "another device", "Аня"))
    newer.reload()
    expect(viewer(newer)).to_have_text("Max")
    expect(notice(newer)).to_contain_text(told("Your seat moved", "let in by", "Аня"))


def test_the_table_is_told_who_approved_whatever_their_name_and_later_moves(table_of, phone_at):
    table = table_of(players=3)
    go_offline(table, 1)
    lost = phone_at(table)
    claim(lost, "Max")
    expect(notice(lost)).to_contain_text("Waiting for someone")
    lost.close()
    table.seats[0].do("profile", name="Ёжик")
    token = "the-token-of-a-second-claim"
    claimant = table.connect()
    pending = eventually(lambda: claimant.ask("claim", seat=1, token=token).get("claim"))
    table.seats[0].do("answer_claim", claim=pending, approve=True)
    code = table.connect(token).do("offer_seat")["code"]
    table.server.http.post(f"/api/rooms/{table.room}/transfers", json={"code": code})
    expect(notice(phone_at(table, 2))).to_contain_text(told("Max", "by", "Ёжик", "(squirrel)"))


def test_a_claim_on_a_present_players_seat_is_put_to_that_player_alone(table_of, phone_at):
    table = table_of()
    other, owner, stranger = phone_at(table, 0), phone_at(table, 1), phone_at(table)
    claim(stranger, "Max")
    expect(dialog(owner)).to_contain_text("They will see this player's hand")
    second = phone_at(table)
    button(second, "That's me").tap()
    expect(dialog(second)).to_contain_text(told("Max", "asked for this seat already"))
    expect(dialog(second).locator(".actions button")).to_contain_text(["Аня"])
    expect(dialog(second).locator(".actions button")).to_have_count(1)
    table.move()
    reach(other, table.match["step"])
    expect(dialog(other)).to_have_count(0)
    expect(viewer(stranger)).to_have_count(0)
    button(owner, "Let them in").tap()
    expect(viewer(stranger)).to_have_text("Max")
    from_menu(owner, "Add or move to another device")
    expect(dialog(owner)).to_contain_text("Plays on 2 devices")
    expect(owner.locator(".seat-code")).to_have_count(0)


def test_a_seat_that_another_gave_away_is_taken_back_at_a_tap(table_of, phone_at):
    table = table_of(start=False)
    page = phone_at(table, 1)
    link = leave(page)
    go_offline(table, 1)
    token = "the-token-of-a-false-claim"
    claimant = table.connect()
    claimed = claimant.do("claim", seat=1, token=token)["claim"]
    table.seats[0].do("answer_claim", claim=claimed, approve=True)
    usurper = table.connect(token)
    table.seats[0].do("configure", door="closed")

    page.goto(link)
    expect(notice(page)).to_contain_text(told("Аня", "let another device take it"))
    refusal = {"error": "bad_code", "detail": "this token has no seat to take back"}
    page.route("**/reclaims", lambda route: route.fulfill(status=403, json=refusal), times=1)
    button(page, "Take it back").tap()
    expect(notice(page)).to_contain_text("too late to take it back")
    page.reload()
    expect(bright(page)).to_have_text(["Take it back"])
    bright(page).tap()
    expect(page.locator(".seats li", has_text="you")).to_contain_text("Max")
    assert usurper.closing()[0] == "bad_token"


def test_whoever_types_the_name_of_a_player_is_asked_whether_it_is_them(table_of, phone_at):
    table = table_of(start=False)
    page = phone_at(table)
    page.get_by_label("What's your name?").fill(" аня")
    button(page, "Sit down to play").tap()
    button(page, "Yes, that's me").tap()
    room = table.seats[0].until(lambda state: state["room"]["claims"])["room"]
    assert [claim["seat"] for claim in room["claims"]] == [0]
    button(page, "Cancel").tap()
    button(page, "Sit down to play").tap()
    button(page, "No, I am new here").tap()
    expect(page.locator(".seat-name")).to_have_text(["Аня", "Max", "аня"])


def test_a_claim_that_nobody_can_approve_says_what_to_do_and_can_be_cancelled(table_of, phone_at):
    table = table_of()
    go_offline(table, 0)
    go_offline(table, 1)
    page = phone_at(table)
    claim(page, "Max")
    expect(notice(page)).to_contain_text("Nobody is here to let you in")
    page.reload()
    button(page, "What to do").tap()
    expect(dialog(page)).to_contain_text(f"polyanka rooms rescue {table.room}")
    button(page, "Close").tap()
    button(page, "Cancel").tap()
    expect(button(page, "That's me")).to_be_visible()
    eventually(lambda: table.connect().state["room"]["claims"] == [])


def test_a_shared_phone_that_lost_everything_claims_both_its_seats(table_of, phone_at):
    table = table_of(players=3)
    go_offline(table, 0)
    go_offline(table, 1)
    page, judge = phone_at(table), table.seats[2]
    claim(page, "Аня")
    (first,) = judge.until(lambda state: state["room"]["claims"])["room"]["claims"]
    judge.do("answer_claim", claim=first["id"], approve=True)
    expect(viewer(page)).to_have_text("Аня")

    from_menu(page, "Someone else plays on this phone")
    dialog(page).get_by_role("button", name="Max").tap()
    (second,) = judge.until(lambda state: state["room"]["claims"])["room"]["claims"]
    judge.do("answer_claim", claim=second["id"], approve=True)
    expect(page.locator(".icon-away")).to_have_count(0)
    expect(page.locator(".hand-cover")).to_contain_text("Аня")
    from_menu(page, "Add or move to another device")
    expect(dialog(page).locator(".actions button")).to_contain_text(["Аня", "Max"])


def test_a_seat_moves_by_a_code_that_works_once(table_of, phone_at, new_phone):
    table = table_of()
    witness, old = phone_at(table, 0), phone_at(table, 1)
    link = seat_link(old)

    new = new_phone()
    new.goto(link)
    expect(button(new, "Take my seat")).to_be_visible()
    assert "moved" not in table.connect().state["room"]["players"][1]
    button(new, "Take my seat").tap()
    expect(viewer(new)).to_have_text("Max")
    assert "#" not in new.url
    expect(dialog(old)).to_have_count(0)
    expect(viewer(old)).to_have_count(0)
    old.reload()
    expect(notice(old)).to_contain_text("no longer on this device. It moved to another one")
    expect(notice(witness)).to_contain_text("another device")

    take_seat(old, link)
    expect(old.get_by_text("This code has been used")).to_be_visible()
    expect(viewer(old)).to_have_count(0)


@pytest.mark.parametrize("lost", ["request", "reply"])
def test_a_transfer_that_gets_no_answer_is_tried_again(table_of, new_phone, lost):
    table = table_of()
    link = table.seats[1].do("offer_seat")["url"]
    page = new_phone()

    def fail(route):
        if lost == "reply":
            route.fetch()
        route.abort()

    page.route("**/transfers", fail)
    take_seat(page, link)
    expect(page.get_by_text("Still trying to bring your seat here")).to_be_visible()
    page.unroute("**/transfers")
    if lost == "request":
        page.reload()
    expect(viewer(page)).to_have_text("Max")
    assert "#" not in page.url
    expect(page.locator(".banner")).to_have_count(0)


def test_a_second_device_is_added_counted_and_put_out(table_of, phone_at, new_phone):
    table = table_of()
    table.seats[1].close()
    witness, phone, tablet = phone_at(table, 0), phone_at(table, 1), new_phone()
    take_seat(tablet, seat_link(phone, keep=True))
    expect(viewer(tablet)).to_have_text("Max")
    expect(dialog(phone)).to_contain_text("Plays on 2 devices")
    expect(phone.locator(".qr")).to_have_count(0)
    expect(notice(phone)).to_contain_text("A device was added")
    expect(notice(tablet)).to_have_count(0)
    expect(notice(witness)).to_contain_text(told("Max", "has added another device"))

    button(phone, "Put the other devices out").tap()
    expect(dialog(phone)).to_contain_text("on this device only")
    expect(notice(tablet)).to_contain_text("Another device of yours put this one out")
    expect(viewer(tablet)).to_have_count(0)
    expect(viewer(phone)).to_have_text("Max")
    expect(notice(phone)).to_have_count(0)


def test_whoever_was_removed_is_told_so_on_their_return(table_of, phone_at):
    table = table_of(start=False)
    page = phone_at(table, 1)
    link = leave(page)
    table.seats[0].do("remove", player=table.seats[0].state["room"]["players"][1]["id"])
    page.goto(link)
    expect(notice(page)).to_contain_text(told("Аня", "removed you from the room"))
    close_notice(page)
    page.reload()
    expect(button(page, "That's me")).to_be_visible()
    expect(notice(page)).to_have_count(0)


def test_the_operators_link_gives_a_lost_seat_back(table_of, phone_at, new_phone, server):
    table = table_of()
    other, page = phone_at(table, 0), new_phone()
    command = "rooms", "rescue", table.room, "--public-url", server.url
    links = succeeds(*command, "--database", server.database).stdout.splitlines()
    take_seat(page, links[1].split()[0])
    expect(viewer(page)).to_have_text("Max")
    expect(notice(other)).to_contain_text("Max")


def test_a_latecomer_joins_the_bench_and_sits_in_for_the_next_match(table_of, phone_at):
    table = table_of()
    host, late = phone_at(table, 0), phone_at(table)
    expect(host.locator(".watchers")).to_have_text("1")
    button(late, "Play next").tap()
    late.get_by_label("What's your name?").fill("Granny")
    button(late, "Play next").tap()
    expect(notice(late)).to_contain_text("You have asked to play next")
    table.seats[0].until(lambda state: state["room"]["bench"])
    late.reload()
    expect(notice(late)).to_contain_text("You have asked to play next")
    expect(host.locator(".watchers")).to_have_text("1")

    shorten_round_ends(host)
    shorten_round_ends(late)
    outcome = table.finish()
    table.seats[0].until(lambda state: len(state["room"]["players"]) == 3)
    wins = [str(int(seat in outcome["winners"])) for seat in range(3)]
    expect(host.locator(".tally b")).to_have_text(wins)
    button(host, "Play again").tap()
    table.do(1, "ready", ready=True)
    expect(viewer(late)).to_have_text("Granny")
    expect(host.locator(".watchers")).to_have_count(0)


def test_a_player_with_two_tabs_closes_the_older(table_of, phone_at, server):
    table = table_of()
    table.seats[0].close()
    older = phone_at(table, 0)
    newer = older.context.new_page()
    newer.goto(older.url)
    expect(viewer(newer)).to_have_text("Аня")
    older.close()
    hop(newer)
    table.seats[1].until(lambda state: state["match"]["to_act"] == 1)
    with Client(server, table.room) as watcher:
        assert watcher.state["room"]["players"][0]["online"]


def test_a_tab_pushed_out_by_newer_ones_comes_back_at_a_tap(table_of, phone_at):
    table = table_of()
    table.seats[0].close()
    page = phone_at(table, 0)
    for _ in range(5):
        table.connect(table.tokens[0])
    expect(page.get_by_role("dialog", name="too many tabs")).to_be_visible()
    check_access(page)
    button(page, "Play here").tap()
    hop(page)
    table.seats[1].until(lambda state: state["match"]["to_act"] == 1)
