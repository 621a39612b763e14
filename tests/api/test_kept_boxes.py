import zlib
from base64 import urlsafe_b64encode
from itertools import combinations, product
from random import Random

import pytest

GLADES = {"box": {"glades": [{"edges": ["apple", "berry"] * 2, "back": "turning", "count": 9}]}}


@pytest.fixture
def browser(server, closing):
    return closing(server.new_visitor())


def kept(browser, boxes=None, **request):
    return browser.post("/api/boxes", json={"boxes": boxes or {}}, **request).json()["boxes"]


def test_a_cookie_keeps_each_games_box_until_it_is_replaced_or_given_up(browser):
    assert kept(browser) == {}
    kept(browser, {"hedgehog": GLADES, "chess; Path=/": GLADES})
    kept(browser, {"rabbit-chase": {"goal": 9}})
    kept(browser, {"rabbit-chase": {"goal": 10}})
    assert kept(browser) == {"rabbit-chase": {"goal": 10}, "hedgehog": GLADES}
    kept(browser, {"rabbit-chase": {}})
    assert kept(browser) == {"hedgehog": GLADES}


def test_the_most_varied_boxes_fit_and_more_is_refused_with_nothing_lost(browser):
    arrows = [
        list(chosen)
        for size in (1, 2, 3, 4)
        for chosen in combinations(("forward", "right", "back", "left"), size)
    ]
    cards = [
        {"kind": "arrows", "arrows": ways, "steps": steps, "count": 1}
        for ways, steps in product(arrows, (1, 2, 3, 4))
    ]
    Random(0).shuffle(cards)
    meadow = {"gF": 9, "cF": 5, "gC": 4, "cG": 3, "gG": 2, "cC": 2}
    glades = [
        {"edges": edges, "back": back, "count": 4}
        for one, other in combinations(("apple", "berry", "mushroom"), 2)
        for edges in ([one, other] * 2, [one, one, other, other])
        for back in ("straight", "turning")
    ]
    boxes = {
        "rabbit-chase": {"goal": 20, "box": {"meadow": meadow, "cards": cards}},
        "hedgehog": {"box": {"glades": glades}},
    }
    assert kept(browser, boxes) == boxes
    noise = {"hedgehog": {"box": Random(0).randbytes(2000).hex()}}
    assert browser.post("/api/boxes", json={"boxes": noise}).json()["error"] == "too_large"
    assert kept(browser) == boxes


@pytest.mark.parametrize(
    "text", [b"[]", b'{"boxes":{"hedgehog":3}}', b" " * 10**6, None], ids=range(4)
)
def test_a_damaged_cookie_holds_no_boxes(browser, text):
    value = urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=") if text else "x~y.z"
    assert kept(browser, headers={"cookie": f"polyanka_boxes={value}"}) == {}


def test_another_site_is_told_nothing(browser):
    refused = browser.post("/api/boxes", json={}, headers={"sec-fetch-site": "cross-site"})
    assert (refused.status_code, "set-cookie" in refused.headers) == (422, False)
