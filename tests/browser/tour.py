"""A visit to every screen of the page, for the access test and for the screenshots."""

from contextlib import ExitStack

from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.rabbit_chase.turns import must_forfeit, play_until
from tests.browser.steps import holding, reach
from tests.browser.tour_turns import hopping, learning, walking
from tests.support.client import Table

MIDGAME = 10


def press(page, icon):
    """Presses the uppermost button with this icon, whatever the language."""
    page.locator(f".button:has(.icon-{icon})").last.click()


def sheet(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    # A question's answers wake a moment after it.
    expect(page.locator(".asker + .pair :disabled")).to_have_count(0)
    return page


def dismiss(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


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


class Tour:
    """Each leg yields a screen's name and the page that shows it."""

    def __init__(self, new_phone, server, **phone):
        self.server = server
        self.new_phone = lambda **more: new_phone(**(phone | more))
        self._open = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()

    def table(self, *args, **kwargs):
        return self._open.enter_context(Table(self.server, *args, **kwargs))

    def phone(self, table, *seats):
        tokens = [table.tokens[seat] for seat in seats]
        page = holding(self.new_phone, self.server.url, table.room, tokens)
        self._open.callback(page.context.close)
        return page

    def actor_phone(self, table):
        page = self.phone(table, table.match["to_act"])
        page.locator(".felt button").first.wait_for(state="attached")
        return page

    def arriving(self):
        table = self.table(players=3, start=False)
        page = self.phone(table, 0)
        page.locator(".brand").click()
        expect(page.locator(".my-room")).to_be_visible()
        yield "start", page
        page.locator(".game-card button").first.click()
        yield "new-room", sheet(page)
        dismiss(page)
        press(page, "menu")
        yield "settings", sheet(page)
        page.goto(f"{self.server.url}/r/000000000000")
        expect(page.locator(".dead-end")).to_be_visible()
        yield "wrong-link", page
        guest = self.phone(table)
        yield "sit-down", guest
        guest.locator(".was-here button").click()
        yield "claim", sheet(guest)
        guest.goto(f"{guest.url}/table")
        expect(guest.locator(".invitation")).to_be_visible()
        yield "common-lobby", guest

    def arranging(self):
        table = self.table(players=2, options={}, start=False)
        table.do(0, "seat_bot", seat=2, level="medium")
        page = self.phone(table, 0)
        yield "lobby", page
        for name, icon in (("add-bot", "bot"), ("add-player", "plus")):
            press(page, icon)
            yield name, sheet(page)
            dismiss(page)
        page.locator(".seats button").first.click()
        yield "profile", sheet(page)
        press(page, "phone")
        expect(page.locator(".sheet .qr")).to_be_visible()
        yield "move-seat", page
        guest = self.phone(table, 1)
        yield "guest-lobby", guest
        yield "cut-off", cut_off(guest)

    def agreeing(self):
        table = self.table(players=3)
        page = self.phone(table, 0)
        press(page, "menu")
        yield "menu", sheet(page)
        press(page, "share")
        yield "room-link", sheet(page)
        dismiss(page)
        table.move()
        reach(page, table.match["step"])
        press(page, "menu")
        press(page, "undo")
        yield "takeback", sheet(page)
        press(page, "tick")
        expect(page.locator(".notice")).to_be_visible()
        yield "awaiting-answer", page
        shared = self.phone(table, 1, 2)
        yield "vote", sheet(shared)
        shared.locator(".sheet .pair button").first.click()
        expect(shared.get_by_role("dialog")).to_have_count(0)
        expect(shared.locator(".hand-cover")).to_be_visible()
        yield "cover", shared
        shared.close()
        table.seats[1].close()
        expect(page.locator(".icon-away")).to_be_visible()
        expect(page.locator(".notice .button:not(.round)")).to_be_visible()
        yield "absent", page
        watcher = self.phone(table)
        yield "watching", watcher
        watcher.locator(".notice button").last.click()
        yield "sit-in", sheet(watcher)
        table.connect().do("claim", seat=1, token="a-new-token-for-the-seat")
        yield "claim-question", sheet(page)

    def playing(self, game):
        table = self.table(game, players=4, options={})
        for _ in range(8):
            table.move()
        page = self.actor_phone(table)
        yield f"{game}-table", page
        press(page, "hint")
        expect(page.locator(".thinking")).to_have_count(0)
        yield f"{game}-hint", page
        press(page, "rules")
        expect(page.locator(".sheet h3").first).to_be_visible()
        yield f"{game}-rules", page
        link = page.url
        page.goto(f"{link}/table")
        reach(page, table.match["step"])
        yield f"{game}-common-table", page
        away, missed = table.match["to_act"], 0
        while missed < 2:
            missed += table.move()[0] != away
        page.goto(link)
        expect(page.locator(".notice")).to_be_visible()
        yield f"{game}-missed", page
        press(page, "list")
        yield f"{game}-all-missed", sheet(page)
        page.goto(f"{self.server.url}/learn/{game}")
        expect(page.locator(".lesson")).to_be_visible()
        yield f"{game}-lesson", page

    def looking_back(self, game):
        table = self.table(game, players=2)
        table.finish()
        self.server.http.post(f"/api/rooms/{table.room}/matches/1/review")
        page = self.phone(table, 0)
        yield f"{game}-result", sheet(page)
        page.locator(".result a").click()
        halfway = table.match["step"] // 2
        page.get_by_role("slider").fill(str(halfway))
        reach(page, halfway)
        yield f"{game}-replay", page
        press(page, "eye")
        yield f"{game}-replay-view", sheet(page)
        dismiss(page)
        press(page, "chart")
        expect(page.locator(".chart")).to_be_visible(timeout=300_000)
        yield f"{game}-review", page
        page.goto(f"{self.server.url}/r/{table.room}/table")
        yield f"{game}-common-result", sheet(page)

    def showing_off(self):
        """The README's pictures."""
        page = self.new_phone()
        page.goto(self.server.url)
        expect(page.locator(".game-card").first).to_be_visible()
        yield "start", page
        for game in GAMES:
            table = self.table(game, options={}, start=False)
            table.do(1, "profile", name="Grandpa")
            table.do(0, "profile", name="Anya")
            if game == next(iter(GAMES)):
                page = self.phone(table, 0)
                page.wait_for_load_state("networkidle")
                yield "lobby", page
            table.do(0, "start", first=0)
            for _ in range(MIDGAME):
                table.move()
            play_until(table, lambda match: len(match["hand"]) == 3 and not must_forfeit(match))
            page = self.actor_phone(table)
            for card in page.locator(".rc-card[data-look=open]").all()[:1]:
                card.tap()
            yield game, page


LEGS = {
    "arriving": Tour.arriving,
    "arranging": Tour.arranging,
    "agreeing": Tour.agreeing,
    "hopping": hopping,
    "walking": walking,
    "learning": learning,
    **{
        f"{leg.__name__}-{game}": lambda tour, leg=leg, game=game: leg(tour, game)
        for leg in (Tour.playing, Tour.looking_back)
        for game in GAMES
    },
}
