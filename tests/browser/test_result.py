import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.live.tokens import new_token
from tests.browser.lobby_steps import bright, finish_until, start_again
from tests.browser.seat_steps import go_offline, told
from tests.browser.steps import (
    button,
    check_fits,
    close_sheet,
    reach,
    resize,
    stop_clock,
    stop_long_timers,
)


@pytest.mark.parametrize("game", GAMES)
def test_the_winner_gets_the_scene_and_the_loser_a_kind_word(table_of, phone_at, game):
    table = table_of(game)
    finish_until(table, [1])
    loser, winner = phone_at(table, 0), phone_at(table, 1)
    expect(winner.get_by_role("dialog", name="You win!").locator(".scene")).to_be_visible()
    expect(winner.locator(".kind-word")).to_have_count(0)
    expect(loser.locator(".kind-word")).to_contain_text("Well played!")
    assert len(loser.locator(".kind-word").inner_text()) > len("Well played! ")
    expect(winner.locator(".tally")).to_be_visible()
    expect(loser.locator(".finale, .tally")).to_have_count(0)
    # The forest is everybody's work, so the loser sees it too.
    expect(loser.locator(".result .match-picture img")).to_have_count(int(game == "hedgehog"))
    won, lost = (face.bounding_box()["width"] for face in loser.locator(".result .face").all())
    assert won > 1.5 * lost


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_phone_shows_the_winner_first_and_has_a_word_for_each_loser(
    table_of, phone_at, game
):
    table = table_of(game, players=4)
    finish_until(table, [2])
    page = phone_at(table, 0, 1, 2, 3, width=320, height=568)
    colour = table.seats[0].state["room"]["players"][2]["colour"]
    expect(page.locator(".result .face").first).to_have_class(f"face colour-{colour}")
    expect(page.locator(".scores li:not(.won) .kind-word")).to_have_count(3)
    expect(page.locator(".scores")).to_be_in_viewport(ratio=1)
    expect(page.locator(".tally")).to_have_count(0)
    check_fits(page)
    resize(page, 568, 320)
    scene, buttons = (page.locator(part).bounding_box() for part in (".scene", ".what-next"))
    assert scene["y"] + scene["height"] <= buttons["y"]


def test_a_child_who_keeps_tapping_still_sees_the_result(table_of, phone_at):
    table = table_of("hedgehog")
    page = phone_at(table, 0, width=360, height=640)
    link = page.url
    stop_clock(page)
    table.finish()
    while not page.locator(".result").count():
        page.touchscreen.tap(2, 638)
        page.clock.run_for(20)
    page.clock.run_for(600)
    replay = page.locator(".what-next a").evaluate("link => link.getBoundingClientRect().toJSON()")
    for place in ((replay["x"] + 20, replay["y"] + 20), (2, 2)):
        page.touchscreen.tap(*place)
    expect(page.locator(".scores")).to_be_visible()
    assert page.url == link
    page.get_by_role("dialog").press("Tab")
    assert page.evaluate("document.activeElement.closest('.result') !== null")
    page.clock.resume()
    page.get_by_role("link", name="Replay").tap()
    expect(page).to_have_url(f"{link}/matches/1")
    page.get_by_role("link", name="Back to the room").wait_for()
    stop_long_timers(page)
    page.get_by_role("link", name="Back to the room").tap()
    expect(button(page, "Play again")).to_be_visible()


def test_a_closed_result_comes_back_only_when_asked_for(table_of, phone_at):
    table = table_of()
    table.finish()
    page = phone_at(table, 0)
    button(page, "Close").tap()
    for sheet in ("Rules", "Menu", "Result"):
        button(page, sheet).tap()
        expect(page.locator(".result")).to_have_count(int(sheet == "Result"))
        close_sheet(page)
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_once_the_next_match_is_dealt_the_result_only_leads_on_to_it(table_of, phone_at):
    table = table_of("hedgehog")
    page = phone_at(table, 0)
    stop_long_timers(page)
    table.finish()
    expect(bright(page)).to_have_text("Play again")
    table.do(0, "start")
    expect(button(page, "Game and players")).to_be_disabled()
    button(page, "To the new match").tap()
    reach(page, table.match["step"])


def test_with_the_host_gone_a_child_who_lost_can_still_ask_for_another(table_of, phone_at):
    table = table_of(players=3, start=False)
    table.do(0, "sit_out", player=1)
    table.seats.pop(0).close()
    table.do(0, "ready", ready=True)
    table.do(1, "ready", ready=True)
    for client in table.seats:
        client.until(lambda state: state["match"])
    table.finish()
    child = phone_at(table, 2)
    button(child, "Play again").tap()
    expect(child.locator(".another-match")).to_contain_text(told("Waiting for", "Max"))
    expect(button(child, "Start now")).to_have_count(0)
    button(child, "Not now").tap()
    expect(button(child, "Play again")).to_be_visible()
    table.do(0, "ready", ready=True)
    expect(child.locator(".another-asking")).to_contain_text(told("Max", "wants to play"))
    button(child, "Play again").tap()
    table.seats[0].until(lambda state: state["match"]["number"] == 2)


def test_after_two_one_sided_matches_the_winner_is_offered_to_even_them(table_of, phone_at):
    table = table_of("hedgehog", start=False)
    table.do(0, "head_start", player=1, size=30)
    table.do(0, "start")
    table.finish()
    start_again(table)
    table.finish()
    winner, loser = phone_at(table, 0), phone_at(table, 1)
    expect(loser.locator(".won").get_by_role("img", name="Head start: 30 points")).to_be_visible()
    expect(loser.locator(".even-offer")).to_have_count(0)
    button(winner, "Give a head start").tap()
    table.seats[0].until(lambda state: state["room"]["even"])
    expect(loser.locator(".next-gifts .gift")).to_have_count(1)
    table.do(0, "configure", even=False)
    table.do(0, "head_start", player=1, size=30)
    start_again(table)
    table.finish()
    winner.reload()
    expect(winner.locator(".tally")).to_contain_text("3")
    expect(winner.locator(".even-offer")).to_have_count(0)


def test_the_result_and_the_past_matches_tell_how_a_match_was_played(table_of, phone_at):
    """Behind a closed door, so that every request for the past must carry the seat's token."""
    table = table_of("hedgehog", start=False)
    table.do(0, "configure", pace="slow")
    table.do(0, "head_start", player=2, size=3)
    table.do(0, "start")
    go_offline(table, 1)
    claim = table.seats[1].do("claim", seat=1, token=(token := new_token()))["claim"]
    table.seats[0].do("answer_claim", claim=claim, approve=True)
    table.seats[1] = table.connect(token)
    table.do(0, "configure", door="closed")
    table.finish()
    table.seats[1].close()

    page = phone_at(table, 0)
    let_in = told("let into this seat by", "Аня")
    expect(page.locator(".scores li", has_text="Max")).to_contain_text(let_in)
    expect(button(page, "Tell them")).to_be_visible()
    button(page, "Game and players").tap()
    button(page, "Past matches").tap()
    entry = page.locator(".pictured")
    expect(entry).to_contain_text(let_in)
    expect(entry.get_by_role("img", name="Head start: 3 points")).to_be_visible()
    expect(entry.locator(".match-picture img")).to_have_js_property("naturalWidth", 800)
    with page.expect_download() as saving:
        button(page, "Save or share the picture").tap()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_tie_between_long_names_leaves_the_buttons_in_view(table_of, phone_at):
    table = table_of(players=4)
    for seat, letter in enumerate("ШWЖM"):
        table.do(seat, "profile", name=letter * 24)
    while len(table.finish()["winners"]) == 1:
        start_again(table)
    page = phone_at(table, 0, 1, 2, width=320, height=568, language="ru")
    expect(page.locator(".scores .won").nth(1)).to_be_attached()
    for size in ((320, 568), (568, 320)):
        resize(page, *size)
        check_fits(page)
        for target in page.locator(".result .button").all():
            expect(target).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_on_the_common_table_the_result_stands_clear_of_the_game(table_of, new_phone, server, game):
    table = table_of(game, players=4)
    table.finish()
    tv = new_phone(touch=False, language="ru")
    tv.goto(f"{server.url}/r/{table.room}/table")
    expect(tv.locator(".scores li")).to_have_count(4)
    for width, height in ((960, 540), (1920, 1080), (768, 1024), (320, 568)):
        resize(tv, width, height)
        start, length = ("x", "width") if width > height else ("y", "height")
        result, felt = (tv.locator(part).bounding_box() for part in (".result", ".felt"))
        assert result[start] + result[length] <= felt[start] + 1
        for part in tv.locator(".result > *").all():
            expect(part).to_be_in_viewport(ratio=1)
            box = part.bounding_box()
            assert box[start] + box[length] <= felt[start] + 1
