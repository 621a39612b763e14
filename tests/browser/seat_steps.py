"""What tests do with a match's menu, questions and notices."""

import re

from playwright.sync_api import expect

from tests.browser.hedgehog import turns as hedgehog
from tests.browser.rabbit_chase import turns as rabbit_chase
from tests.browser.steps import await_effects, button

TAP_TURN = {"rabbit-chase": rabbit_chase.tap_turn, "hedgehog": hedgehog.tap_turn}

QUICK_PAUSES = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms >= 450 && ms <= 2000 ? 30 : ms);
}"""
"""An init script that shortens the pauses left for a person to notice something."""


def viewer(page):
    return page.locator(".viewer .strip-name")


def notice(page):
    return page.locator(".notice")


def dialog(page):
    return page.get_by_role("dialog")


def told(*parts):
    """A pattern for these words in this order, whatever invisible marks surround a name."""
    return re.compile(".*".join(map(re.escape, parts)))


def from_menu(page, name, person=None):
    """On a shared phone, `person` answers the question of whose move or devices are meant."""
    button(page, "Menu").tap()
    if name in ("Add or move to another device", "Someone else plays on this phone"):
        button(page, "Settings").tap()
    elif name == "Abandon the match":
        dialog(page).locator(".button:has(.icon-moon, .icon-flag)").wait_for()
        if dialog(page).locator(".icon-moon").count():
            button(page, "Finish tomorrow, or abandon").tap()
    dialog(page).get_by_role("button", name=name).tap()
    if person:
        expect(page.get_by_role("dialog", name=re.compile("^(Menu|Settings)$"))).to_have_count(0)
        expect(dialog(page)).to_contain_text(person)
        if (question := page.get_by_role("dialog", name="Whose")).count():
            question.get_by_role("button", name=person).tap()


def notify_switch(page):
    from_menu(page, "Settings")
    return page.get_by_role("switch", name="Notify me")


def claim(page, name):
    button(page, "That's me").tap()
    dialog(page).get_by_role("button", name=name).tap()


def seat_link(page, person=None, *, keep=False):
    """Opens the sheet of devices, and returns its link."""
    from_menu(page, "Add or move to another device", person)
    page.get_by_role("radio", name="Use both" if keep else "Move there").check()
    label = "Link that adds a device" if keep else "Link that moves your seat"
    return page.get_by_label(label).input_value()


def take_seat(page, link):
    """Opens a seat's link, and uses it."""
    page.goto(link)
    page.locator(".entrance .primary").click()
    return page


def hide(page, hidden):
    """Locks or unlocks the phone, as far as the page can tell."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
    await_effects(page)


def go_offline(table, seat):
    """Closes the program's socket for `seat`, which no longer takes part in `table.do`."""
    gone = table.seats[seat]
    gone.close()
    table.seats[seat] = table.connect()
    table.seats[seat].until(lambda state: not state["room"]["players"][seat]["online"])


def close_notice(page):
    text = notice(page).text_content()
    notice(page).get_by_role("button", name="Close").tap()
    expect(notice(page).filter(has_text=text)).to_have_count(0)


def leave(page):
    """Closes the room on this phone, and returns its link."""
    link = page.url
    page.goto("about:blank")
    return link
