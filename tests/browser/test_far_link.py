"""What the page overlaps on a far link. `benchmarks.far` has the times."""

from playwright.sync_api import expect

from tests.browser.rabbit_chase.turns import CARD

_FAR_WITH_NO_SOCKET = """
performance.getEntriesByType = () => [{requestStart: 0, responseStart: 400}];
WebSocket.prototype.send = () => {};
"""


def test_the_state_is_asked_for_once_before_the_main_script_and_shows_my_hand(table_of, phone_at):
    page, held, asked = phone_at(table_of(), 0), [], []
    page.add_init_script(_FAR_WITH_NO_SOCKET)
    page.route("**/assets/index-*.js", lambda route: held.append(route))
    page.on("request", lambda request: request.url.endswith("/state") and asked.append(request))
    with page.expect_response("**/state"):
        page.reload(wait_until="commit")
    expect(page.locator("#page")).to_be_empty()
    held[0].continue_()
    expect(page.locator(CARD).first).to_be_visible()
    assert len(asked) == 1
