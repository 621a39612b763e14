"""Every file that the page fetches may fail to arrive, and is asked for again."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.steps import button, reach

LAZY = re.compile(r"/assets/(?!index-|ahead-|start-check-)|qr\.svg")


def lose_each_once(page, files):
    """Returns the addresses lost so far, and those that have since been asked for again."""
    lost, asked_again = set(), set()

    def answer(route):
        if (url := route.request.url) in lost:
            asked_again.add(url)
            route.continue_()
        else:
            lost.add(url)
            route.abort()

    page.route(files, answer)
    return lost, asked_again


@pytest.mark.parametrize("game", GAMES)
def test_every_lazy_file_recovers_with_no_reload(new_phone, table_of, server, game):
    table = table_of(game, start=False)
    page = new_phone(language="en")
    lost, asked_again = lose_each_once(page, LAZY)
    page.goto(f"{server.url}/r/{table.room}/table")
    page.evaluate("window.neverReloaded = true")
    page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 0")
    table.do(0, "start")
    expect(page.locator(".felt .print").first).to_be_visible()
    button(page, "Rules").tap()
    expect(page.locator(".sheet h3").first).to_be_visible()
    page.wait_for_function("() => [...document.fonts].some((font) => font.status === 'loaded')")

    table.finish()
    for path, screen in ((f"r/{table.room}/matches/1", ".replay"), (f"learn/{game}", ".lesson")):
        page.evaluate(
            "(url) => { history.pushState({}, '', url); dispatchEvent(new Event('popstate')) }",
            f"{server.url}/{path}",
        )
        expect(page.locator(screen)).to_be_visible()
    assert {url.rpartition(".")[2] for url in asked_again} == {"js", "css", "svg", "woff2"}
    assert {url for url in lost - asked_again if not url.endswith(".woff2")} == set()
    assert page.evaluate("window.neverReloaded")


def test_a_file_that_stays_away_is_told_of_and_still_arrives(table_of, phone_at):
    page = phone_at(table_of(), 0)
    page.route(LAZY, lambda route: route.fulfill(status=502))
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("cannot be reached")
    page.unroute(LAZY)
    expect(page.locator(".sheet h3").first).to_be_visible()


@pytest.mark.parametrize("file", ["index-*.js", "index-*.css", "ahead-*.js"])
def test_the_page_starts_after_losing_a_first_file(new_phone, table_of, server, file):
    table = table_of()
    page = new_phone()
    page.route(f"**/assets/{file}", lambda route: route.abort())
    page.goto(f"{server.url}/r/{table.room}")
    expect(page.get_by_text("Trying again")).to_be_visible()
    page.unroute_all()
    reach(page, table.match["step"])
