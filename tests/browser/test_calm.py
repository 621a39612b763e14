"""What keeps a tap quick on a slow phone. The times themselves are in benchmarks/page."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.hedgehog.turns import actor_phone, grow_largest_forest
from tests.browser.steps import button

_AT_REST = "document.getAnimations().every((animation) => animation.playState !== 'running')"
_NOTE_NUDGES = """addEventListener("animationstart", ({animationName}) => {
    window.nudged ||= animationName === "nudge";
})"""

LONG_HINT = "Сначала сыграй длинный прыжок, а короткий оставь: с ним проще проскочить между лисами."


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


@pytest.mark.parametrize("game", GAMES)
def test_the_table_comes_to_rest_and_nudges_a_player_who_hesitates(table_of, phone_at, game):
    page = phone_at(table_of(game), 0, script=_NOTE_NUDGES, reduced_motion="no-preference")
    page.clock.install()
    page.reload()
    page.locator(".felt button").first.wait_for()
    for _ in range(2):
        until(page, _AT_REST)
        page.evaluate("window.nudged = false")
        page.clock.fast_forward(3000)
        until(page, "nudged")
        page.locator(".rc-card[data-look=open], .hh-held").first.tap()


@pytest.mark.parametrize("game", GAMES)
def test_a_long_hint_covers_nothing_and_leaves_the_table_where_it_is(table_of, phone_at, game):
    page = phone_at(table_of(game, players=4), 0, width=320, height=568)
    before = page.locator(".felt").bounding_box()
    button(page, "Hint").tap()
    expect(page.locator(".rc-finger, .hh-pointer")).to_be_visible()
    page.locator(".prompt-line").evaluate(
        "(line, hint) => Object.assign(line, {className: '', textContent: hint})", LONG_HINT
    )
    prompt, strip = (page.locator(part).bounding_box() for part in (".prompt", ".strip"))
    assert prompt["y"] >= strip["y"] + strip["height"]
    assert page.locator(".prompt").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    assert page.locator(".felt").bounding_box() == before


def test_the_largest_forest_is_a_few_elements_a_glade(table_of, new_phone):
    table = table_of("hedgehog", 4, {})
    grow_largest_forest(table)
    page = actor_phone(new_phone, table)
    assert page.locator(".felt *").count() < 5 * len(table.match["table"]["forest"])
