"""What only a browser that rasterises can show. The other tests' browser does not."""

import pytest

from tests.browser.hedgehog.turns import GLADE, actor_phone, grow_largest_forest, tap_place
from tests.browser.phones import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def test_forced_dark_mode_leaves_the_light_theme_alone(table_of, phone_at):
    page = phone_at(table_of(), 0, color_scheme="dark")
    page.evaluate("localStorage['polyanka.theme'] = '\"light\"'")
    page.reload()
    prompt = page.locator("[data-turn=mine] .prompt").bounding_box()
    patch = {"x": prompt["x"] + 40, "y": prompt["y"] + 1, "width": 2, "height": 2}
    yellow = page.screenshot(clip=patch)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=patch) == yellow
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert page.screenshot(clip=patch) != yellow


def test_the_largest_forest_is_two_whole_layers(table_of, new_phone):
    """In a layer of their own, the barriers would stay as coarse as in the whole view."""
    table = table_of("hedgehog", 4, {})
    grow_largest_forest(table, unlaid=5)
    page = actor_phone(new_phone, table)
    trees = []
    session = page.context.new_cdp_session(page)
    session.on("LayerTree.layerTreeDidChange", lambda tree: trees.append(tree.get("layers", [])))
    session.send("LayerTree.enable")
    page.locator(GLADE).first.tap()
    tap_place(page)
    page.screenshot()
    drawn = [layer for layer in trees[-1] if layer["drawsContent"]]
    # Only the forest is wider than the phone, and only its rows are a glade high.
    assert len([layer for layer in drawn if layer["width"] > 500]) == 2
    assert not [layer for layer in drawn if layer["height"] == 64 or 0 < layer["height"] < 30]
