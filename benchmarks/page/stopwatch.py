"""Times one tap, from Chromium's trace of it.

No locator may be used on a timed page: it leaves Playwright's own listeners on every touch event.
"""

import json
from typing import Any, NamedTuple

from playwright.sync_api import Page

TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
QUIET_MS = 100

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


class Tapping(NamedTuple):
    slowdown: int
    pause_ms: int


class Timing(NamedTuple):
    to_paint_ms: float
    main_thread_ms: float


def _touch(events: list[Any]) -> list[Any]:
    """The Event Timing of the finger landing, of its lifting and of the click."""
    timed = (one for one in events if one["name"] == "EventTiming")
    kinds = ("pointerdown", "pointerup", "click")
    return [one for one in timed if one["args"].get("data", {}).get("type") in kinds]


def to_paint_ms(events: list[Any]) -> float:
    """The longest that any part of the tap waited for the next frame on screen."""
    return float(max(one["args"]["data"]["duration"] for one in _touch(events)))


def main_thread_ms(events: list[Any]) -> float:
    """The CPU time of the page's tasks, from the touch to the first frame after its click.

    This depends less than the time to the screen on what else the machine is doing.
    """
    touched = _touch(events)[0]["ts"]
    sent = (event for event in events if event["name"] == "EventDispatch")
    click = next(event for event in sent if event["args"]["data"]["type"] == "click")
    own = [one for one in events if (one["pid"], one["tid"]) == (click["pid"], click["tid"])]
    frame = next(one for one in own if one["name"] == "Commit" and one["ts"] > click["ts"])
    tasks = (one for one in own if one["name"] == "RunTask" and one["ts"] <= frame["ts"])
    busy = sum(task.get("tdur", 0) for task in tasks if task["ts"] + task.get("dur", 0) >= touched)
    return float(busy) / 1000


def wait_for(page: Page, selector: str) -> None:
    page.evaluate(_WAIT_FOR, selector)


def timed_tap(page: Page, selector: str, how: Tapping) -> Timing:
    session = page.context.new_cdp_session(page)
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=TRACED)
    # A person pauses too; and beginning a trace is work that must not be charged to the tap.
    page.wait_for_timeout(how.pause_ms - QUIET_MS)
    x, y = page.evaluate(_MIDDLE, selector)
    page.evaluate(_AWAIT_NEXT_TAP)
    session.send("Emulation.setCPUThrottlingRate", {"rate": how.slowdown})
    # Each question to the page costs it a task and a frame, so none is asked close to the tap.
    page.wait_for_timeout(QUIET_MS)
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(2 * QUIET_MS)
    page.evaluate("answered()")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    events.sort(key=lambda event: event["ts"])
    return Timing(to_paint_ms(events), main_thread_ms(events))
