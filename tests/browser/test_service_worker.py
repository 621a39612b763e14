"""The service worker: its offline page, and upgrades. test_notifications.py has the rest."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.seat_steps import leave
from tests.browser.steps import check_access, reach


class _BadGateway(BaseHTTPRequestHandler):
    timeout = 1

    def do_GET(self):
        self.send_error(502)


def controlled(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.reload()
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    return page


def test_with_no_server_our_own_page_shows_and_comes_back_by_itself(new_server, table_of, phone_at):
    server = new_server()
    table = table_of(on=server)
    page = controlled(phone_at(table, 0, service_workers="allow"))
    server.kill()
    page.reload()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    check_access(page)
    # A proxy or a tunnel that has no page of ours answers with an error of its own.
    with HTTPServer(("127.0.0.1", server.port), _BadGateway) as proxy:
        Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        page.reload()
        proxy.shutdown()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    server.start()
    expect(page.locator(".viewer")).to_contain_text("Аня")


def test_it_stays_under_its_sub_path_and_keeps_no_old_build(server, table_of, phone_at, closing):
    table = table_of()
    relay = closing(Relay(server, prefix="/games"))
    page = controlled(phone_at(table, 0, site=relay.url, service_workers="allow"))
    scope = page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.scope)")
    assert scope == f"{relay.url}/"

    # An open page would notice the new build, and reload by itself.
    link = leave(page)
    old = server.http.get("/api/about").json()["build"]
    relay.rewriting = old.encode(), b"n" * len(old)
    page.goto(link)
    expect(page.locator("meta[name=build]")).to_have_attribute("content", "n" * len(old))
    reach(page, table.match["step"])
    assert page.evaluate("caches.keys()") == []
    assert relay.strays == []


def test_a_pages_own_requests_do_not_wait_for_it(table_of, phone_at):
    page = controlled(phone_at(table_of(), 0, service_workers="allow"))
    routes = page.evaluate(
        "performance.getEntriesByType('resource').map((file) => file.workerMatchedSourceType)"
    )
    assert set(routes) == {"network"}
