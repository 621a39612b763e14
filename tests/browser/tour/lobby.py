"""The start page, the lobby, past matches, "My box" and the result."""

from playwright.sync_api import expect

from tests.browser.lobby_steps import finish_until, play_out, start_again
from tests.browser.tour.guide import dismiss, for_each_game, press, sheet


def cut_off(page):
    """Reopens the page, then breaks its line for good."""
    lines = []

    def first_only(line):
        lines.append(line)
        return line.connect_to_server() if len(lines) == 1 else None

    page.route_web_socket("**/socket", first_only)
    page.reload()
    expect(page.locator(".lobby")).to_be_visible()
    lines[0].close()
    expect(page.locator(".banner")).to_be_visible()
    return page


def arriving(tour):
    table = tour.table(players=3, start=False)
    page = tour.phone(table, 0)
    page.locator(".brand").click()
    expect(page.locator(".my-room")).to_be_visible()
    yield "start", page
    table.do(0, "start", first=0)
    page.evaluate("localStorage['polyanka.stickers.rabbit-chase'] = '[\"gentle\"]'")
    page.reload()
    expect(page.locator(".my-room.urgent")).to_be_visible()
    yield "unfinished", page
    page.locator(".game-card button").first.click()
    yield "new-room", sheet(page)
    dismiss(page)
    press(page, "menu")
    yield "settings", sheet(page)
    page.goto(f"{tour.server.url}/r/000000000000")
    expect(page.locator(".dead-end")).to_be_visible()
    yield "wrong-link", page
    guest = tour.phone(tour.table(players=3, start=False))
    yield "sit-down", guest
    guest.locator("main form input").fill("Max")
    guest.locator("main form button").click()
    expect(guest.locator(".asker")).to_be_visible()
    yield "is-that-you", guest
    guest.locator(".was-here button").click()
    yield "claim", sheet(guest)
    guest.goto(f"{guest.url}/table")
    expect(guest.locator(".invitation")).to_be_visible()
    yield "common-lobby", guest


def arranging(tour):
    table = tour.table(players=2, options={}, start=False)
    table.do(0, "seat_bot", seat=2, level="medium")
    table.do(0, "head_start", player=table.seats[0].state["room"]["players"][1]["id"], size=3)
    page = tour.phone(table, 0)
    yield "lobby", page
    for name, icon in (("add-bot", "bot"), ("add-player", "plus"), ("options", "sliders")):
        press(page, icon)
        yield name, sheet(page)
        dismiss(page)
    page.locator(".seats button").first.click()
    yield "profile", sheet(page)
    page.locator(".actions button").last.click()
    expect(page.locator(".asker + .actions .primary")).to_be_enabled()
    yield "leaving", page
    guest = tour.phone(table, 1)
    yield "guest-lobby", guest
    press(guest, "tick")
    expect(guest.locator(".start-bar .quiet")).to_be_visible()
    yield "guest-ready", guest
    yield "cut-off", cut_off(guest)


def alone(tour):
    table = tour.table("hedgehog", players=1, start=False)
    page = tour.phone(table, 0)
    yield "lobby-alone", page
    page.evaluate("location.hash = 'share'")
    page.reload()
    expect(page.locator(".sharing")).to_be_visible()
    yield "lobby-sharing", page
    page.close()
    table.do(0, "seat_bot", seat=1, level="gentle")
    table.do(0, "start")
    while play_out(table.seats[0])["winners"] != [0]:
        start_again(table)
    page = tour.phone(table, 0)
    expect(page.locator(".prize")).to_be_visible()
    yield "sticker", page


def family(tour):
    table = tour.table(players=4)
    table.finish()
    table.do(0, "configure", game="hedgehog", options={"times_advisor": 1}, title="Ивановы")
    table.do(0, "start")
    table.finish()
    table.do(0, "sit_out", player=table.seats[0].state["room"]["players"][3]["id"])
    table.do(0, "configure", pace="slow")
    table.connect()
    page = tour.phone(table, 0)
    yield "missed-result", sheet(page)
    dismiss(page)
    yield "bench", page
    press(page, "crown")
    expect(page.locator(".past-match")).to_have_count(2)
    yield "past-matches", page


def door(tour):
    table = tour.table(players=4, options={}, start=False)
    page, guest = tour.phone(table, 0), tour.phone(table)
    press(page, "door")
    expect(page.locator(".door li :enabled")).to_have_count(2)
    yield "door", page
    dismiss(page)
    yield "at-the-door", page
    expect(guest.locator(".entrance details")).to_be_visible()
    yield "door-waiting", guest
    guest.locator(".entrance .card > .button").click()
    expect(guest.locator(".entrance form")).to_be_visible()
    yield "door-closed", guest
    guest.goto(table.seats[1].do("offer_seat")["url"])
    expect(guest.locator(".entrance .card > .primary")).to_be_visible()
    yield "seat-link", guest


def counting(tour, game):
    page = tour.phone(tour.table(game, start=False), 0)
    press(page, "sliders")
    press(page, "box")
    page.locator(".pile .counter button").first.click()
    yield f"{game}-box", page
    for compose in page.locator(".pile > .button").all():
        compose.click()
        page.locator(".composed").scroll_into_view_if_needed()
        yield f"{game}-new-face", page
    finding = {"moves": 96, "shortest": 40, "longest": 190, "shares": [0.61, 0.39], "edge": 0}
    trial = {"done": 300, "total": 300, "yours": finding, "ours": finding | {"edge": None}}
    page.route("**/api/trials", lambda route: route.fulfill(json=trial))
    press(page, "bot")
    page.locator(".findings").evaluate("found => found.scrollIntoView({block: 'center'})")
    yield f"{game}-trial", page


def finishing(tour, game):
    table = tour.table(game, players=2)
    finish_until(table, [0])
    yield f"{game}-result", sheet(page := tour.phone(table, 0))
    yield f"{game}-result-lost", sheet(tour.phone(table, 1))
    page.goto(f"{tour.server.url}/r/{table.room}/table")
    yield f"{game}-common-result", sheet(page)


LEGS = {
    "arriving": arriving,
    "arranging": arranging,
    "alone": alone,
    "family": family,
    "door": door,
    **for_each_game(counting),
    **for_each_game(finishing),
}
