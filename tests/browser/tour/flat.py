"""A tablet that lies between a family of four."""

from playwright.sync_api import expect

from tests.browser.flat_steps import lay_flat
from tests.browser.seat_steps import leave
from tests.browser.steps import reach, resize
from tests.browser.tour.guide import for_each_game, sheet


def lying_flat(tour, game):
    table = tour.family(game, head_start=4)
    for _ in range(9):
        table.move()
    page = tour.phone(table, 0, 1, 2, 3)
    resize(page, 1024, 768)
    lay_flat(page)
    reach(page, table.match["step"])
    expect(page.locator(".flat-tray")).to_have_count(4)
    yield f"{game}-flat", page

    link = leave(page)
    table.finish()
    page.goto(link)
    expect(page.locator(".flat-tab").first).to_be_visible()
    yield f"{game}-flat-result", sheet(page)


LEGS = for_each_game(lying_flat)
