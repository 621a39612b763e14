"""Playing Hedgehog on the page, and bringing a match to a position worth looking at."""

import re

from playwright.sync_api import expect

from tests.browser.steps import holding
from tests.support.client import Table

GLADE = "button.hh-held:not(.hh-misfit)"
NEAREST_PLACE = ".hh-place[tabindex='0']"
CONFIRM = ".hh-confirm[aria-disabled=false]"
TURNING = ".hh-cell.hh-turn"
PAW_PRINT = ".hh-lead"

POINTS = "(all) => all.map((part) => Number(part.dataset.points))"
PLACES = "(all) => all.map((part) => part.dataset.at)"

NEXT_TAP = (CONFIRM, NEAREST_PLACE, GLADE, ".hh-walk")
"""On any turn, the first of these that is on the page leads on."""


def tap_place(page):
    """The camera may be on a paw print elsewhere. Focus brings the place clear of its buttons."""
    page.locator(NEAREST_PLACE).focus()
    page.locator(NEAREST_PLACE).tap()


def tap_turn(page):
    """Tidying is one turn here too, so it ends some steps later."""
    step = int(page.locator(".match").get_attribute("data-step"))
    for choice in (GLADE, ".hh-walk"):
        if page.locator(choice).count() and not page.locator(CONFIRM).count():
            page.locator(choice).first.tap()
    if not page.locator(CONFIRM).count():
        tap_place(page)
    if page.locator(".hh-rotation").count():
        expect(page.locator(TURNING).first).to_be_attached()
    passing = range(step, step + max(1, page.locator(TURNING).count()))
    page.locator(CONFIRM).tap()
    unfinished = re.compile(f"^({'|'.join(map(str, passing))})$")
    expect(page.locator(".match")).not_to_have_attribute("data-step", unfinished)


def actor_phone(new_phone, table, **phone):
    """A phone on the seat that is to act."""
    token = table.tokens[table.match["to_act"]]
    page = holding(new_phone, table.server.url, table.room, [token], **phone)
    expect(page.locator(".hh-world")).to_be_attached()
    return page


def common_table(new_phone, table, width=960, height=540, **screen):
    page = new_phone(width, height, touch=False, **screen)
    page.goto(f"{table.server.url}/r/{table.room}/table")
    expect(page.locator(".hh-world")).to_be_attached()
    return page


def named(place):
    """A place as `data-at` has it."""
    return "{},{}".format(*place)


def has_paw_prints(table, legal):
    """He has a walk, and the player holds several glades, of which some would take him further."""
    leading = any(move.get("walks") for move in legal)
    return leading and table["walks"] and len({move["glade"] for move in legal}) > 1


def play(table, move):
    table.do(table.match["to_act"], "move", step=table.match["step"], move=move)


def richest(legal, rng):
    """The move that makes or takes the richest walk. Random play scores far less than people do."""

    def points(move):
        return max(sum(walk.get("gains", ())) for walk in move.get("walks", [move]))

    return max(rng.sample(legal, len(legal)), key=points)


def play_well(table):
    play(table, richest(table.actor.match["legal"], table.rng))


def play_until(table, wanted, move=Table.move):
    """Moves, by default at random, until `wanted(table, legal)` holds, match after match."""
    while table.match["outcome"] or not wanted(table.match["table"], table.actor.match["legal"]):
        if table.match["outcome"]:
            table.do(0, "start")
        else:
            move(table)


def grow_largest_forest(table, rounds_left=0, unlaid=1):
    """Up to a match's last glades. Walks are the shortest, so that hardly a glade leaves."""
    while True:
        shown = table.match["table"]
        if (
            shown["rounds"] - shown["round"] == rounds_left
            and sum(map(len, shown["hands"])) == unlaid
        ):
            return
        if shown["phase"] == "advise":
            play(table, min(table.actor.match["legal"], key=lambda move: len(move.get("path", ()))))
        else:
            table.move()
