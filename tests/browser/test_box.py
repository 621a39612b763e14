from playwright.sync_api import expect

from tests.browser.lobby_steps import (
    bright,
    choose_game,
    make_room,
    open_options,
    play_out,
    socket_of,
)
from tests.browser.steps import button, check_fits
from tests.hosting.terminal import succeeds


def count(page, face, change):
    """Taps a face's plus or minus."""
    buttons = page.locator(f"[data-face={face}] button")
    for _ in range(abs(change)):
        (buttons.last if change > 0 else buttons.first).tap()


def open_box(page):
    """From the lobby, or from the rules."""
    if page.locator(".lobby").count():
        open_options(page)
    button(page, "My box").tap()
    expect(page.locator(".pile").first).to_be_visible()
    return page


def link_of(page):
    button(page, "Share it").tap()
    return page.get_by_label("Link to this box").input_value()


def test_a_box_is_entered_shared_played_and_verified(new_phone, server, tmp_path):
    host = new_phone(width=320, height=568)
    make_room(host, server, "rabbit-chase")
    open_box(host)
    saving = bright(host).last.bounding_box()
    count(host, "gF", -2)
    assert bright(host).last.bounding_box() == saving
    expect(host.locator(".pile-total")).to_have_text(["23 of 25", "27 of 27"])
    bright(host).tap()
    expect(host.locator(".refusal")).to_contain_text("25")
    count(host, "gG", 2)
    button(host, "One that is not here").tap()
    host.get_by_role("checkbox", name="Left").tap()
    host.locator(".composer").get_by_role("radio").nth(1).tap()
    check_fits(host)
    button(host, "Add").tap()
    expect(host.locator("[data-face=fl2]")).to_be_in_viewport(ratio=1)
    expect(host.locator(".pile-total")).to_have_text(["25 of 25", "28 of 27"])
    link = link_of(host)
    button(host, "Play with this box").tap()
    expect(host.locator(".lobby-head")).to_contain_text("Own box")
    with socket_of(host, server) as me:
        box = me.state["room"]["options"]["box"]
    assert (box["meadow"]["gF"], box["meadow"]["gG"]) == (13, 4)
    assert {"kind": "arrows", "arrows": ["forward", "left"], "steps": 2, "count": 1} in box["cards"]

    friend = new_phone()
    friend.goto(f"{link}).")
    expect(button(friend, "Keep this box")).to_be_enabled()
    friend.reload()
    button(friend, "Keep this box").tap()
    expect(friend.get_by_role("dialog")).to_have_count(0)
    bright(choose_game(friend, server, "rabbit-chase")).tap()
    expect(friend.locator(".match")).to_be_visible()
    with socket_of(friend, server) as me:
        play_out(me)
    expect(friend.locator(".result")).to_be_visible()

    record = server.http.get(f"/api/rooms/{me.room}/matches/1")
    assert record.json()["options"]["box"] == box
    (tmp_path / "match.json").write_bytes(record.content)
    assert succeeds("verify", tmp_path / "match.json").stdout.startswith("Verified")


def test_a_damaged_link_changes_nothing(new_phone, server):
    page = new_phone()
    page.goto(f"{server.url}/#box=hedgehog")
    count(page, "abxS", 1)
    link = link_of(page)
    button(page, "Keep this box").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    stored = page.evaluate("JSON.stringify(localStorage)")
    assert "glades" in stored
    for damaged in (link[:-9], link.replace("-3", "-4"), link.replace("hedgehog", "hedge")):
        page.goto("about:blank")
        page.goto(damaged)
        expect(page.locator(".refusal")).to_contain_text("The link is damaged")
        expect(page.locator(".box .primary:enabled")).to_have_count(0)
        assert page.evaluate("JSON.stringify(localStorage)") == stored


def test_a_count_outlasts_a_reload_and_guests_may_only_look(table_of, phone_at):
    table = table_of("hedgehog", start=False)
    host = open_box(phone_at(table, 0))
    count(host, "abxS", 3)
    host.reload()
    expect(host.locator(".lobby")).to_be_visible()
    button(open_box(host), "Back to ours").tap()
    expect(host.locator(".pile-total")).to_have_text("24 in all")
    button(host, "Bring my count back").tap()
    button(host, "Play with this box").tap()

    guest = phone_at(table, 1)
    expect(guest.locator(".lobby-head")).to_contain_text("Own box")
    table.do(0, "start")
    button(guest, "Rules").tap()
    expect(open_box(guest).locator(".pile-total")).to_have_text("27 in all")
    expect(guest.locator(".pile button")).to_have_count(0)


def test_the_familys_box_outlasts_a_rooms_changes_and_a_purge(new_phone, server):
    page = new_phone()
    page.goto(f"{server.url}/#box=hedgehog")
    count(page, "abxS", 1)
    with page.expect_response("**/api/boxes"):
        button(page, "Keep this box").tap()
    page.evaluate("localStorage.clear()")
    make_room(page, server, "hedgehog")
    count(open_box(page), "abxS", 4)
    expect(page.locator(".pile-total")).to_have_text("29 in all")
    button(page, "Play with this box").tap()
    expect(page.locator(".box")).to_have_count(0)
    button(open_box(page), "Back to ours").tap()
    button(page, "Play with this box").tap()
    expect(page.locator(".lobby-head")).not_to_contain_text("Own box")

    # A count that is left unsaved stays in its own room.
    count(open_box(page), "abxS", 5)
    page.goto(f"{server.url}/#box=hedgehog")
    expect(page.locator(".pile-total")).to_have_text("25 in all")


def test_a_box_too_small_for_the_table_says_what_to_do(table_of, phone_at, server):
    glades = [{"edges": ["apple", "berry"] * 2, "back": "turning", "count": 6}]
    options = {"times_advisor": 1, "box": {"glades": glades}}
    page = phone_at(table_of("hedgehog", players=3, options=options, start=False), 0)
    expect(page.locator(".start-bar")).to_contain_text("needs 9 glades each, and this box has 6")
    open_options(page)
    page.get_by_role("radio", name="Full").tap()
    expect(page.get_by_role("dialog")).to_contain_text("needs 12 glades each")
    button(page, "Done").tap()

    # On the device, such a box is still of use for a short match.
    page.goto(link_of(open_box(page)))
    button(page, "Keep this box").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    make_room(page, server, "hedgehog")
    expect(page.locator(".lobby-head")).to_contain_text("Short match · Own box")


def test_try_it_shows_progress_and_then_plain_words(table_of, phone_at):
    page = open_box(phone_at(table_of(start=False), 0))
    answers = []

    def twice(route):
        """Lets two real answers through, and calls the second the last, to keep the test short."""
        answers.append(route.fetch().json())
        if len(answers) == 2:
            expect(page.get_by_role("progressbar")).to_have_js_property("value", answers[0]["done"])
            answers[1]["total"] = answers[1]["done"]
        route.fulfill(json=answers[-1])

    page.route("**/api/trials", twice)
    page.route("**/api/trials", lambda route: route.abort(), times=1)
    button(page, "Try it").tap()
    expect(page.get_by_text("A match is shorter than with our box")).to_be_visible()
    assert answers[0]["done"] < answers[1]["done"]
    moves = [f"{int(answers[1][box]['moves'] + 0.5)} moves" for box in ("yours", "ours")]
    expect(page.locator(".findings > div")).to_contain_text(moves)
