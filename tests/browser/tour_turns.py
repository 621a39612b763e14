"""The tour's legs through each kind of turn, tap by tap."""

from playwright.sync_api import expect

from tests.browser.hedgehog import turns as hedgehog
from tests.browser.rabbit_chase import turns as rabbit_chase
from tests.browser.steps import stop_long_timers


def hopping(tour):
    table = tour.table("rabbit-chase", players=4, options={})

    def phone_when(wanted):
        match = rabbit_chase.play_until(table, wanted)
        return match, tour.actor_phone(table)

    match, page = phone_when(
        lambda match: rabbit_chase.blocked_cards(match, "fox") and can_hop(match)
    )
    page.locator(".rc-card").nth(rabbit_chase.blocked_cards(match, "fox")[0]).tap()
    yield "blocked-card", page
    page.locator(".rc-card[data-look=open]").first.tap()
    yield "landing-places", page

    _, page = phone_when(lambda match: not can_hop(match) and len(match["hand"]) == 3)
    yield "forfeit", page
    for card in range(2):
        page.locator(".rc-card").nth(card).tap()
    yield "swap", page

    _, page = phone_when(lambda match: not can_hop(match) and len(match["hand"]) == 1)
    stop_long_timers(page)
    table.move()
    expect(page.locator(".rc-round-end")).to_be_visible()
    yield "round-end", page


def can_hop(match):
    return not rabbit_chase.must_forfeit(match)


def walking(tour):
    table = tour.table("hedgehog", players=4, options={})
    page = tour.actor_phone(table)
    yield "opening-glade", page

    hedgehog.play_until(
        table, lambda shown, legal: shown["round"] == 2 and len(legal) > 3 and "path" in legal[0]
    )
    page = tour.actor_phone(table)
    yield "walks", page
    page.locator(".hh-walk").first.tap()
    expect(page.locator(".hh-stop[aria-pressed=true]")).to_be_attached()
    yield "chosen-walk", page

    hedgehog.play_until(table, lambda shown, _: shown["phase"] == "tidy")
    page = tour.actor_phone(table)
    page.locator(".hh-rotation").last.tap()
    yield "tidying", page

    table = tour.table("hedgehog", players=4, options={})
    hedgehog.grow_largest_forest(table, unlaid=5)
    page = tour.actor_phone(table)
    yield "largest-forest", page
    page.locator(hedgehog.GLADE).first.tap()
    expect(page.locator(hedgehog.NEAREST_PLACE)).to_be_attached()
    yield "free-places", page
    page.locator(hedgehog.NEAREST_PLACE).tap()
    yield "tried-glade", page


def learning(tour):
    table = tour.table(start=False)
    page = tour.phone(table, 1)
    page.locator(".lobby-head a").click()
    way_on = page.locator("button:has(.rc-finger), .next:enabled, .lesson-done")
    way_on.first.tap()
    expect(page.locator(".rc-finger")).to_be_visible()
    yield "lesson-move", page
    table.do(0, "start", first=0)
    expect(page.locator(".summons")).to_be_visible()
    yield "summons", page
    page.keyboard.press("Escape")
    while "lesson-done" not in way_on.first.get_attribute("class"):
        way_on.first.tap()
    yield "lesson-done", page
