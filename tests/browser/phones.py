"""Chromium, and phone-sized contexts in it."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.reuse import ReusablePhone
from tests.support.server import PATIENCE, ROOT

HOME_WIFI = "polyanka.test"
"""Leads to loopback, but is no more a secure context than a home network's address is."""

LOCALES = {"en": "en-GB", "ru": "ru-RU"}

_MEDIA = {"color_scheme": "light", "reduced_motion": "reduce", "forced_colors": "none"}

# The headless shell is the same engine, and opens a context for about half of the CPU time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

_FRUGAL = (
    # A test's page is gone before optimised code has paid for its compiling.
    "--js-flags=--single-threaded,--no-maglev,--no-turbofan",
    # With no memory for tiles, a page is styled, laid out and hit-tested, but never rasterised.
    "--force-gpu-mem-available-mb=0",
)

# The browser logs every refusal and every lost connection, and tests bring about plenty of both.
_NETWORK = re.compile(
    r"Failed to load resource|WebSocket connection to|WebSocket is already in CLOS"
    r"|Cross-Origin-Opener-Policy header has been ignored"
)

_drivers = []


@contextmanager
def playwright():
    """A thread can run only one, so an inner block shares the outer block's."""
    if _drivers:
        yield _drivers[0]
        return
    with sync_playwright() as driver:
        _drivers.append(driver)
        try:
            yield driver
        finally:
            _drivers.clear()


@contextmanager
def chromium(full=False, frugal=False):
    """Only the `full` browser shows notifications. A `frugal` one is not for timing or pictures."""
    program = next(filter(None, map(shutil.which, _PROGRAMS[1:] if full else _PROGRAMS)), None)
    assert program, "the browser tests need chromium on PATH"
    assert (ROOT / "app/static/index.html").is_file(), "build the page: `npm run build` in web/"
    expect.set_options(timeout=PATIENCE * 1000)
    rules = f"MAP {HOME_WIFI} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    args = [f"--host-resolver-rules={rules}", "--no-proxy-server", *(_FRUGAL if frugal else ())]
    with playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=args)
        yield browser
        browser.close()


class Phones:
    """Call it for a new phone's page. It has no motion and no service worker unless asked.

    With `spare`, a dictionary that outlives it, ordinary phones are wiped and kept there for the
    next `Phones`. They keep their HTTP cache, so ask for a `fresh` one to count what is fetched.
    """

    def __init__(self, browser, spare=None):
        self.browser = browser
        self.complaints = []
        self._spare = spare
        self._contexts = []
        self._borrowed = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        for shelf, phone in self._borrowed:
            phone.context.remove_listener("console", self._hear)
            phone.context.remove_listener("weberror", self._hear_thrown)
            if phone.is_wipeable:
                phone.wipe()
                shelf.append(phone)
            else:
                phone.context.close()

    def __call__(self, width=360, height=640, language="en", touch=True, fresh=False, **options):
        ordinary = {
            "viewport": {"width": width, "height": height},
            "locale": LOCALES[language],
            "has_touch": touch,
            "is_mobile": touch,
            "service_workers": "block",
            **_MEDIA,
        }
        stored = options.get("storage_state", {})
        is_ordinary = options.keys() <= {"storage_state", *_MEDIA} and not stored.get("cookies")
        if fresh or self._spare is None or not is_ordinary:
            self._contexts.append(self.browser.new_context(**(ordinary | options)))
            return self._listen_to(self._contexts[-1]).new_page()
        shelf = self._spare.setdefault((self.browser, language, touch), [])
        phone = shelf.pop() if shelf else ReusablePhone(self.browser.new_context(**ordinary))
        self._borrowed.append((shelf, phone))
        self._listen_to(phone.context)
        phone.page.set_viewport_size(ordinary["viewport"])
        phone.page.emulate_media(**{name: options.get(name, _MEDIA[name]) for name in _MEDIA})
        phone.seed(stored.get("origins", []))
        return phone.page

    def _listen_to(self, context):
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", self._hear)
        context.on("weberror", self._hear_thrown)
        return context

    def _hear(self, message):
        if message.type == "error" and not _NETWORK.search(message.text):
            self.complaints.append(message.text)

    def _hear_thrown(self, thrown):
        self.complaints.append(thrown.error.stack or str(thrown.error))
