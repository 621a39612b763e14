"""One test's phone tells the next test nothing."""

from tests.browser.phones import Phones

_TRACES = """() => [
    {...localStorage}, {...sessionStorage}, document.cookie, history.length, innerWidth,
    matchMedia("(prefers-color-scheme: dark)").matches, "rigged" in window,
]"""


def test_a_wiped_phone_is_as_new_and_a_rigged_one_is_not_reused(browser, server):
    spare, url = {}, f"{server.url}/healthz"
    with Phones(browser, spare) as new_phone:
        used = new_phone(touch=False)
        used.goto(url)
        as_new = used.evaluate(_TRACES)
        used.evaluate("""localStorage.a = sessionStorage.a = document.cookie = "a=1";
            history.pushState({}, "", "#next")""")
        used.add_init_script("window.rigged = true")
        used.emulate_media(color_scheme="dark")
        used.set_viewport_size({"width": 500, "height": 500})
        used.route("**/*", lambda route: route.abort())
    with Phones(browser, spare) as new_phone:
        assert new_phone(touch=False) is used
        used.goto(url)
        assert used.evaluate(_TRACES) == as_new
        used.route_web_socket("**/*", lambda _: None)
    with Phones(browser, spare) as new_phone:
        assert new_phone(touch=False) is not used
