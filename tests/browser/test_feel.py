"""Sounds, speech, the wake lock and the typeface."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.seat_steps import from_menu
from tests.browser.steps import button, check_access, check_fits, reach, resize
from tests.support.server import ROOT

ASSETS = ROOT / "app/static/assets"

# As WebKit on an iPhone: the wake lock and the first speech are granted only during a tap.
_IPHONE = """
window.heard = [];
window.locks = [];
const tapping = () => window.event?.type === "click";
let speaking = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [{lang: "en-GB"}, {lang: "ru-RU"}],
    cancel() {},
    speak(utterance) {
        speaking ||= tapping();
        if (speaking && utterance.text) heard.push(utterance.text), utterance.onstart();
    },
}});
navigator.wakeLock.request = async () => {
    if (!tapping()) throw new DOMException("", "NotAllowedError");
    locks.push(Object.assign(new EventTarget(), {release() {}}));
    return locks.at(-1);
};
"""

_COUNT_NOTES = """
window.notes = 0;
const {start} = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when) };
window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } };
"""


def drawn(page):
    page.locator(".felt .print").first.wait_for()
    return page


def tap_nothing(page):
    page.locator(".last-move").tap()


def test_the_speaker_on_the_prompt_reads_it_and_an_iphone_goes_on_at_the_next_tap(
    table_of, phone_at
):
    page = drawn(phone_at(table_of(), 0, width=320, height=568, script=_IPHONE))
    prompt = page.locator(".prompt-line").text_content()
    button(page, "Read aloud").tap()
    page.wait_for_function("(prompt) => heard.includes(prompt)", arg=prompt)
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "true")
    check_fits(page)
    check_access(page)

    page.reload()
    expect(page.locator(".prompt-line")).to_have_text(prompt)
    resize(page, 568, 320)
    assert page.evaluate("heard") == []
    tap_nothing(page)
    assert page.evaluate("heard") == [prompt]


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_tap(
    table_of, phone_at
):
    page = drawn(phone_at(table_of(), 1, script=_IPHONE))
    resize(page, 360, 640)
    assert page.evaluate("locks.length") == 0
    for held in (1, 2):
        tap_nothing(page)
        tap_nothing(page)
        assert page.evaluate("locks.length") == held
        page.evaluate("locks.at(-1).dispatchEvent(new Event('release'))")


@pytest.mark.parametrize("muted", [False, True])
def test_one_switch_mutes_every_sound(table_of, phone_at, muted):
    table = table_of()
    page = drawn(phone_at(table, 1, script=_COUNT_NOTES))
    from_menu(page, "Settings")
    page.wait_for_function("() => window.audio?.state === 'running'")
    if muted:
        page.get_by_role("switch", name="Sounds").tap()
    for _ in range(3):
        table.move()
        reach(page, table.match["step"])
        resize(page, 360, 640)
    assert (page.evaluate("notes") == 0) == muted


def test_the_typeface_is_small_and_nothing_waits_for_it(new_phone, server):
    assert 0 < sum(path.stat().st_size for path in ASSETS.glob("*.woff2")) <= 45_000
    page = new_phone(language="ru")
    held = []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    assert page.evaluate("[...document.fonts].map((font) => font.display)") == ["swap"] * 4
    assert held
    page.unroute("**/*.woff2")


def test_no_line_can_begin_with_a_dash():
    scripts = "".join(path.read_text("utf-8") for path in ASSETS.glob("*.js"))
    assert "\u00a0—" in scripts
    assert " —" not in scripts


@pytest.mark.parametrize("game", GAMES)
def test_the_last_move_can_be_read_on_the_smallest_phone_and_on_a_television(
    table_of, phone_at, game
):
    table = table_of(game, players=4)
    phone, television = phone_at(table, 0, language="ru"), phone_at(table, language="ru")
    television.goto(f"{television.url}/table")
    table.move()
    for page, size, smallest_type in (
        (phone, (320, 568), 12),
        (phone, (568, 320), 12),
        (television, (960, 540), 16),
        (television, (1920, 1080), 32),
    ):
        reach(page, table.match["step"])
        resize(page, *size)
        said = page.locator(".said")
        expect(said).to_contain_text("Аня")
        expect(said).to_be_in_viewport(ratio=0.9)
        assert said.evaluate("(p) => parseFloat(getComputedStyle(p).fontSize)") >= smallest_type
