"""An iPhone notifies only from a Home Screen icon, which has storage of its own."""

import json

from playwright.sync_api import expect

from tests.browser.seat_steps import notify_switch
from tests.browser.steps import button, check_access, check_fits

_IPHONE = "delete window.PushManager; navigator.standalone = {};"


def test_an_iphone_carries_its_seat_to_the_home_screen(table_of, phone_at, new_phone):
    tab = phone_at(table_of(), 1, width=320, height=568, script=_IPHONE.format("false"))
    notify_switch(tab).tap()
    expect(tab.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    check_fits(tab)
    check_access(tab)
    manifest = tab.locator("link[rel=manifest]").evaluate("(link) => link.href")
    assert "start_url" not in tab.request.get(manifest).json()
    icon = tab.url
    button(tab, "Close").tap()
    assert "#" not in tab.url

    # Since iOS 17.2 the icon starts with Safari's cookies, and before that with nothing.
    for cookies in tab.context.cookies(), []:
        app = new_phone(storage_state={"cookies": cookies}, fresh=True)
        app.add_init_script(_IPHONE.format("true"))
        for opening in range(2):
            app.goto("about:blank")
            app.goto(icon)
            if not (cookies or opening):
                app.locator(".entrance .primary").tap()
            expect(app.locator(".viewer")).to_contain_text("Max")
            expect(app.locator(".banner")).to_have_count(0)
        (saved,) = json.loads(app.evaluate("localStorage['polyanka.rooms']")).values()
        assert (len(saved["tokens"]), saved.get("shared")) == (1, None)
    expect(tab.locator(".viewer")).to_contain_text("Max")
