import re

import pytest
from playwright.sync_api import expect

from tests.browser.rabbit_chase.turns import (
    blocked_cards,
    check_table_fits,
    must_forfeit,
    play_until,
    tap_turn,
)
from tests.browser.steps import check_access, holding, reach
from tests.support.client import Table

SMALLEST = [
    pytest.param({"width": 320, "height": 568, "language": "ru"}, id="upright"),
    pytest.param({"width": 568, "height": 320, "color_scheme": "dark"}, id="sideways"),
]

# On a loaded machine the six seconds could pass before the test has looked.
_PARK_THE_ROUND_TIMER = """() => {
    const real = setTimeout;
    window.setTimeout = (then, ms) => {
        if (ms !== 6000) return real(then, ms);
        window.endTheWait = then;
    };
}"""

_IN_MOTION = """() => document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().activeDuration > 0)
    .flatMap((animation) => [...animation.effect.target.classList])"""


@pytest.fixture
def new_table(server, closing):
    return lambda players=2, **options: closing(Table(server, "rabbit-chase", players, options))


@pytest.fixture
def phone_of(new_phone, server):
    def opened(table, seat, **phone):
        tokens = [] if seat is None else [table.tokens[seat]]
        page = holding(new_phone, server.url, table.room, tokens, **phone)
        expect(page.locator(".rc-meadow")).to_be_visible()
        return page

    return opened


def check_table(page):
    check_table_fits(page)
    check_access(page)


def from_charlie(page, target):
    """How many cards to the right of Charlie and below him `target` is drawn."""
    charlie, other = page.locator(".rc-charlie").bounding_box(), target.bounding_box()
    return tuple(round((other[axis] - charlie[axis]) / charlie["width"]) for axis in "xy")


@pytest.mark.parametrize("seat", range(4))
def test_arrows_point_the_way_they_read_from_every_side(new_table, phone_of, seat):
    def one_way_hops(match):
        cards = [(move, match["hand"][move["card"]]) for move in match["legal"] if "to" in move]
        return [(move, card) for move, card in cards if len(card.get("arrows", ())) == 1]

    table = new_table(4, goal=20)
    match = play_until(table, lambda match: match["to_act"] == seat and one_way_hops(match))
    move, card = one_way_hops(match)[0]
    page = phone_of(table, seat)

    page.locator(".rc-card").nth(move["card"]).tap()
    x, y = {"forward": (0, -1), "right": (1, 0), "back": (0, 1), "left": (-1, 0)}[card["arrows"][0]]
    assert from_charlie(page, page.locator(".rc-landing")) == (x * card["steps"], y * card["steps"])
    page.locator(".rc-landing").tap()
    after = table.seats[0].until(lambda state: state["match"]["step"] > match["step"])
    assert after["match"]["table"]["rabbit"] == move["to"]


@pytest.mark.parametrize(("by", "why"), [("fox", "A fox is"), ("edge", "The fence is")])
def test_a_blocked_card_shows_what_is_in_its_way(new_table, phone_of, by, why):
    table = new_table(goal=20)
    match = play_until(table, lambda match: blocked_cards(match, by))
    page = phone_of(table, match["to_act"], width=320, height=568)

    card = page.locator(".rc-card").nth(blocked_cards(match, by)[0])
    expect(card).to_have_accessible_name(re.compile(f"{why} in the way"))
    card.tap()
    expect(page.locator(".prompt-line")).to_contain_text(f"{why} in the way")
    expect(page.locator(f".rc-stop-{by}")).to_be_visible()
    expect(page.locator(".rc-landing")).to_have_count(0)
    check_table(page)


@pytest.mark.parametrize("phone", SMALLEST)
def test_a_forfeit_is_two_steps_and_can_be_thought_over(new_table, phone_of, phone):
    table = new_table(4, goal=20)
    match = play_until(table, lambda match: must_forfeit(match) and len(match["hand"]) == 3)
    seat = match["to_act"]
    page = phone_of(table, seat, **phone)
    cards, done = page.locator(".rc-card"), page.locator(".rc-action")
    expect(done).to_have_count(0)
    check_table(page)

    for card in (0, 0, 1, 2):
        cards.nth(card).tap()
    check_table(page)
    done.tap()
    after = table.seats[seat].until(lambda state: state["match"]["step"] > match["step"])["match"]
    assert after["events"][0] == {"type": "forfeit", "seat": seat, "swapped": 1, "left": 2}
    assert after["hand"][0] == match["hand"][0]
    expect(cards).to_have_count(2)
    check_table(page)


@pytest.mark.parametrize("phone", SMALLEST)
def test_a_hint_points_at_a_card_and_then_at_a_place(new_table, phone_of, phone):
    table = new_table(4, deck="two-way")
    page = phone_of(
        table, play_until(table, lambda match: not must_forfeit(match))["to_act"], **phone
    )
    step, asked = table.match["step"], page.locator(".prompt-line").text_content()
    check_table(page)

    page.locator(".tools button:has(.icon-hint)").tap()
    starred = from_charlie(page, page.locator(".rc-spot:has(.rc-star)"))
    expect(page.locator(".prompt-line")).not_to_have_text(asked)
    page.locator(".rc-card:has(.rc-finger)").tap()
    place = page.locator(".rc-landing:has(.rc-finger)")
    assert from_charlie(page, place) == starred
    check_table(page)
    place.tap()
    reach(page, step + 1)
    expect(page.locator(".rc-finger, .rc-star")).to_have_count(0)


def shown_meadow(page):
    cells = page.locator(".rc-meadow td").all_text_contents()
    letters = [cell.removeprefix("Charlie, ")[0] for cell in cells]
    return "".join(
        a.upper() if "light" in cell else a for a, cell in zip(letters, cells, strict=True)
    )


def test_the_end_of_a_round_is_held_while_the_next_begins(new_table, phone_of):
    table = new_table(goal=20)
    last = play_until(table, lambda match: must_forfeit(match) and len(match["hand"]) == 1)
    page = phone_of(table, 0)
    page.evaluate(_PARK_THE_ROUND_TIMER)

    table.move()
    reach(page, table.match["step"])
    table.move()
    reach(page, table.match["step"])
    assert shown_meadow(page) == "".join(last["table"]["meadow"])
    expect(page.locator(".prompt-line")).to_contain_text("out of cards")
    gained = last["table"]["hands"][1 - last["to_act"]]
    expect(page.locator('.rc-round-end [data-out="false"] b')).to_have_text(f"+{gained}")
    expect(page.locator(".rc-card")).to_have_count(0)

    page.evaluate("endTheWait()")
    expect(page.locator(".rc-card")).to_have_count(table.match["table"]["hands"][0])
    assert shown_meadow(page) == "".join(table.match["table"]["meadow"])


def test_a_shared_phone_is_covered_between_the_end_of_a_round_and_the_new_deal(
    new_table, new_phone, server
):
    table = new_table(goal=20)
    play_until(table, lambda match: must_forfeit(match) and len(match["hand"]) == 1)
    page = holding(new_phone, server.url, table.room, table.tokens)
    page.locator(".hand-cover button").tap()
    page.evaluate(_PARK_THE_ROUND_TIMER)
    tap_turn(page)
    page.locator(".rc-round-end button").tap()

    expect(page.locator(".hand-cover")).to_be_visible()
    expect(page.locator(".rc-card")).to_have_count(0)
    page.locator(".hand-cover button").tap()
    expect(page.locator(".rc-card")).to_have_count(3)


@pytest.mark.parametrize("phone", SMALLEST)
def test_a_replay_opens_every_card_and_holds_a_round_end(new_table, new_phone, server, phone):
    table = new_table(4, goal=4)
    table.finish()
    positions = server.http.get(f"/api/rooms/{table.room}/matches/1/replay").json()["positions"]
    ending = next(
        step for step, position in enumerate(positions) if position["table"]["round"] == 2
    )
    page = new_phone(**phone)
    page.goto(f"{server.url}/r/{table.room}/matches/1")
    expect(page.locator(".rc-small")).to_have_count(12)
    expect(page.locator(".rc-underside")).to_have_count(25)
    check_table(page)

    page.get_by_role("slider").fill(str(ending))
    expect(page.locator(".rc-round-end li")).to_have_count(4)
    check_table(page)
    page.locator(".scrubber button").last.tap()
    expect(page.locator(".rc-round-end")).to_have_count(0)


def test_the_common_table_shows_no_hand(new_table, new_phone, server):
    table = new_table(3)
    page = new_phone(width=1280, height=720, touch=False)
    page.goto(f"{server.url}/r/{table.room}/table")
    table.move()
    reach(page, table.match["step"])
    assert shown_meadow(page) == "".join(table.match["table"]["meadow"])
    assert page.locator(".rc-meadow").bounding_box()["height"] > 720 * 0.8
    expect(page.locator(".rc-card")).to_have_count(0)
    check_table(page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_turn_can_be_taken_in_the_middle_of_a_hop(new_table, phone_of, motion):
    table = new_table(goal=20)
    match = play_until(table, lambda match: not must_forfeit(match))
    page = phone_of(table, 1 - match["to_act"], reduced_motion=motion)
    stopwatch = page.context.new_cdp_session(page)
    stopwatch.send("Animation.enable")
    stopwatch.send("Animation.setPlaybackRate", {"playbackRate": 0})

    table.move()
    reach(page, table.match["step"])
    moving = set(page.evaluate(_IN_MOTION))
    if motion == "reduce":
        assert moving == set()
    else:
        assert {"rc-charlie", "rc-leaving"} <= moving
    tap_turn(page)
