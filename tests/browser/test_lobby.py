import re

import pytest
from playwright.sync_api import expect

from tests.browser.lobby_steps import bright, invited_link, names, open_options, sit_down
from tests.browser.rabbit_chase.turns import shorten_round_ends
from tests.browser.relay import Relay
from tests.browser.seat_steps import leave
from tests.browser.steps import button, check_fits, reach, resize
from tests.support.client import Client


def test_a_room_is_made_joined_by_its_link_and_listed(new_phone, server):
    host = new_phone()
    host.goto(server.url)
    host.get_by_role("region", name="Hedgehog").get_by_role("button", name="Play").tap()
    host.get_by_label("What's your name?").fill("Аня")
    button(host, "Make a room").tap()
    expect(host.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
    assert host.get_by_role("img", name="QR code").evaluate("code => code.naturalWidth") > 0
    expect(button(host, "Start the game")).to_have_count(0)

    guest = sit_down(new_phone(), invited_link(host), "Max")
    expect(button(guest, "Start the game")).to_have_count(0)
    button(host, "Start the game").tap()
    expect(guest.locator(".strip-name")).to_have_text(["Аня", "Max"])

    guest.goto(server.url)
    guest.get_by_role("link", name=re.compile("Аня.*Max.*Hedgehog")).tap()
    expect(guest.locator(".viewer")).to_contain_text("Max")


def test_a_lost_reply_to_joining_leaves_no_ghost_seat(table_of, phone_at):
    page = phone_at(table_of(start=False))

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/players", lose_the_reply)
    page.get_by_label("What's your name?").fill("Ёжик")
    button(page, "Sit down to play").tap()
    expect(page.locator(".seats li").last).to_contain_text("you")
    expect(names(page)).to_have_text(["Аня", "Max", "Ёжик"])


def test_a_second_tap_while_the_new_socket_is_opening_takes_no_second_seat(table_of, phone_at):
    page, joins = phone_at(table_of(start=False)), []
    page.get_by_label("What's your name?").fill("Ёжик")
    page.on("request", lambda request: request.url.endswith("/players") and joins.append(request))
    page.evaluate(
        """() => {
            const {send} = WebSocket.prototype, held = [];
            WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)) };
            window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()) };
        }"""
    )
    button(page, "Sit down to play").tap()
    page.wait_for_function("() => /tokens..\\[\"/.test(localStorage['polyanka.rooms'])")
    button(page, "Sit down to play").tap()
    page.evaluate("release()")
    expect(page.locator(".start-bar")).to_be_visible()
    expect(names(page)).to_have_text(["Аня", "Max", "Ёжик"])
    assert len(joins) == 1


def test_of_two_who_ask_for_the_last_seat_one_is_told_it_is_gone(table_of, phone_at):
    table = table_of(players=3, start=False)
    pages = [phone_at(table), phone_at(table)]
    held = []
    pages[0].route("**/players", lambda route: held.append(route))
    with pages[0].expect_request("**/players"):
        button(pages[0], "Sit down to play").tap()
    sit_down(pages[1], pages[1].url, "Quick")
    with pages[0].expect_response("**/players") as refused:
        held[0].continue_()
    assert refused.value.status == 409
    expect(pages[0].get_by_text("All four seats are taken")).to_be_visible()
    expect(names(pages[0])).to_have_text(["Аня", "Max", "Ёжик", "Quick"])


def test_a_player_changes_their_looks_and_name_and_leaves(table_of, phone_at):
    table = table_of(start=False)
    page = phone_at(table, 1)
    expect(page.get_by_role("button", name="Change:")).to_have_count(1)
    page.get_by_role("button", name="Change:").tap()
    expect(page.get_by_role("radio", name="Red")).to_be_disabled()
    page.get_by_role("radio", name="Yellow").tap()
    page.get_by_role("radio", name="Frog").tap()
    page.get_by_label("Name", exact=True).fill(" Grandpa ")
    button(page, "Save the name").tap()
    seen = table.seats[0].until(lambda state: state["room"]["players"][1]["name"] == "Grandpa")
    assert seen["room"]["players"][1].items() >= {"colour": "yellow", "avatar": "frog"}.items()

    page.get_by_role("button", name="Change:").tap()
    button(page, "Leave the table").tap()
    button(page, "Leave for good").tap()
    expect(button(page, "Sit down to play")).to_be_visible()
    expect(names(page)).to_have_text(["Аня"])
    expect(page.locator(".refusal")).to_have_count(0)


def test_the_host_arranges_the_table_and_the_game(table_of, phone_at):
    table = table_of(players=3, start=False)
    host, removed = phone_at(table, 0), phone_at(table, 1)
    host.get_by_role("button", name=re.compile("Change:.*Ёжик")).tap()
    button(host, "Move up a seat").tap()
    expect(names(host)).to_have_text(["Аня", "Ёжик", "Max"])
    host.get_by_role("button", name=re.compile("Change:.*Max")).tap()
    button(host, "Remove from the table").tap()
    button(host, "Remove for good").tap()
    expect(button(removed, "Sit down to play")).to_be_visible()
    expect(host.get_by_role("dialog", name="The door")).to_contain_text("still has the link")
    button(host, "Close").tap()

    button(host, "Add a bot").tap()
    host.get_by_role("button", name="Medium").tap()
    host.get_by_role("radio", name="Hedgehog").tap()
    expect(removed.get_by_role("heading", level=1)).to_have_text("Hedgehog")
    expect(host.get_by_role("heading", level=1)).to_have_text("Hedgehog")
    open_options(host)
    host.get_by_role("radio", name="Short").tap()
    host.get_by_role("radio", name="Where he is told").tap()
    host.get_by_role("switch", name="Hints allowed").tap()
    button(host, "Done").tap()
    expect(removed.locator(".lobby-head")).to_contain_text(
        "Short match · The Hedgehog stops: where he is told · No hints · about 6\u00a0min"
    )
    host.get_by_role("radio", name="Ёжик").tap()
    button(host, "Start the game").tap()

    state = table.seats[0].until(lambda state: state["match"])
    assert [player["bot"] for player in state["room"]["players"]] == [None, None, "medium"]
    assert (state["room"]["options"]["times_advisor"], state["match"]["to_act"]) == (1, 1)
    reach(host, state["match"]["step"])
    expect(button(host, "Hint")).to_have_count(0)


def test_a_tv_finds_the_room_by_its_number_and_shows_no_hand(table_of, phone_at, server):
    table = table_of()
    tv = phone_at(table, 0, width=1280, height=720, touch=False)
    tv.goto(server.url)
    for typed, refusal in (("1234", "has 12 digits"), ("0000 0000 0000", "no room with this")):
        tv.get_by_label("Room number").fill(typed)
        button(tv, "Common table").click()
        expect(tv.get_by_text(refusal)).to_be_visible()

    frames = []
    tv.on("websocket", lambda socket: socket.on("framesent", lambda sent: frames.append(sent)))
    tv.get_by_label("Room number").fill(f" {table.room[:4]}-{table.room[4:8]} {table.room[8:]}")
    button(tv, "Common table").click()
    expect(tv.locator(".match.large")).to_be_visible()
    table.move()
    reach(tv, table.match["step"])
    assert "hello" in frames[0]
    assert "token" not in frames[0]
    expect(tv.locator(".viewer")).to_have_count(0)


def test_a_wrong_link_gets_a_friendly_page(new_phone, server):
    page = new_phone()
    for path in ("r/123", "r/000000000000", "learn/chess", "no/such/page"):
        assert page.goto(f"{server.url}/{path}").status == 404
        expect(page.get_by_role("heading", name="This trail leads nowhere")).to_be_visible()
    page.get_by_role("link", name="To the start page").tap()
    expect(page.locator(".game-card").first).to_be_visible()


def test_language_and_colours_come_from_the_browser_and_a_choice_is_kept(new_phone, server):
    page = new_phone(language="ru", color_scheme="dark")
    page.goto(server.url)
    expect(page).to_have_title("Полянка")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
    button(page, "English").tap()
    button(page, "Settings").tap()
    page.get_by_role("radio", name="Day").tap()
    page.reload()
    expect(page).to_have_title("Polyanka")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    button(other_tab, "Русский").tap()
    expect(page).to_have_title("Полянка")


@pytest.mark.parametrize(
    "typed", [["Ёжик", "👨‍👩‍👧", "שרה", "<b>x</b>"], ["Ш" * 24, "W" * 24, "Аня", "Аня"]]
)
def test_names_are_shown_as_typed_and_break_no_layout(table_of, phone_at, typed):
    table = table_of(players=4, start=False)
    for seat, name in enumerate(typed):
        table.do(seat, "profile", name=name)
    page = phone_at(table, 0, width=320, height=568)
    expect(names(page)).to_have_text(typed)
    check_fits(page)
    table.do(0, "start", first=1)
    expect(page.locator("bdi.strip-name")).to_have_text(typed)
    check_fits(page)
    shorten_round_ends(page)
    table.finish()
    expect(page.locator(".scores li")).to_have_count(4)
    assert sorted(page.locator(".scores bdi").all_inner_texts()) == sorted(typed)
    check_fits(page)


def test_namesakes_are_told_apart(table_of, phone_at):
    table = table_of(players=3, start=False)
    table.do(1, "profile", name="Аня")
    table.do(0, "start", first=1)
    expect(phone_at(table, 2).locator(".prompt-line")).to_contain_text("Аня\u2069 (owl)")


def test_a_name_that_shows_nothing_is_refused_with_the_reason(table_of, phone_at, server):
    table = table_of(start=False)
    page = phone_at(table)
    for typed in ("   ", "\u200b\u200d", "a\x07b", "x" * 25):
        page.get_by_label("What's your name?").fill(typed)
        with page.expect_response("**/players") as refused:
            button(page, "Sit down to play").tap()
        assert refused.value.status == 422
        expect(page.locator(".refusal")).to_contain_text("1 to 24 letters or signs that can be")
    with Client(server, table.room) as watcher:
        assert len(watcher.state["room"]["players"]) == 2


def test_two_options_tapped_on_a_lagging_line_are_both_kept(table_of, phone_at, server, closing):
    table = table_of(start=False)
    relay = closing(Relay(server))
    page = phone_at(table, 0, site=relay.url)
    open_options(page)
    relay.flowing.clear()
    for option in ("Long", "Both ways"):
        page.get_by_role("radio", name=option).check()
    relay.flowing.set()
    guest = table.seats[1]
    guest.reach(guest.state["version"] + 2)
    assert guest.state["room"]["options"] == {"goal": 12, "deck": "two-way"}
    expect(page.get_by_role("radio", name="Long")).to_be_checked()


def test_a_guest_in_the_lesson_keeps_their_place_and_is_called_to_the_match(table_of, phone_at):
    table = table_of(start=False)
    table.seats.pop().close()
    page = phone_at(table, 1)
    page.get_by_role("link", name="Learn").tap()
    expect(page.locator(".lesson")).to_be_visible()
    table.do(0, "start", first=0)
    expect(page.get_by_role("dialog", name="The game has begun!")).to_be_visible()
    table.seats[0].until(lambda state: state["room"]["players"][1]["online"])
    button(page, "Close").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)

    table.move()
    expect(page.get_by_role("dialog", name="your turn")).to_be_visible()
    button(page, "To the table").tap()
    expect(page.locator(".match:not(.lesson)")).to_have_attribute("data-turn", "mine")


def test_a_game_keeps_the_rooms_own_options_when_it_is_switched_back_to(table_of, phone_at):
    table = table_of(options={"goal": 12}, start=False)
    page = phone_at(table, 0)
    kept = {"goal": 4, "box": {"meadow": {"gG": 25}}}
    page.evaluate("kept => localStorage['polyanka.box.rabbit-chase'] = JSON.stringify(kept)", kept)
    before = table.seats[1].state
    for game in ("Hedgehog", "Rabbit Chase"):
        page.get_by_role("radio", name=game).tap()
        expect(page.get_by_role("radio", name=game)).to_be_checked()
    button(page, "Start the game").tap()
    started = table.seats[1].until(lambda state: state["match"])
    assert started["room"]["options"] == before["room"]["options"]
    assert started["version"] == before["version"] + 3


def test_the_one_bright_button_leads_from_an_empty_table_to_a_match(table_of, phone_at):
    table = table_of(players=1, start=False)
    table.do(0, "sit_out")
    page = phone_at(table, 0)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def tap_bright(label):
        expect(bright(page)).to_have_text([label])
        for size in ((320, 568), (280, 500)):
            resize(page, *size)
            check_fits(page)
            expect(bright(page)).to_be_in_viewport(ratio=1)
        bright(page).tap()

    tap_bright("Sit down to play")
    expect(page.locator(".invitation")).to_contain_text("On a TV")
    tap_bright("Copy the link")
    expect(bright(page)).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"/r/{table.room}")
    expect(page.locator("input:not([type=radio])")).to_have_count(0)
    button(page, "Add a bot").tap()
    tap_bright(re.compile("Snail"))
    tap_bright("Start the game")
    expect(page.locator(".strip-name")).to_have_text(["Аня", "Snail"])


def test_those_who_share_a_device_are_added_name_after_name(table_of, phone_at):
    page = phone_at(table_of(players=1, start=False), 0)
    link = leave(page)
    page.goto(f"{link}#share")
    expect(bright(page)).to_have_text(["Add the player"])
    expect(page).to_have_url(link)
    for count, name in enumerate(("Max", "Ёжик"), 2):
        expect(page.get_by_label("Player's name")).to_have_value("")
        page.get_by_label("Player's name").fill(name)
        button(page, "Add the player").tap()
        expect(page.locator(".seats li", has_text="you")).to_have_count(count)
        expect(bright(page)).to_have_text(["Start the game"])
        page.reload()
    expect(names(page)).to_have_text(["Аня", "Max", "Ёжик"])


def test_over_days_the_short_game_is_suggested_and_anyone_seated_may_start(table_of, phone_at):
    table = table_of("hedgehog", options={}, start=False)
    host, guest = phone_at(table, 0), phone_at(table, 1)
    expect(bright(guest)).to_have_text(["I'm ready"])
    expect(button(host, "Play short")).to_have_count(0)
    open_options(host)
    host.get_by_role("radio", name="Over days").tap()
    expect(guest.locator(".lobby-head")).to_contain_text("Over days · about 15\u00a0moves each")
    button(host, "Play short").tap()
    expect(guest.locator(".lobby-head")).to_contain_text("Short match")
    button(guest, "Start the game").tap()
    assert table.seats[0].until(lambda state: state["match"])["room"]["pace"] == "slow"


def test_the_table_sees_who_is_ready_and_the_last_of_them_starts_the_match(table_of, phone_at):
    table = table_of(players=3, start=False)
    table.do(0, "ready", ready=True)
    table.do(2, "sit_out")
    page = phone_at(table, 1, 2)
    expect(page.locator(".seats li", has_text="ready")).to_contain_text(["Аня"])
    button(page, "I'm ready").tap()
    expect(page.locator(".strip-name")).to_have_text(["Аня", "Max"])


def test_a_stranger_in_an_absent_familys_room_is_offered_nothing_of_theirs(table_of, phone_at):
    table = table_of()
    table.finish()
    table.do(0, "configure", options={"goal": 4})
    for client in table.seats:
        client.close()
    page = phone_at(table)
    sit_down(page, page.url, "Stranger")
    expect(page.locator(".seats li")).to_contain_text(["offline", "offline", "new here"])
    expect(bright(page)).to_have_text(["I'm ready"])
    page.get_by_role("button", name=re.compile("Change:.*Аня")).tap()
    expect(page.locator(".actions button")).to_have_text(["Sit this one out"])


def test_a_head_start_is_given_by_hand_and_a_shorter_track_cuts_it_down(table_of, phone_at):
    table = table_of(options={"goal": 8}, start=False)
    host = phone_at(table, 0)
    host.get_by_role("button", name=re.compile("Change:.*Max")).tap()
    for _ in range(7):
        button(host, "A bigger head start").tap()
    expect(button(host, "A bigger head start")).to_be_disabled()
    button(host, "Close").tap()
    expect(host.get_by_role("img", name="Head start")).to_have_text("+7")
    open_options(host)
    host.get_by_role("switch", name="Keep matches even").tap()
    host.get_by_role("radio", name="Short").tap()
    expect(host.get_by_role("dialog")).to_contain_text(re.compile(r"Max.* starts 3\sspaces ahead"))
    room = table.seats[1].until(lambda state: state["room"]["options"]["goal"] == 4)["room"]
    assert (room["even"], [one["head_start"] for one in room["players"]]) == (True, [0, 3])


def test_a_full_lobby_fits_every_tv_with_no_scrolling(table_of, new_phone, server):
    table = table_of(players=4, start=False)
    table.do(0, "configure", title="Ш" * 24)
    table.do(1, "profile", name="W" * 24)
    for number in range(8):
        bench = {"name": f"Гость {number}", "bench": True}
        server.http.post(f"/api/rooms/{table.room}/players", json=bench).raise_for_status()
    tv = new_phone(touch=False, language="ru")
    tv.goto(f"{server.url}/r/{table.room}/table")
    expect(tv.locator(".common-bench .face")).to_have_count(8)
    for width, height in ((960, 540), (1024, 768), (1280, 720), (1920, 1080)):
        resize(tv, width, height)
        check_fits(tv)
        assert tv.evaluate("document.documentElement.scrollHeight") == height
        for card in tv.locator(".card").all():
            assert card.evaluate("card => card.scrollHeight <= card.clientHeight")


def test_the_hosts_computer_can_pick_another_address_for_the_invitation(table_of, phone_at):
    page = phone_at(table_of(start=False), 0)
    page.route(
        "**/api/addresses", lambda it: it.fulfill(json={"addresses": ["10.0.0.5", "10.8.0.2"]})
    )
    page.reload()
    with page.expect_navigation():
        page.get_by_label("Try another address").select_option("10.8.0.2")
    assert page.evaluate("document.cookie") == "polyanka_address=10.8.0.2"


def test_children_who_cannot_write_get_different_suggested_names(table_of, new_phone, server):
    table = table_of(players=1, start=False)
    for suggested in ("Breeze", "Sunny", "Acorn"):
        page = new_phone()
        page.add_init_script("localStorage['polyanka.nickname'] = '0.9'")
        page.goto(f"{server.url}/r/{table.room}")
        expect(page.get_by_label("What's your name?")).to_have_attribute("placeholder", suggested)
        button(page, "Sit down to play").tap()
        expect(names(page).last).to_have_text(suggested)
    expect(names(page)).to_have_text(["Аня", "Breeze", "Sunny", "Acorn"])
