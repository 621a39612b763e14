"""Times one tap, from Chromium's trace of it."""

import json
from typing import Any, NamedTuple

from playwright.sync_api import Locator

TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
PAUSE_MS = 400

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


class Timing(NamedTuple):
    to_paint_ms: float
    main_thread_ms: float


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


def timed_tap(target: Locator, slowdown: int) -> Timing:
    page = target.page
    session = page.context.new_cdp_session(page)
    browser = page.context.browser
    assert browser
    target.tap(trial=True)
    browser.start_tracing(page=page, categories=TRACED)
    # A person pauses too; and beginning a trace is work that must not be charged to the tap.
    page.wait_for_timeout(PAUSE_MS)
    box = target.bounding_box()
    assert box
    page.evaluate(_AWAIT_NEXT_TAP)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate("answered()")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    events.sort(key=lambda event: event["ts"])
    return Timing(to_paint_ms(events), main_thread_ms(events))
