import json

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.steps import button


def markup(page, seat=None, hand=None):
    """The page behind the cover and after it, when the server is made to deal `seat` this hand."""

    def between(socket):
        def altered(text):
            frame = json.loads(text)
            if frame["type"] == "state" and frame["you"] == seat:
                frame["match"]["hand"] = hand
            socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(altered)

    page.route_web_socket("**/socket", between)
    page.reload()
    expect(page.locator(".hand-cover")).to_be_visible()
    covered = page.locator("body").inner_html()
    button(page, "Show my hand").tap()
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")
    return covered, page.locator("body").inner_html()


# The server sends nobody another's cards. A shared phone is the one page that has two hands.
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_that_is_not_shown_leaves_no_trace_in_the_markup(table_of, phone_at, game):
    table = table_of(game)
    other_cards = table.seats[0].match["hand"][:1] * 3
    while other_cards in [seat.match["hand"] for seat in table.seats]:
        other_cards = table_of(game).seats[0].match["hand"]

    covered, opened = markup(phone_at(table, 0, 1))
    assert markup(phone_at(table, 0, 1), 1, other_cards) == (covered, opened)
    covered_too, opened_otherwise = markup(phone_at(table, 0, 1), 0, other_cards)
    assert covered_too == covered
    assert opened_otherwise != opened
