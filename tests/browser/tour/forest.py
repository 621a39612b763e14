"""Each kind of turn in Hedgehog."""

from playwright.sync_api import expect

from tests.browser.hedgehog import turns as hedgehog


def walking(tour):
    table = tour.table("hedgehog", players=4, options={})
    page = tour.actor_phone(table)
    yield "opening-glade", page

    hedgehog.play_until(table, hedgehog.has_paw_prints)
    page = tour.actor_phone(table)
    yield "paw-prints", page
    page.locator(hedgehog.PAW_PRINT).first.tap()
    expect(page.locator(".hh-forecast")).to_be_visible()
    yield "previewed-walk", page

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
    hedgehog.tap_place(page)
    yield "tried-glade", page


LEGS = {"walking": walking}
