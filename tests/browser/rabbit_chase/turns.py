"""Playing Rabbit Chase on the page, and bringing a match to a position worth looking at."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import check_access, check_fits, reach

CARD = '.rc-card[data-look="open"], .rc-card[data-look="spare"]'
MOVE = ".rc-landing, .rc-corner .rc-action"


SMALLEST = [
    pytest.param({"width": 320, "height": 568, "language": "ru"}, id="upright"),
    pytest.param({"width": 568, "height": 320, "color_scheme": "dark"}, id="sideways"),
]

_MISFITS = """() => {
    const felt = document.querySelector(".felt").getBoundingClientRect();
    const parts = document.querySelectorAll(
        ".felt button, .rc-meadow, .rc-racer > *, .rc-piles, .rc-open, .rc-round-end");
    return [...parts].filter((part) => {
        const box = part.getBoundingClientRect();
        const inside = box.left >= felt.left && box.right <= felt.right
            && box.top >= felt.top && box.bottom <= felt.bottom;
        if (!part.matches("button")) return !inside;
        const touched = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return !inside || Math.min(box.width, box.height) < 44 || !part.contains(touched);
    }).map((part) => part.className);
}"""


def check_table_fits(page):
    """Every part lies inside the table's box, and every button is uncovered and 44 px."""
    check_fits(page)
    expect(page.locator(".tap-shield")).to_have_count(0)
    assert (misfits := page.evaluate(_MISFITS)) == [], misfits


def check_table(page):
    check_table_fits(page)
    check_access(page)


def step_of(page):
    return int(page.locator(".match").get_attribute("data-step"))


def skip_round_end(page):
    """Does not wait for the button, which also goes by itself."""
    page.evaluate("document.querySelector('.rc-round-end button')?.click()")
    expect(page.locator(".rc-round-end")).to_have_count(0)


def shorten_round_ends(page):
    """From now on a round's end, which stays for seconds, goes by itself at once."""
    page.evaluate("""() => {
        const wait = setTimeout;
        window.setTimeout = (then, ms) => wait(then, ms === 6000 || ms === 3500 ? 30 : ms);
    }""")


def tap_turn(page):
    """Taps the first card that glows, then a landing place or "Done"."""
    step = step_of(page)
    skip_round_end(page)
    page.locator(CARD).first.tap()
    page.locator(MOVE).first.tap()
    reach(page, step + 1)


def hop(page):
    """Taps through a hop of Rabbit Chase, the default game. Returns where the last tap fell."""
    page.locator(".rc-card[data-look=open], .rc-card[data-look=spare]").first.tap()
    target = page.locator(".rc-landing, .rc-action").last
    box = target.bounding_box()
    target.tap()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_until(table, wanted):
    """Moves at random, match after match, until the view of the seat to act is `wanted`."""
    while table.match["outcome"] or not wanted(table.actor.match):
        if table.match["outcome"]:
            table.do(0, "start")
        else:
            table.move()
    return table.actor.match


def must_forfeit(match):
    return match["legal"][0]["type"] == "forfeit"


def last_card(match):
    return must_forfeit(match) and len(match["hand"]) == 1


def one_way_hops(match):
    """The legal hops by a card with a single arrow, each with its card."""
    cards = [(move, match["hand"][move["card"]]) for move in match["legal"] if "to" in move]
    return [(move, card) for move, card in cards if len(card.get("arrows", ())) == 1]


def blocked_cards(match, by):
    """The cards that cannot be played for this one reason, when another card can."""
    playable = {move["card"] for move in match["legal"]}
    return [
        index
        for index, card in enumerate(match["hand"])
        if index not in playable and [block["by"] for block in card["blocked"]] == [by]
    ]
