"""Times one tap by the browser's Event Timing, as Interaction to Next Paint is timed.

Nothing else may watch a timed page. A trace slows each tap by about a quarter, and a locator
leaves Playwright's own listeners on every touch event.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page

QUIET_MS = 100

# The browser counts every click once its frame is on screen, but reports none under 16 ms.
_TIME_NEXT_TAP = """() => {
    const clicks = performance.eventCounts.get("click");
    const reported = [];
    const observer = new PerformanceObserver((list) => reported.push(...list.getEntries()));
    observer.observe({type: "event", durationThreshold: 16});
    window.timed = async () => {
        for (let tries = 0; performance.eventCounts.get("click") === clicks; tries++) {
            if (tries > 250) throw new Error("the tap was not answered");
            await new Promise((done) => setTimeout(done, 20));
        }
        reported.push(...observer.takeRecords());
        observer.disconnect();
        const touch = reported.filter(({interactionId}) => interactionId);
        return Math.max(16, ...touch.map(({duration}) => duration));
    };
}"""

_WAIT_FOR = """async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries++) {
        if (tries > 1000) throw new Error(`${selector} did not appear`);
        await new Promise((done) => setTimeout(done, 20));
    }
}"""

_MIDDLE = """(selector) => {
    const target = document.querySelector(selector);
    const {x, y, width, height} = target.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const touched = document.elementFromPoint(...middle);
    if (!target.contains(touched)) throw new Error(`${selector} is covered`);
    return middle;
}"""


_CHORE = """() => {
    const began = performance.now();
    for (let round = 0; round < 100; round++) {
        document.body.innerHTML = "<p>a <b>few</b> words</p>".repeat(20);
        document.body.offsetHeight;
    }
    return performance.now() - began;
}"""


class Tapping(NamedTuple):
    slowdown: int
    pause_ms: int


def wait_for(page: Page, selector: str) -> None:
    page.evaluate(_WAIT_FOR, selector)


@contextmanager
def _slowed(page: Page, slowdown: int) -> Iterator[None]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def timed_tap(page: Page, selector: str, how: Tapping) -> float:
    """How long the slowest event of a tap waited for its frame, to the nearest 8 ms."""
    page.wait_for_timeout(how.pause_ms - QUIET_MS)
    x, y = page.evaluate(_MIDDLE, selector)
    page.evaluate(_TIME_NEXT_TAP)
    with _slowed(page, how.slowdown):
        # Each question to the page costs it a task and a frame, so none is asked close to the tap.
        page.wait_for_timeout(QUIET_MS)
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(2 * QUIET_MS)
        return float(page.evaluate("timed()"))


def real_slowdown(blank: Page, slowdown: int) -> float:
    """How much longer a job of layout takes. It is often more than was asked for."""
    blank.evaluate(_CHORE)
    unslowed = blank.evaluate(_CHORE)
    with _slowed(blank, slowdown):
        return float(blank.evaluate(_CHORE) / unslowed)
