import json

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
from tests.browser.steps import button, check_fits, reach, stop_clock
from tests.browser.test_phones import SPEAKER


def stored(server, values):
    """A browser's state, with these values in the page's storage."""
    items = [{"name": f"polyanka.{key}", "value": json.dumps(values[key])} for key in values]
    return {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}


def at_start(new_phone, server, seats, **phone):
    """A phone on the start page, which holds these tokens by room."""
    rooms = {room: {"tokens": tokens} for room, tokens in seats.items()}
    page = new_phone(storage_state=stored(server, {"rooms": rooms}), **phone)
    page.goto(server.url)
    return page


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

    # The other game has a ladder of its own.
    choose_game(page, server, "rabbit-chase")
    expect(bright(page)).to_contain_text("Snail")

    page.add_init_script("localStorage.clear()")
    choose_game(page, server, "hedgehog")
    expect(page.get_by_role("button", name="sticker earned")).to_contain_text(["Snail"])
    expect(bright(page)).to_contain_text("Mole")


def test_a_double_tap_on_a_game_only_opens_the_choice(new_phone, server):
    page = new_phone(width=320, height=568)
    page.goto(server.url)
    for picture in (page.locator(".game-card > button").nth(at) for at in range(len(GAMES))):
        expect(picture).to_be_in_viewport(ratio=1)
        picture.dblclick(delay=60)
        expect(page.locator(".opponents button:enabled")).to_have_count(5)
        button(page, "Close").tap()
    assert page.evaluate("localStorage['polyanka.rooms'] ?? '{}'") == "{}"


def test_a_returning_family_is_in_a_new_match_in_two_taps_each(table_of, new_phone, server):
    """Аня saw the last result and Max did not. The door is closed, as a family's often is."""
    table = table_of()
    table.finish()
    table.do(0, "configure", door="closed")
    table.do(0, "seen", step=table.match["step"], result=1)
    for client in table.seats:
        client.close()
    anya, maxim = (
        at_start(new_phone, server, {table.room: [token]}, width=320, height=568)
        for token in table.tokens
    )
    expect(anya.locator(".large-card .room-faces bdi")).to_have_text(["Аня", "Max"])
    expect(anya.locator(".large-card")).to_contain_text("Last here on")
    expect(maxim.locator(".large-card .urgent")).to_contain_text("The match is over")
    for picture in anya.locator(".game-card > button").all():
        expect(picture).to_be_in_viewport(ratio=1)
    check_fits(anya)

    anya.locator(".large-card").tap()
    button(anya, "Play again").tap()
    expect(anya.locator(".another-match")).to_contain_text("Max")
    maxim.locator(".large-card").tap()
    expect(maxim.locator(".another-asking")).to_contain_text("Аня")
    button(maxim, "Play again").tap()
    dealt = table.connect(table.tokens[0]).until(lambda state: state["match"]["number"] == 2)
    for page in (anya, maxim):
        reach(page, dealt["match"]["step"])
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_what_a_released_page_saved_still_opens(table_of, new_phone, server):
    table = table_of()
    [token] = tokens = table.tokens[1:]
    seat = {"tokens": tokens, "owners": {token: {"id": 2, "name": "Max"}}, "visited": 1, "seen": 0}
    box = {"glades": [{"edges": ["apple", "berry"] * 2, "back": "turning", "count": 20}]}
    released = {
        "rooms": {table.room: seat | {"game": "rabbit-chase", "names": ["Аня", "Max"]}},
        "stickers.hedgehog": ["gentle"],
        "box.hedgehog": {"box": box},
    }
    page = new_phone(storage_state=stored(server, released))
    choose_game(page, server, "hedgehog")
    expect(page.locator(".way-in")).to_contain_text("Max")
    expect(page.get_by_role("button", name="sticker earned")).to_contain_text(["Snail"])
    bright(page).tap()
    expect(page.locator(".match")).to_be_visible()
    with socket_of(page, server) as me:
        assert me.state["room"]["options"]["box"] == box
    page.goto(server.url)
    page.locator(".large-card").tap()
    expect(page.locator(".viewer")).to_contain_text("Max")


def test_those_who_share_a_device_say_so_on_the_start_page(new_phone, server):
    page = choose_game(new_phone(), server, "hedgehog")
    page.get_by_text("We share one device").tap()
    button(page, "Make a room").tap()
    expect(bright(page)).to_have_text("Add the player")
    expect(page.locator(".invitation")).to_have_count(0)


def test_play_with_family_asks_for_that_game_in_the_familys_room(table_of, new_phone, server):
    table = table_of()
    table.finish()
    page = at_start(new_phone, server, {table.room: table.tokens})
    expect(page.locator(".large-card")).to_be_visible()
    page.locator("[data-game=hedgehog] .cover").tap()
    expect(button(page, "Make a room")).to_have_count(0)
    page.locator(".way-in").tap()
    state = table.seats[0].until(lambda state: state["room"]["status"] == "playing")
    assert (state["room"]["game"], state["match"]["number"]) == ("hedgehog", 2)


def test_the_familys_card_stays_true_and_outlasts_a_wrong_answer(table_of, new_phone, server):
    table, other = table_of(), table_of(players=3)
    table.move()
    other.move()
    table.do(0, "configure", title="<i>Ours</i>")
    page = at_start(new_phone, server, {one.room: one.tokens[:1] for one in (other, table)})
    card = page.locator(".large-card")
    expect(card).to_contain_text("is playing")
    seats = page.evaluate("localStorage['polyanka.rooms']")
    stop_clock(page)
    page.reload()
    page.clock.run_for(200)

    def soon_says(words):
        for _ in range(200):
            if card.count() and words in card.inner_text():
                return
            page.clock.run_for(1000)
        raise AssertionError(f"the card says {card.inner_text()!r}")

    table.move()
    soon_says("Your turn!")
    expect(card.locator(".urgent")).to_contain_text("<i>Ours</i>")
    expect(page.get_by_role("region", name="My rooms")).to_contain_text("Ёжик")
    for answer, words in (
        (lambda route: route.abort(), "No connection"),
        (lambda route: route.fulfill(json={"rooms": []}), "Your seat is kept"),
        (lambda route: route.fulfill(json={"sign in": "please"}), "No connection"),
    ):
        page.route("**/api/overview", answer)
        soon_says(words)
        expect(card.locator(".urgent")).to_have_count(0)
    page.unroute("**/api/overview")
    soon_says("Your turn!")
    assert page.evaluate("localStorage['polyanka.rooms']") == seats


# As on a far link, the rooms are told only once a game's picture has been tapped.
_LATE_OVERVIEW = """
const ask = fetch;
window.fetch = async (url, options) => {
    while (String(url).endsWith("overview") && !document.querySelector(".new-room")) {
        await new Promise(requestAnimationFrame);
    }
    return ask(url, options);
};
"""


def test_one_bot_room_is_resumed_or_replaced_as_the_familys_animal(table_of, new_phone, server):
    table = table_of(start=False)
    table.do(1, "profile", avatar="duck")
    page = at_start(new_phone, server, {table.room: table.tokens[1:]})
    expect(page.locator(".large-card")).to_be_visible()
    page.add_init_script(_LATE_OVERVIEW)
    dealt = []
    for avatar, choice in (("duck", "Snail"), ("duck", "Carry on"), ("deer", "Beaver")):
        table.do(1, "profile", avatar=avatar)
        choose_game(page, server, "hedgehog").locator(
            ".new-room .button", has_text=choice
        ).first.tap()
        expect(page.locator(".match")).to_have_attribute("data-turn", "mine")
        with socket_of(page, server) as me:
            child, bot = me.state["room"]["players"]
            dealt.append((me.room, me.match["number"], bot["bot"]))
        assert (child["name"], child["avatar"]) == ("Max", avatar)
    room = room_of(page)
    assert dealt == [(room, 1, "gentle"), (room, 1, "gentle"), (room, 2, "fair")]
    page.goto(server.url)
    expect(page.locator("[data-game=hedgehog] .face")).to_be_visible()
    expect(page.locator(".my-room")).to_have_count(1)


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
    button(page, "Add a bot").tap()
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


def test_a_pasted_message_leads_to_the_room_or_its_closed_door(table_of, new_phone, server):
    table = table_of(start=False)
    page = new_phone()
    page.goto(server.url)
    page.get_by_label("Room number").fill(f"Come (https://example.org/r/{table.room}).")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["Аня", "Max"])

    table.do(0, "configure", door="closed")
    page.goto(server.url)
    page.get_by_label("Room number").fill(table.room)
    page.keyboard.press("Enter")
    expect(page.locator(".entrance")).to_be_visible()
