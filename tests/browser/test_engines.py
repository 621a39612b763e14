"""Firefox and WebKit: a whole match of each game with motion on, and states sent as raw deflate."""

import sys

import pytest

from tests.browser import engines
from tests.browser.hedgehog.turns import NEXT_TAP
from tests.browser.rabbit_chase.turns import CARD
from tests.browser.relay import Relay
from tests.support.client import Table
from tests.support.server import eventually

# WebKitGTK is built only for Linux.
ENGINES = ["firefox", "webkit"] if sys.platform == "linux" else ["firefox"]

NEXT_CLICK = {
    "hedgehog": NEXT_TAP,
    "rabbit-chase": (
        ".rc-round-end button",
        ".rc-landing",
        ".rc-corner .rc-action",
        CARD,
    ),
}

_FIRST_FOUND = "return arguments[0].find((selector) => document.querySelector(selector)) ?? null"

# A print that the layout for this screen does not display has no box, but must have loaded.
_BLANK_PRINTS = """return [...document.querySelectorAll(".print")].filter((print) =>
    !print.complete || !print.naturalWidth || (print.getClientRects().length && !print.offsetHeight)
).length"""

_LISTEN = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""

_NOTE_INFLATING = """
window.inflated = 0;
window.DecompressionStream = new Proxy(DecompressionStream, {
  construct: (Stream, format) => (window.inflated += 1, new Stream(...format)),
});
"""


class OfferingAsSafari(Relay):
    """WebKitGTK offers a window size, and Safari does not."""

    def forwarded(self, head):
        return super().forwarded(head.replace("; client_max_window_bits", ""))


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


def take_turn(engine, step, selectors):
    """Clicks the first of `selectors` that is on the page, and so on until the move is made."""
    # Held to this step, so that a late click cannot begin the next turn.
    position = f".match[data-step='{step}']"
    now = [f"{position} :is({selector})" for selector in selectors]

    def clicked_through():
        if found := engine.run(_FIRST_FOUND, now):
            engine.click(found)
        return not engine.find(position)

    eventually(lambda: engine.find(position))
    eventually(clicked_through)


@pytest.mark.parametrize("game", NEXT_CLICK)
def test_a_guest_clicks_through_a_whole_match(engine, server, closing, game):
    table = closing(Table(server, game, players=1, start=False))
    engine.open(f"{server.url}/r/{table.room}")
    engine.run(_LISTEN)
    engine.fill("main form input", "Max")
    eventually(lambda: engine.click("main form button") or engine.find(".start-bar"))
    table.do(0, "start", first=1)

    while table.match["outcome"] is None:
        if table.match["to_act"] == 0:
            table.move()
        else:
            take_turn(engine, table.match["step"], NEXT_CLICK[game])
            table.await_move()

    eventually(lambda: engine.find(".result"))
    assert engine.find(".felt .print")
    eventually(lambda: engine.run(_BLANK_PRINTS) == 0)
    assert "Max" in engine.run("return document.querySelector('.result').textContent")
    assert engine.run("return document.documentElement.scrollHeight <= innerHeight")
    assert engine.run("return window.faults") == []


def test_a_browser_asks_for_deflate_and_draws_what_it_is_sent(engine, server, closing):
    table = closing(Table(server, "hedgehog", players=4, options={}))
    for _ in range(60):
        table.move()
    engine.open(f"{closing(OfferingAsSafari(server)).url}/r/{table.room}")
    eventually(lambda: engine.find(".match"))
    engine.run(_NOTE_INFLATING)
    table.move()
    eventually(lambda: engine.find(f".match[data-step='{table.match['step']}']"))
    assert engine.run("return window.inflated") > 0
