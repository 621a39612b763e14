"""What tests do on any screen, whatever the game."""

import json
from functools import cache

from playwright.sync_api import expect

from tests.support.server import ROOT

_SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, [role=button]")]
    .filter((target) => target.checkVisibility() && !target.disabled && !target.closest(".felt"))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 160))"""

_SPILLING = """() => {
    const boxes = [document.documentElement, ...document.querySelectorAll(".match, .sheet-body")];
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
    const fixed = document.querySelector(".match") ? boxes.slice(0, 2) : [];
    const tall = fixed.filter((box) => box.scrollHeight > box.clientHeight + 1);
    return [...wide, ...tall].map((box) => box.className || box.tagName);
}"""

# Words that run over the border of their button, tile or card, or touch it.
_CRAMPED_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const cramped = [];
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        const box = holder.closest(".button, .choice-tile, .card, .sheet");
        const cut = holder.closest(".unseen, .one-line, .seat-name") || !holder.offsetWidth;
        if (!box || cut) continue;
        const words = new Range();
        words.selectNode(texts.currentNode);
        const [inner, outer] = [words, box].map((part) => part.getBoundingClientRect());
        const room = Math.min(inner.left - outer.left, outer.right - inner.right) - box.clientLeft;
        if (inner.width && room < 1) cramped.push(texts.currentNode.data);
    }
    return cramped;
}"""

# Buttons that no scrolling brings under a finger. The forest is panned, and has its own tests.
_OUT_OF_REACH = """() => {
    const scope = [...document.querySelectorAll("[role=dialog]")].pop() ?? document;
    const targets = [...scope.querySelectorAll("button, a, input")].filter((target) =>
        target.checkVisibility({visibilityProperty: true}) && !target.disabled
        && !target.closest(".hh-world, .unseen, [inert]"));
    return targets.filter((target) => {
        const boxes = [];
        for (let box = target; (box = box.parentElement);) {
            boxes.push({box, left: box.scrollLeft, top: box.scrollTop});
        }
        target.scrollIntoView({block: "center", inline: "center"});
        // A script can scroll a box that clips, but a finger cannot.
        for (const {box, left, top} of boxes) {
            const style = getComputedStyle(box);
            if (style.overflowX === "hidden") box.scrollLeft = left;
            if (style.overflowY === "hidden") box.scrollTop = top;
        }
        const {x, y, width, height} = target.getClientRects()[0];
        const touched = document.elementFromPoint(x + width / 2, y + height / 2);
        for (const {box, left, top} of boxes) box.scrollTo(left, top);
        return !target.contains(touched);
    }).map((target) => target.outerHTML.slice(0, 160));
}"""

# Whatever is chosen, pressed or current, and would look just the same if it were not.
_UNMARKED = """() => {
    const parts = ["color", "backgroundColor", "borderColor", "borderStyle", "outlineStyle",
        "boxShadow", "transform", "display", "fontWeight", "opacity"];
    const look = (holder) => [holder, ...holder.querySelectorAll("*")].flatMap((part) =>
        [null, "::before", "::after"].map((pseudo) => getComputedStyle(part, pseudo))
            .flatMap((style) => parts.map((name) => style[name]))).join();
    return ["aria-current", "aria-pressed", "aria-checked"].flatMap((state) =>
        [...document.querySelectorAll(`[${state}=true]:not(.felt *)`)].filter((holder) => {
            const marked = look(holder);
            holder.setAttribute(state, "false");
            const plain = look(holder);
            holder.setAttribute(state, "true");
            return marked === plain;
        })).map((holder) => holder.outerHTML.slice(0, 160));
}"""


def button(page, name):
    """While a sheet is open, only its own buttons are within reach, as for a person."""
    within_reach = page.locator("xpath=//*[@role='dialog'] | //body[not(.//*[@role='dialog'])]")
    return within_reach.get_by_role("button", name=name, exact=True)


def close_sheet(page):
    """Once its contents are here, since their arrival moves the button from under a tap."""
    expect(page.get_by_role("dialog")).not_to_contain_text("One moment")
    button(page, "Close").tap()


def returning(new_phone, site, room, tokens, script=None, **phone):
    """A phone that has these tokens' seats already, and is opening the room after `script`."""
    saved = json.dumps({room: {"tokens": list(tokens)}})
    origin = "/".join(site.split("/")[:3])
    kept = {"origin": origin, "localStorage": [{"name": "polyanka.rooms", "value": saved}]}
    page = new_phone(storage_state={"cookies": [], "origins": [kept]}, **phone)
    if script:
        page.add_init_script(script)
    page.goto(f"{site}/r/{room}")
    return page


def holding(new_phone, site, room, tokens, **phone):
    """The same, once the room is shown."""
    page = returning(new_phone, site, room, tokens, **phone)
    expect(page.locator(".lobby, .match")).to_be_visible()
    return page


def reach(page, step):
    expect(page.locator(".match")).to_have_attribute("data-step", str(step))


def stop_long_timers(page):
    """From now on, what the page shows for some seconds stays for as long as the test needs."""
    page.evaluate("""() => {
        const wait = setTimeout;
        window.setTimeout = (then, ms) => (ms > 1000 ? 0 : wait(then, ms));
    }""")


def await_effects(page):
    """The page draws at the next frame, and runs its effects after that."""
    page.evaluate("""async () => {
        await document.fonts.ready;
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }""")


def stop_clock(page):
    """From now on the page's time passes only by `page.clock.run_for`."""
    # An effect that waits on the real clock would set its timer after the test has wound this one.
    await_effects(page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def stop_animations(page):
    """From now on each animation and transition stays at its first frame."""
    session = page.context.new_cdp_session(page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})


def tab_to(page, selector):
    for _ in range(20):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard does not reach {selector}")


@cache
def _axe():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8")


def check_access(page, only=None):
    """axe finds nothing, by its WCAG 2.2 AA and best-practice rules, or `only` by these."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    violations = page.evaluate(
        """async (only) => (await axe.run({
            preload: false, selectors: false, resultTypes: ["violations"],
            ...(only ? {runOnly: only} : {rules: {"target-size": {enabled: true}}}),
        })).violations""",
        only,
    )
    found = [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    assert not found, "\n".join(found)


def check_fits(page):
    """Nothing scrolls sideways, a table not at all, and targets around the table are 44 px."""
    assert (spilling := page.evaluate(_SPILLING)) == [], spilling
    assert (cramped := page.evaluate(_CRAMPED_WORDS)) == [], cramped
    assert (small := page.evaluate(_SMALL_TARGETS)) == [], small
    # A phone's browser zooms out to show a page that is too wide, and then nothing spills.
    assert page.evaluate("innerWidth") == page.viewport_size["width"]


def check_in_reach(page):
    expect(page.locator(".tap-shield")).to_have_count(0)
    assert (lost := page.evaluate(_OUT_OF_REACH)) == [], lost


def check_marked(page):
    """With forced colours, every state still shows, and the table keeps its own colours."""
    assert (unmarked := page.evaluate(_UNMARKED)) == [], unmarked
    for felt in page.locator(".felt").all():
        expect(felt).to_have_css("forced-color-adjust", "none")


def resize(page, width, height):
    """Also waits for whatever measures itself to be drawn anew."""
    page.set_viewport_size({"width": width, "height": height})
    await_effects(page)
