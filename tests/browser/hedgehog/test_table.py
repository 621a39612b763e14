"""Each kind of turn, and what the table shows of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hedgehog.turns import (
    CONFIRM,
    GLADE,
    NEAREST_PLACE,
    PLACES,
    POINTS,
    actor_phone,
    named,
    play,
    play_until,
    play_well,
    tap_place,
)
from tests.browser.steps import (
    button,
    check_access,
    check_fits,
    holding,
    reach,
    resize,
    stop_long_timers,
)

_CRAMPED = """() => [...document.querySelectorAll(".hh-choice, .hh-hand, .hh-bar dd")]
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const small = part.matches("button") && Math.min(box.width, box.height) < 44;
        return small || box.left < 0 || box.top < 0
            || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map((part) => part.className)"""


def paths(legal):
    return {str(move["path"]) for move in legal if "path" in move}


def has_twins(_, legal):
    return 4 < len(paths(legal)) < len(legal)


def is_walking(_, legal):
    return bool(paths(legal))


def is_tidying(table, _):
    return table["phase"] == "tidy"


def is_laying(table, _):
    return table["phase"] == "lay" and table["round"] == 2


def confirm(page, table):
    """Returns the first event of the move that the page then sends."""
    page.locator(CONFIRM).tap()
    table.await_move()
    reach(page, table.match["step"])
    return table.match["events"][0]


def test_the_fullest_tray_and_a_watchers_table_fit_a_zoomed_phone(new_phone, hedgehog_table):
    table = hedgehog_table(4, {"stop": "anywhere"})
    play_until(table, has_twins)
    page = actor_phone(new_phone, table, language="ru")
    page.locator(".hh-walk").first.tap()
    watcher = holding(new_phone, table.server.url, table.room, [])
    expect(watcher.locator(".hh-hand")).to_have_count(4)
    expect(watcher.locator(".hh-held, .hh-confirm")).to_have_count(0)
    for phone in (page, watcher):
        for size in ((280, 500), (500, 280)):
            resize(phone, *size)
            check_fits(phone)
            assert phone.evaluate(_CRAMPED) == []
        check_access(phone)


def test_the_opening_place_can_be_tapped_before_a_glade(new_phone, hedgehog_table):
    table = hedgehog_table()
    page = actor_phone(new_phone, table)
    place = page.locator(".hh-clearing").bounding_box()
    expect(page.locator(".hh-spots button")).to_have_count(1)
    page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    expect(page.locator(".hh-trial")).to_be_visible()
    assert confirm(page, table)["laid"]["at"] == [0, 0]


def test_a_glade_is_offered_its_legal_places_and_laid_as_it_was_shown(new_phone, hedgehog_table):
    table = hedgehog_table()
    play_until(table, is_laying)
    legal = table.actor.match["legal"]
    page = actor_phone(new_phone, table)
    glade = legal[0]["glade"]
    page.locator(".hh-held").nth(glade).tap()
    expect(page.locator(NEAREST_PLACE)).to_be_attached()
    offered = page.locator(".hh-place").evaluate_all(PLACES)
    assert set(offered) == {named(lay["at"]) for lay in legal if lay["glade"] == glade}

    tap_place(page)
    page.locator(".hh-place[aria-pressed=true]").tap()
    tried = page.locator(".hh-trial").inner_html()
    laid = confirm(page, table)["laid"]
    assert named(laid["at"]) in offered
    assert page.locator(".hh-latest").inner_html() == tried


def test_walks_that_differ_only_in_colour_are_one_choice(new_phone, hedgehog_table):
    table = hedgehog_table(2, {"stop": "anywhere"})
    play_until(table, has_twins)
    legal = table.actor.match["legal"]
    page = actor_phone(new_phone, table)
    pages = int(page.locator(".hh-more").inner_text().split("/")[1])
    cards = 0
    for _ in range(pages):
        page.locator(".hh-more").tap()
        cards += page.locator(".hh-walk").count()
    assert cards == len(paths(legal))

    page.locator(".hh-stop[tabindex='0']").tap()
    faces = page.locator(".hh-walk[aria-pressed=true] .hh-gain")
    expect(faces.first).to_be_visible()
    promised = [faces.and_(page.locator(f".colour-{colour}")).count() for colour in ("red", "blue")]
    assert confirm(page, table)["gains"] == promised


def test_one_tick_tidies_every_turning_glade_as_it_was_shown(new_phone, hedgehog_table):
    table = hedgehog_table(2, {})
    play_until(table, lambda shown, _: len(shown["to_turn"]) == 3, play_well)
    places = table.match["table"]["to_turn"]
    page = actor_phone(new_phone, table)
    page.locator(".hh-rotation").first.tap()
    # The second glade is turned in the tray, and back again in the forest before the next frame.
    page.locator(f".hh-turn[data-at='{named(places[1])}']").evaluate(
        "async (spot, inTray) => { await inTray.click(); spot.click() }",
        page.locator(".hh-rotation").nth(1).element_handle(),
    )
    page.locator(f".hh-turn[data-at='{named(places[2])}']").tap()
    expect(page.locator(".hh-trial")).to_have_count(3)
    page.locator(CONFIRM).tap()
    table.seats[0].until(lambda state: state["match"]["table"]["phase"] == "lay")
    lying = {named(glade["at"]): glade.get("rotation") for glade in table.match["table"]["forest"]}
    assert [lying[named(at)] for at in places] == [1, 0, 1]


def test_the_bulb_brings_its_own_move_back_and_hides_no_gains(new_phone, hedgehog_table):
    table = hedgehog_table(4, {})
    play_until(table, lambda _, legal: len(paths(legal)) == 3)
    page = actor_phone(new_phone, table, width=320, height=568)
    button(page, "Hint").tap()
    promised = page.locator(".hh-forecast [data-points]")
    hinted = page.locator(".hh-walk:has(.hh-pointer)")
    finger, faces = (hinted.locator(part).bounding_box() for part in (".hh-pointer", ".hh-gains"))
    assert finger["y"] + finger["height"] <= faces["y"]
    expect(promised).to_have_count(4)
    gains = promised.evaluate_all(POINTS)

    page.locator(".hh-walk:not(:has(.hh-pointer))").first.tap()
    expect(page.locator(CONFIRM)).to_be_visible()
    button(page, "Hint").tap()
    expect(page.locator(CONFIRM)).to_have_count(0)
    for seat, points in enumerate(gains):
        expect(promised.nth(seat)).to_have_attribute("data-points", str(points))


@pytest.mark.parametrize("position", [is_laying, is_walking, is_tidying])
def test_a_hint_gives_a_reason_and_points_the_way_to_a_move(new_phone, hedgehog_table, position):
    table = hedgehog_table()
    play_until(table, position)
    page = actor_phone(new_phone, table, width=320, height=568)
    asked = page.locator(".prompt-line").inner_text()
    button(page, "Hint").tap()
    pointed = page.locator("button:has(.hh-pointer)")
    expect(pointed).to_have_count(1)
    expect(page.locator(".prompt-line")).not_to_have_text(asked)
    check_fits(page)
    for _ in range(2):
        if "hh-confirm" not in pointed.get_attribute("class"):
            pointed.tap()
    expect(page.locator(f"{CONFIRM} .hh-pointer")).to_be_visible()
    seat = table.match["to_act"]
    assert confirm(page, table)["seat"] == seat


@pytest.mark.parametrize(("motion", "walkers"), [("no-preference", 1), ("reduce", 0)])
def test_the_next_turn_does_not_wait_for_the_walk(new_phone, hedgehog_table, motion, walkers):
    table = hedgehog_table(2, {})
    play_until(table, lambda shown, legal: paths(legal) and shown["round"] < shown["rounds"])
    page = actor_phone(new_phone, table, reduced_motion=motion)
    stop_long_timers(page)
    play(table, table.actor.match["legal"][0])
    while table.match["table"]["phase"] == "tidy":
        table.move()
    reach(page, table.match["step"])
    page.locator(GLADE).first.tap()
    expect(page.locator(NEAREST_PLACE)).to_be_visible()
    expect(page.locator(".hh-walking")).to_have_count(walkers)


def test_done_is_in_reach_on_a_page_zoomed_up_to_twice(new_phone, hedgehog_table):
    table = hedgehog_table()
    page = actor_phone(new_phone, table, touch=False)
    page.locator(GLADE).first.click()
    for size in ((240, 427), (180, 320), (320, 180)):
        resize(page, *size)
        page.locator(".hh-frame").hover()
        page.mouse.wheel(2000, 2000)
        expect(page.locator(CONFIRM)).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".hh-frame")).to_have_css("touch-action", "auto")


def test_the_chosen_glade_keeps_its_mark_in_forced_colours(new_phone, hedgehog_table):
    page = actor_phone(new_phone, hedgehog_table(), forced_colors="active")
    page.locator(GLADE).first.tap()
    expect(page.locator(".hh-held[aria-pressed=true]")).not_to_have_css("box-shadow", "none")
    expect(page.locator(".hh-held[aria-pressed=false]").first).to_have_css("box-shadow", "none")
