import re

from playwright.sync_api import expect

from tests.browser.lobby_steps import seat_table
from tests.browser.rabbit_chase.turns import shorten_round_ends, step_of, tap_turn
from tests.browser.steps import button, check_access, check_fits, reach, tab_to
from tests.support.client import NAMES


def acting(pages):
    """The page whose turn it is, or None at the end. Every page is at the same step."""
    turns = [page.locator(".match").get_attribute("data-turn") for page in pages]
    assert turns.count("mine") == 1 or set(turns) == {"none"}
    return pages[turns.index("mine")] if "mine" in turns else None


def record_of(server, page):
    return server.http.get(f"/api/rooms/{page.url.rsplit('/', 1)[1]}/matches/1").json()


def test_a_whole_match_by_tapping(new_phone, server):
    pages = seat_table(new_phone, server, "rabbit-chase", players=3)
    for page in pages:
        shorten_round_ends(page)
    taken = 0
    while page := acting(pages):
        tap_turn(page)
        taken += 1
        for other in pages:
            reach(other, step_of(page))

    record = record_of(server, pages[0])
    assert len(record["moves"]) == taken
    for page in pages:
        expect(page.locator(".result")).to_be_visible()
    for winner in record["outcome"]["winners"]:
        onlooker = pages[(winner + 1) % 3]
        expect(onlooker.locator(".result")).to_contain_text(NAMES[winner])


def test_a_whole_match_by_keyboard_with_every_move_announced(new_table, phone_of, server):
    table = new_table(goal=3)
    pages = [phone_of(table, seat, width=1280, height=720, touch=False) for seat in (0, 1)]
    for page in pages:
        shorten_round_ends(page)
    while page := acting(pages):
        step, seat = step_of(page), pages.index(page)
        expect(page.locator(".rc-round-end")).to_have_count(0)
        tab_to(page, '[data-look="open"], [data-look="spare"]')
        card = page.locator(":focus").get_attribute("aria-label")
        page.keyboard.press("Enter")
        expect(page.locator('.rc-card[aria-pressed="true"]')).to_have_count(1)
        if page.locator(".rc-landing").count():
            expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"Hop to row \d"))
            way = "takes Charlie to a carrot" if card == "carrot" else f"hops Charlie {card[-1]}"
            told = f"{way}.* Behind Charlie: "
        else:
            tab_to(page, ".rc-action")
            told = "cannot hop, and gives up a card"
        page.keyboard.press("Space")

        for listener in pages:
            reach(listener, step + 1)
            heard = listener.locator("[aria-live] .said").text_content()
            assert re.match(f"\\W*{NAMES[seat]}\\W* {told}", heard), heard
        expect(page.locator(".felt :focus, .result:focus-within")).to_have_count(1)

    expect(pages[0].locator(".result")).to_be_visible()
    assert record_of(server, pages[0])["outcome"]["winners"]


def test_the_rules_are_one_tap_away(new_table, phone_of):
    page = phone_of(new_table(), 0, width=320, height=568)
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Inka and Markus Brand")
    check_fits(page)
    check_access(page)
