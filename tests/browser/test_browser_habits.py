"""What browsers and messengers do to a page: translate it, repaint it, go back, mangle its link."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.flat_steps import pass_round
from tests.browser.steps import button, close_sheet, reach, stop_clock

# As Chrome's translator: text gives way to <font> elements, but for under translate="no".
_TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const offered = texts.filter((text) => text.parentElement.translate);
    for (const text of offered) {
        text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}));
    }
    return offered.length;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_translator_leaves_the_page_true(table_of, phone_at, game):
    table = table_of(game, players=4, options={})
    page = phone_at(table)
    for _ in range(12):
        page.evaluate(_TRANSLATE)
        table.move()
        reach(page, table.match["step"])
    fresh = phone_at(table)
    for part in (".strip", ".said"):
        expect(page.locator(part)).to_have_text(fresh.locator(part).text_content())
    assert page.evaluate(_TRANSLATE) == 0
    page.evaluate("document.documentElement.translate = true")
    assert page.evaluate(_TRANSLATE) > 0


def test_a_link_with_punctuation_on_its_end_opens(new_phone, table_of, server):
    table = table_of()
    page = new_phone()
    for ending in (".", ").", "%C2%BB", "/table!"):
        page.goto(f"{server.url}/r/{table.room}{ending}")
        reach(page, table.match["step"])


@pytest.fixture
def in_room(table_of, phone_at, server):
    """A player's page, with another page before it in the history."""
    page = phone_at(table_of(), 0)
    link = page.url
    page.goto(server.url)
    page.goto(link)
    return page


def go_back(page):
    page.evaluate("setTimeout(() => history.back())")


def test_back_closes_each_sheet_and_then_leaves(in_room, server):
    page, link = in_room, in_room.url
    for name in ("Rules", "Menu", "Rules"):
        button(page, name).tap()
        expect(page.get_by_role("dialog")).to_be_visible()
        go_back(page)
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".match")).to_be_visible()
        assert page.url == link
    go_back(page)
    expect(page).to_have_url(f"{server.url}/")


@pytest.mark.parametrize("closed_by", ["its button", "a reload"])
def test_a_closed_sheet_costs_no_extra_back(in_room, server, closed_by):
    page = in_room
    for _ in range(2):
        button(page, "Rules").tap()
        close_sheet(page) if closed_by == "its button" else page.reload()
    expect(page.locator(".match")).to_be_visible()
    go_back(page)
    expect(page).to_have_url(f"{server.url}/")


def test_a_double_tap_leaves_a_sheet_open_and_a_later_tap_outside_closes_it(in_room):
    page = in_room
    stop_clock(page)
    button(page, "Menu").dblclick()
    page.clock.resume()
    expect(page.locator(".tap-shield")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.touchscreen.tap(2, 2)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_forced_colours_still_show_whose_turn_it_is(table_of, phone_at):
    page = phone_at(table_of(players=3), 0, forced_colors="active")
    expect(page.locator(".prompt")).to_have_css("background-color", "rgb(255, 214, 102)")
    paper = page.locator("body").evaluate("(body) => getComputedStyle(body).backgroundColor")
    frames = page.locator(".strip li").evaluate_all(
        "(players) => players.map((player) => getComputedStyle(player).borderColor)"
    )
    assert [frame != paper for frame in frames] == [True, False, False]


# A tab opened in the background and half the screen, until the very moment its table is drawn.
_BROUGHT_FORWARD = """
const tablet = Object.assign(new EventTarget(), {matches: false});
const ask = matchMedia;
window.matchMedia = (query) => (query.includes("min-width") ? tablet : ask(query));
Object.defineProperty(document, "hidden", {get: () => !tablet.matches});
new MutationObserver(() => {
    if (tablet.matches || !document.querySelector(".match")) return;
    tablet.matches = true;
    tablet.dispatchEvent(new Event("change"));
    document.dispatchEvent(new Event("visibilitychange"));
}).observe(document, {subtree: true, childList: true});
"""


def test_a_change_of_screen_before_the_tables_first_paint_is_not_missed(table_of, phone_at):
    page = phone_at(table_of(), 0, 1, script=_BROUGHT_FORWARD)
    pass_round(page)
    button(page, "Show my hand").tap()
    expect(page.locator(".rc-card")).to_have_count(3)
