import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.lobby_steps import (
    bright,
    choose_game,
    make_room,
    names,
    play_out,
    room_of,
    socket_of,
)
from tests.browser.steps import button
from tests.browser.test_phones import SPEAKER


@pytest.mark.parametrize("game", GAMES)
def test_two_taps_on_pictures_deal_a_short_match_against_a_bot(new_phone, server, game):
    page = choose_game(new_phone(), server, game)
    bright(page).locator("img").tap()
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")
    with socket_of(page, server) as me:
        room = me.state["room"]
    assert [player["bot"] for player in room["players"]] == [None, "gentle"]
    short = {"rabbit-chase": {"goal": 4}, "hedgehog": {"times_advisor": 1}}[game]
    assert room["options"].items() >= short.items()


def test_a_win_earns_a_lasting_sticker_and_offers_the_next_opponent(new_phone, server):
    page = choose_game(new_phone(), server, "hedgehog")
    bright(page).tap()
    expect(page.locator(".match")).to_be_visible()
    room = room_of(page)
    with socket_of(page, server) as me:
        while play_out(me)["winners"] != [0]:
            button(page, "Play again").tap()
            me.until(lambda state: state["room"]["status"] == "playing")
        expect(page.get_by_text("A new sticker: the Snail")).to_be_visible()
        expect(bright(page)).to_have_text("Next: the Mole")
        bright(page).tap()
        expect(page.locator(".strip-name").last).to_have_text("Mole")
        me.until(lambda state: state["room"]["status"] == "playing")
        me.do("propose", what="abandon", step=me.match["step"])

    choose_game(page, server, "hedgehog")
    expect(page.get_by_role("button", name="sticker earned")).to_contain_text(["Snail"])
    expect(bright(page)).to_contain_text("Mole")
    expect(page.locator(".my-room")).to_contain_text(["Mole"])

    # The other game has a ladder of its own, and is played in the same room.
    choose_game(page, server, "rabbit-chase")
    expect(bright(page)).to_contain_text("Snail")
    page.get_by_role("button", name="Beaver").tap()
    expect(page.locator(".strip-name").last).to_have_text("Beaver")
    expect(page).to_have_title(re.compile("Rabbit Chase"))
    assert room_of(page) == room

    page.add_init_script("localStorage.clear()")
    choose_game(page, server, "hedgehog")
    expect(page.get_by_role("button", name="sticker earned")).to_contain_text(["Snail"])
    expect(bright(page)).to_contain_text("Mole")


def test_a_double_tap_on_play_only_opens_the_choice(new_phone, server):
    page = new_phone()
    page.goto(server.url)
    for target in (".cover", ".primary"):
        page.locator(f".game-card {target}").first.dblclick(delay=60)
        expect(page.locator(".opponents button:enabled")).to_have_count(5)
        button(page, "Close").tap()
    assert page.evaluate("localStorage['polyanka.rooms'] ?? '{}'") == "{}"


def test_unfinished_matches_come_first_mine_on_top_in_one_request(table_of, new_phone, server):
    mine, theirs, asked, resting = (table_of(start=start) for start in (True, True, True, False))
    theirs.move()
    asked.move()
    asked.move()
    asked.do(1, "propose", what="takeback", step=asked.match["step"])
    for table, title in ((asked, "Asked"), (mine, "Mine"), (theirs, "<i>Theirs</i>")):
        table.do(0, "configure", title=title)
    resting.do(0, "seat_bot", seat=2, level="hard")
    page = new_phone(language="ru")
    page.goto(f"{server.url}/healthz")
    saved = {table.room: {"tokens": table.tokens[:1]} for table in (mine, theirs, asked, resting)}
    page.evaluate("saved => { localStorage['polyanka.rooms'] = JSON.stringify(saved); }", saved)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)

    unfinished = page.get_by_role("region", name="Недоигранные партии").get_by_role("link")
    expect(unfinished).to_have_count(3)
    expect(unfinished.last).to_contain_text(re.compile("<i>Theirs</i>.*Ходит.*Max"))
    expect(unfinished.filter(has_text="Mine")).to_contain_text(re.compile("0.*0.*Твой ход"))
    expect(unfinished.filter(has_text="Asked")).to_contain_text("К тебе вопрос")
    expect(unfinished.first).to_be_in_viewport()
    expect(page.get_by_role("region", name="Мои комнаты")).to_contain_text("Волк")
    assert [url for url in requests if "/api/rooms" in url or "/api/overview" in url] == [
        f"{server.url}/api/overview"
    ]


def test_my_name_animal_and_colour_follow_me(table_of, phone_at, server):
    page = phone_at(table_of(start=False), 1)
    page.get_by_role("button", name="Change:").tap()
    for look in ("Yellow", "Frog"):
        page.get_by_role("radio", name=look).tap()
        expect(page.get_by_role("radio", name=look)).to_be_checked()
    page.get_by_label("Name", exact=True).fill("Grandpa")
    button(page, "Save the name").tap()
    expect(names(page).last).to_have_text("Grandpa")

    make_room(page, server, "hedgehog")
    expect(page.locator(".seats li")).to_contain_text("Grandpa, Frog, Yellow")
    page.goto(f"{server.url}/r/{table_of(start=False).room}")
    button(page, "Sit down to play").tap()
    expect(page.locator(".seats li").last).to_contain_text("Grandpa, Frog, Yellow")


def test_the_start_page_and_the_lobby_are_read_aloud(new_phone, server):
    page = new_phone()
    page.add_init_script(SPEAKER)

    def hears(words):
        page.wait_for_function("words => heard.at(-1)?.[1].includes(words)", arg=words)

    page.goto(server.url)
    button(page, "Read aloud").tap()
    hears("Tap the picture of a game")
    page.locator(".game-card .cover").first.tap()
    hears("The Snail is waiting")
    button(page, "Make a room").tap()
    hears("tap the orange button")
    bright(page).tap()
    page.get_by_role("button", name="Snail").tap()
    hears("All set!")


def test_a_remote_is_enough_to_reach_the_common_table(table_of, new_phone, server):
    table = table_of(start=False)
    tv = new_phone(width=960, height=540, touch=False)
    tv.goto(server.url)
    tv.get_by_label("Room number").press_sequentially(table.room)
    for arrows, reached in ((["ArrowRight"], ".was-here"), ([], ".lobby-common")):
        tv.get_by_label("Room number").press("Enter")
        expect(button(tv, "Common table")).to_be_focused()
        for key in (*arrows, "Enter"):
            tv.keyboard.press(key)
        expect(tv.locator(reached)).to_be_visible()
        tv.go_back()
        expect(tv.get_by_label("Room number")).to_have_value(table.room)


def test_a_pasted_message_opens_the_room(table_of, new_phone, server):
    room = table_of(start=False).room
    page = new_phone()
    page.goto(server.url)
    page.get_by_label("Room number").fill(f"Come (https://example.org/r/{room}).")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["Аня", "Max"])
