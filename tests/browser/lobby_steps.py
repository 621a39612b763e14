"""Taking a seat and starting a match, as a person does."""

from random import Random

from playwright.sync_api import expect

from tests.browser.hedgehog.turns import play_well, richest
from tests.browser.steps import button, holding
from tests.support.client import NAMES, Client, Table, open_room


def sit_down(page, link, name):
    """Opens a room's link and takes a seat, in either language."""
    page.goto(link)
    page.locator("main form input").fill(name)
    page.locator("main form button").click()
    expect(page.locator(".start-bar")).to_be_visible()
    return page


def seat_table(new_phone, server, game, players=2, options=None, **phone):
    """A page for each seat of a begun match, where seat 0 starts. Guests come by the room's link.

    The match is short unless `options` are given.
    """
    room, tokens = open_room(server, game, 1, options)
    host = holding(new_phone, server.url, room, tokens, **phone)
    guests = [sit_down(new_phone(**phone), host.url, name) for name in NAMES[1:players]]
    expect(host.locator(".seats li")).to_have_count(players)
    host.locator(".choice.players input").nth(1).check()
    host.locator(".start-bar button").click()
    for page in (host, *guests):
        expect(page.locator(".match")).to_be_visible()
    return [host, *guests]


def invited_link(page):
    """The link that the invitation sends or copies."""
    return page.locator("[data-link]").get_attribute("data-link")


def open_options(page):
    button(page, "Options").tap()
    expect(page.get_by_role("dialog", name="Options")).to_be_visible()


def names(page):
    """Those who play the next match, in seat order."""
    return page.locator(".seats .seat-name")


def bright(page):
    """The bright buttons that are within reach."""
    return page.locator("[role=dialog] .primary, body:not(:has([role=dialog])) .primary")


def choose_game(page, server, game):
    """Opens the start page, and taps a game's picture."""
    page.goto(server.url)
    page.locator(f"[data-game={game}] .cover").tap()
    return page


def make_room(page, server, game):
    """Makes a room from the start page, past any that it offers first, and returns its number."""
    sheet = choose_game(page, server, game).locator(".new-room")
    expect(sheet).to_be_visible()
    for another in sheet.locator(".pair .icon-plus").all():
        another.tap()
    sheet.locator("form button").tap()
    expect(page.locator(".invitation")).to_be_visible()
    return room_of(page)


def room_of(page):
    return page.url.rpartition("/")[2]


def socket_of(page, server):
    """A program with the seat that this phone has in the room that it shows."""
    rooms = page.evaluate("JSON.parse(localStorage['polyanka.rooms'])")
    return Client(server, room_of(page), rooms[room_of(page)]["tokens"][0])


def play_out(client):
    """Plays to the end of a match against bots, Hedgehog well, and returns its outcome."""
    rng = Random(0)
    while True:
        client.until(lambda state: state["match"]["legal"] or state["match"]["outcome"])
        step, outcome = client.match["step"], client.match["outcome"]
        if outcome:
            return outcome
        client.do("move", step=step, move=richest(client.match["legal"], rng))


def finish_until(table, wanted):
    """Plays match after match until the winners' seats are `wanted`. Only they play well."""
    while True:
        while (seat := table.match["to_act"]) is not None:
            move = play_well if seat in wanted else Table.move
            move(table)
        if table.match["outcome"]["winners"] == wanted:
            return
        start_again(table)


def start_again(table):
    """Everyone has seen the last result, so a phone will not be told of it."""
    for seat in range(len(table.seats)):
        table.do(seat, "seen", result=table.match["number"])
    table.do(0, "start")
