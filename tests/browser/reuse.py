"""Wipes a test's phone for the next test.

A new context needs a new renderer, which compiles the page and decodes its drawings from nothing.
That nearly doubles the cost of opening a room.
"""

import json
from urllib.parse import urlsplit

from playwright.sync_api import Page

# What these do to a phone ends with its document or is undone by `wipe`. After anything else,
# such as a socket's route, a listener, the clock or the context, the phone is thrown away.
_WIPEABLE = (
    "_",
    "add_init_script",
    "content",
    "emulate_media",
    "evaluate",
    "expect_",
    "get_by_",
    "go",
    "keyboard",
    "locator",
    "mouse",
    "reload",
    "route",
    "screenshot",
    "set_content",
    "set_viewport_size",
    "title",
    "touchscreen",
    "unroute",
    "url",
    "viewport_size",
    "wait_for_",
)

_SEED = """if (location.origin === {origin})
    for (const {{name, value}} of {items}) localStorage.setItem(name, value)"""


class _WatchedPage(Page):
    def __getattribute__(self, name):
        if not name.startswith(_WIPEABLE) or name == "route_web_socket":
            self._phone.is_wipeable = False
        return super().__getattribute__(name)

    def add_init_script(self, script):
        self._phone.scripts.append(super().add_init_script(script))

    def goto(self, url, **options):
        response = super().goto(url, **options)
        self._phone.stop_seeding()
        return response


class ReusablePhone:
    def __init__(self, context):
        self.context = context
        self.page = context.new_page()
        self.is_wipeable = True
        self._devtools = context.new_cdp_session(self.page)
        self.scripts = []
        self._seeds = []
        self._origins = set()
        self.page.on("framenavigated", self._note_origin)
        self.page._phone = self
        self.page.__class__ = _WatchedPage

    def seed(self, origins):
        """Fills `localStorage` as `storage_state` would, at the page's first `goto`."""
        for kept in origins:
            script = _SEED.format(
                origin=json.dumps(kept["origin"]), items=json.dumps(kept["localStorage"])
            )
            self._seeds.append(Page.add_init_script(self.page, script))

    def stop_seeding(self):
        while self._seeds:
            self._seeds.pop().close()

    def wipe(self):
        """Leaves only the HTTP cache."""
        while self.scripts:
            self.scripts.pop().close()
        self.page.evaluate("try { sessionStorage.clear() } catch {}")
        self.page.goto("about:blank")
        self.page.unroute_all(behavior="ignoreErrors")
        for origin in self._origins:
            self._devtools.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
            )
        self._origins.clear()
        self._devtools.send("Page.resetNavigationHistory")
        self.context.clear_cookies()
        self.page.mouse.move(0, 0)

    def _note_origin(self, frame):
        scheme, host, *_ = urlsplit(frame.url)
        if scheme.startswith("http"):
            self._origins.add(f"{scheme}://{host}")
            # `wipe` can reach only the last origin's `sessionStorage`.
            self.is_wipeable &= len(self._origins) == 1
