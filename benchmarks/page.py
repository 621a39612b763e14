"""`python -m benchmarks.page`: what the built page weighs, and how soon it answers a tap."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Annotated, Any

import typer
from playwright.sync_api import Page

from benchmarks.rig.spread import figure, table
from tests.browser.hedgehog import turns as hedgehog
from tests.browser.phones import HOME_WIFI, Phones, chromium
from tests.browser.rabbit_chase import turns as rabbit_chase
from tests.browser.steps import button, holding, reach, sit_down
from tests.support.client import Table
from tests.support.server import Server

MOST_KB = 100
MOST_MS = 100
PHONE = {"device_scale_factor": 2, "reduced_motion": "no-preference"}
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
MOST_TURNS = 12
PAUSE_MS = 400

TAP_TURN = {"rabbit-chase": rabbit_chase.tap_turn, "hedgehog": hedgehog.tap_turn}

# Each turn takes, in this order, those of its game's taps that it offers.
TAPS = {
    "rabbit-chase": {
        "a card": ".rc-card[data-look=open], .rc-card[data-look=spare]",
        "the move": ".rc-landing, .rc-corner .rc-action",
    },
    "hedgehog": {
        "a glade": hedgehog.GLADE,
        "a place": hedgehog.NEAREST_PLACE,
        "rotate": ".hh-rotate[aria-disabled=false]",
        "a walk": ".hh-walk",
        "a rotation": ".hh-rotation",
        "pan": ".hh-pan:not([hidden])",
        "zoom": ".hh-zoom[aria-disabled=false]",
        "the move": hedgehog.CONFIRM,
    },
}

# The browser reports a click once its frame is on screen, but tells the page of none under 16 ms.
_AWAIT_NEXT_TAP = """() => {
    const reported = new Promise((done) => {
        const observer = new PerformanceObserver((list) => {
            if (list.getEntriesByName("click").length) done(observer.disconnect());
        });
        observer.observe({type: "event", durationThreshold: 16});
    });
    window.answered = () => Promise.race([reported, new Promise((done) => setTimeout(done, 5000))]);
}"""


def kilobytes(new_phone: Phones, server: Server, game: str, site: str) -> tuple[float, float]:
    """Over HTTP, headers and all, from the link to a first move; then with the rules opened."""
    with Table(server, game, players=1, start=False) as room:
        page = new_phone()
        received: list[float] = []
        network = page.context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda end: received.append(end["encodedDataLength"]))
        network.send("Network.enable")
        sit_down(page, f"{site}/r/{room.room}", "Max")
        room.do(0, "start", first=1)
        page.locator(".felt button").first.wait_for(state="attached")
        TAP_TURN[game](page)
        to_play = sum(received)
        button(page, "Rules").tap()
        page.locator("[role=dialog] h3").first.wait_for()
        page.close()
        return to_play / 1000, sum(received) / 1000


def to_paint_ms(events: list[Any]) -> float:
    """Chromium's own Event Timing: from the finger lifting to the next frame on screen."""
    timed = (one["args"].get("data", {}) for one in events if one["name"] == "EventTiming")
    return float(max(timing["duration"] for timing in timed if timing.get("type") == "click"))


def main_thread_ms(events: list[Any]) -> float:
    """The CPU time of the page's tasks, from the touch to the first frame after its click.

    This depends far less than the time to the screen on what else the machine is doing.
    """

    def dispatch(kind: str) -> Any:
        sent = (event for event in events if event["name"] == "EventDispatch")
        return next(event for event in sent if event["args"]["data"]["type"] == kind)

    touch, click = dispatch("pointerdown"), dispatch("click")
    own = [one for one in events if (one["pid"], one["tid"]) == (click["pid"], click["tid"])]
    frame = next(one for one in own if one["name"] == "Commit" and one["ts"] > click["ts"])
    tasks = (one for one in own if one["name"] == "RunTask" and one["ts"] <= frame["ts"])
    return (
        float(
            sum(
                task.get("tdur", 0)
                for task in tasks
                if task["ts"] + task.get("dur", 0) >= touch["ts"]
            )
        )
        / 1000
    )


def timed_turn(
    page: Page, taps: dict[str, str], slowdown: int
) -> Iterator[tuple[str, float, float]]:
    """Each tap's name, its milliseconds to the screen, and the main thread's CPU meanwhile."""
    session = page.context.new_cdp_session(page)
    browser = page.context.browser
    assert browser
    page.locator(".felt button").first.wait_for(state="attached")
    for name, selector in taps.items():
        target = page.locator(selector).first
        if not target.count():
            continue
        target.tap(trial=True)
        box = target.bounding_box()
        assert box
        browser.start_tracing(page=page, categories=TRACED)
        # A person pauses too; and beginning a trace is work that must not be charged to the tap.
        page.wait_for_timeout(PAUSE_MS)
        page.evaluate(_AWAIT_NEXT_TAP)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.evaluate("answered()")
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        events = json.loads(browser.stop_tracing())["traceEvents"]
        events.sort(key=lambda event: event["ts"])
        yield name, to_paint_ms(events), main_thread_ms(events)


def tap_rows(new_phone: Phones, server: Server, game: str, slowdown: int) -> Iterator[list[str]]:
    """One of four players takes turns on a phone; in Hedgehog, the last Advisor from round 7 on."""
    timings: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    with Table(server, game, 4, {}) as room:
        title, seat, turns = game, 0, 0
        if game == "hedgehog":
            hedgehog.grow_largest_forest(room, rounds_left=1, unlaid=12)
            seat = room.match["table"]["first"]
            title += f", {len(room.match['table']['forest'])}+ glades"
        page = holding(new_phone, server.url, room.room, [room.tokens[seat]], **PHONE)
        while room.match["outcome"] is None and turns < MOST_TURNS:
            if room.match["to_act"] != seat:
                room.move()
                continue
            version = room.seats[0].state["version"]
            reach(page, room.match["step"])
            rabbit_chase.skip_round_end(page)
            for name, painted, busy in timed_turn(page, TAPS[game], slowdown):
                # It runs cold code and wakes the sound, so it is told apart.
                timings[name if timings else "the first after a reload"].append((painted, busy))
            for client in room.seats:
                client.reach(version + 1)
            turns += 1
        page.close()
    for name, pairs in timings.items():
        paints, busies = zip(*pairs, strict=True)
        figures = (median(paints), max(paints), median(busies), max(busies))
        yield [title, name, str(len(pairs)), *map(figure, figures), _verdict(max(paints), MOST_MS)]


def bare_button_ms(new_phone: Phones, slowdown: int) -> float:
    """What this machine takes for the least that a page can do, to read the other figures by."""
    page = new_phone(**PHONE)
    page.set_content('<p class="felt"><button onclick="this.append(1)">0</button></p>')
    taps = (tap for _ in range(5) for tap in timed_turn(page, {"bare": "button"}, slowdown))
    return median(painted for _, painted, _ in taps)


def _verdict(value: float, most: float) -> str:
    return "met" if value <= most else "MISSED"


def main(
    slowdown: Annotated[int, typer.Option(min=1, max=20, help="How much to slow the CPU.")] = 4,
) -> None:
    """Measure the page that is built in app/static, in Chromium at 360×640."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        Phones(browser) as new_phone,
    ):
        # A browser asks for Brotli only over HTTPS and from localhost.
        sites = {"gzip": f"http://{HOME_WIFI}:{server.port}", "Brotli": server.url}
        weights = []
        for game in TAPS:
            for encoding, site in sites.items():
                to_play, with_rules = kilobytes(new_phone, server, game, site)
                verdict = _verdict(to_play, MOST_KB)
                weights.append([game, encoding, figure(to_play), figure(with_rules), verdict])
        print(table(["game", "sent as", "kB to play", "with the rules", f"{MOST_KB} kB"], weights))

        rows = [row for game in TAPS for row in tap_rows(new_phone, server, game, slowdown)]
        heading = ["game", "tap", "taps", "ms to paint", "worst", "main thread, ms", "worst"]
        print(f"\nMedians, with the CPU slowed {slowdown} times:\n")
        print(table([*heading, f"{MOST_MS} ms"], rows))
        print(f"\nA lone button on a blank page: {figure(bare_button_ms(new_phone, slowdown))} ms.")


if __name__ == "__main__":
    typer.run(main)
