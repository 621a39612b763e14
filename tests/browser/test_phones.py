"""What phones do to a page: calls, dead sockets, lag, impatient fingers."""

import json

from playwright.sync_api import expect

from tests.browser.lobby_steps import choose_game
from tests.browser.rabbit_chase.turns import CARD, hop, play_until, skip_round_end
from tests.browser.relay import Relay
from tests.browser.seat_steps import from_menu, hide, told
from tests.browser.steps import button, reach, stop_long_timers

SPEAKER = """
window.heard = [];
const voices = [{lang: "ru-RU", localService: true}, {lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices, cancel() {}, speak: ({text, lang}) => heard.push([lang, text]),
}});
window.notes = [];
OscillatorNode.prototype.start = function (when) { this.began = when; };
OscillatorNode.prototype.stop = function (when) { notes.push(+(when - this.began).toFixed(2)); };
"""
CHIME_SECONDS = 0.6
"""The length of each note of the sound for a turn, by which it is told from the table's own."""


def test_after_a_call_the_page_is_back_with_no_tap_and_tells_what_was_missed(
    table_of, phone_at, server, closing
):
    table = table_of(players=3)
    relay = closing(Relay(server))
    page = phone_at(table, 2, site=relay.url)
    hide(page, True)
    relay.flowing.clear()
    table.move()
    table.move()
    # The old socket still looks open, and only the page's own ping can find it dead.
    with page.expect_websocket():
        hide(page, False)
    relay.flowing.set()

    reach(page, table.match["step"])
    expect(page.locator(".viewer")).to_contain_text("Ёжик")
    expect(page.locator(".notice")).to_contain_text(told("away", "Аня", "Max", "2\u00a0moves"))
    button(page, "Every missed move").tap()
    expect(page.locator(".missed li")).to_contain_text(["Max", "Аня"])
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")


def test_a_phone_that_drops_off_is_shown_offline_and_keeps_its_seat(
    table_of, phone_at, new_server, closing
):
    server = new_server(ping_seconds=2)
    table = table_of(on=server)
    table.seats[1].close()
    relay = closing(Relay(server))
    staying, dropping = phone_at(table, 0), phone_at(table, 1, site=relay.url)
    expect(staying.locator(".strip li").last).not_to_contain_text("offline")
    relay.flowing.clear()
    expect(staying.locator(".strip li").last).to_contain_text("offline")
    hop(staying)
    relay.flowing.set()
    expect(dropping.locator(".match")).to_have_attribute("data-turn", "mine")
    expect(staying.locator(".strip li").last).not_to_contain_text("offline")


def test_a_move_tapped_again_on_a_lagging_line_is_played_once(table_of, phone_at, server, closing):
    table = table_of()
    step = table.match["step"]
    relay = closing(Relay(server))
    page = phone_at(table, 0, site=relay.url)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.reload()
    reach(page, step)

    relay.flowing.clear()
    x, y = hop(page)
    for _ in range(3):
        page.touchscreen.tap(x, y)
    relay.flowing.set()
    reach(page, step + 1)
    assert len({frame["id"] for frame in map(json.loads, sent) if frame["type"] == "move"}) == 1
    assert table.seats[1].until(lambda state: state["match"]["legal"])["match"]["step"] == step + 1


def test_a_move_made_with_no_connection_is_said_to_wait_and_no_other_is_taken(
    table_of, phone_at, server, closing
):
    table = table_of()
    relay = closing(Relay(server))
    page = phone_at(table, 0, site=relay.url)
    relay.flowing.clear()
    hop(page)
    expect(page.locator(".prompt-line")).to_contain_text("Your move is waiting")
    expect(page.locator(CARD)).to_have_count(0)
    relay.flowing.set()
    reach(page, table.match["step"] + 1)
    expect(page.locator(".prompt-line")).to_contain_text("Max")


def test_the_hint_is_off_until_a_rounds_end_has_given_way_to_the_new_deal(table_of, phone_at):
    table = table_of(options={})
    pages = [phone_at(table, seat) for seat in range(2)]
    for page in pages:
        expect(page.locator(".rc-hand")).to_be_visible()
        stop_long_timers(page)
    play_until(table, lambda match: any(event["type"] == "round_end" for event in match["events"]))
    page = pages[table.match["to_act"]]
    expect(page.locator(".rc-round-end")).to_be_visible()
    assert button(page, "Hint").is_disabled()
    skip_round_end(page)
    expect(button(page, "Hint")).to_be_enabled()


def test_the_common_table_keeps_its_screen_lit_on_a_result(table_of, new_phone, server):
    table = table_of()
    page = new_phone()
    page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => {
            locks += 1;
            return Object.assign(new EventTarget(), {release: async () => { locks -= 1; }});
        };"""
    )
    page.goto(f"{server.url}/r/{table.room}/table")
    table.finish()
    expect(page.locator(".result")).to_be_visible()
    assert page.evaluate("locks") == 1


def test_quick_taps_and_a_long_press_neither_zoom_nor_select_nor_open_a_menu(table_of, phone_at):
    page = phone_at(table_of(), 0)
    card = page.locator(".felt button:enabled").last
    card.dblclick(force=True)
    touch = page.context.new_cdp_session(page)
    box = card.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for gesture in ({"tapCount": 2}, {"duration": 900}):
        touch.send("Input.synthesizeTapGesture", middle | gesture | {"gestureSourceType": "touch"})
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    menu = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert card.evaluate(f"card => card.dispatchEvent({menu})") is False


def test_my_turn_is_told_by_the_title_a_chime_and_a_voice(table_of, phone_at):
    table = table_of()
    page = phone_at(table, 1, script=SPEAKER)
    from_menu(page, "Settings")
    page.get_by_role("switch", name="Read aloud").tap()
    assert "Your turn" not in page.title()

    def heard_on_my_turn(chimed=True):
        table.move()
        expect(page).to_have_title("● Your turn! · Rabbit Chase · Polyanka")
        prompt = page.locator(".prompt-line").text_content()
        page.wait_for_function("prompt => heard.at(-1)[1] === prompt", arg=prompt)
        if chimed:
            page.wait_for_function("chime => notes.includes(chime)", arg=CHIME_SECONDS)
        return page.evaluate("[heard.at(-1)[0], notes.splice(0)]")

    voice, notes = heard_on_my_turn()
    assert voice == "en-GB"
    assert notes.count(CHIME_SECONDS) == 2
    expect(page.locator("[aria-live] .said")).to_contain_text("Аня")
    page.get_by_role("switch", name="Sounds").tap()
    page.evaluate("notes.length = 0")
    table.move()
    expect(page).to_have_title("Rabbit Chase · Polyanka")
    assert heard_on_my_turn(chimed=False) == ["en-GB", []]


def test_a_hints_reason_gives_way_when_the_player_sets_about_the_move(table_of, phone_at):
    page = phone_at(table_of(), 0)
    line = page.locator(".prompt-line")
    usual = line.text_content()
    button(page, "Hint").tap()
    expect(line).not_to_have_text(usual)
    reason = line.text_content()
    page.locator(".rc-card").first.tap()
    expect(line).not_to_have_text(reason)
    button(page, "Hint").tap()
    expect(line).to_have_text(reason)


def test_a_sheet_keeps_the_keyboard_in_and_gives_it_back(table_of, phone_at):
    page = phone_at(table_of(), 0, touch=False)
    focused_at_once = """async (opener) => {
        opener.focus();
        opener.click();
        await new Promise(queueMicrotask);
        return document.activeElement.role;
    }"""
    assert button(page, "Menu").evaluate(focused_at_once) == "dialog"
    for key in ["Shift+Tab"] * 2 + ["Tab"] * 14:
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement.closest('[role=dialog]') !== null")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_whose_turn_it_is_and_who_is_who_need_no_colour(table_of, phone_at):
    page = phone_at(table_of(players=4), 1)
    faces = page.locator(".strip .face-animal").evaluate_all("all => all.map((f) => f.src)")
    assert len(set(faces)) == 4
    frames = page.locator(".strip li").evaluate_all(
        "all => all.map((li) => getComputedStyle(li).borderTopColor !== 'rgba(0, 0, 0, 0)')"
    )
    assert frames == [True, False, False, False]
    expect(page.locator(".prompt-line")).to_contain_text("Аня")


def test_a_browser_that_keeps_nothing_can_still_play_and_reload(new_phone, server):
    page = new_phone()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    choose_game(page, server, "rabbit-chase").locator(".opponents .primary").tap()
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")
    page.reload()
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")
