"""From the switch in the menu to the notification on the screen.

No real push service is reached. The browser is handed a subscription to one on loopback, and what
that service decrypts is delivered to the real service worker through the DevTools protocol.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phones import HOME_WIFI, chromium
from tests.browser.seat_steps import notify_switch
from tests.support.push_service import PushService
from tests.support.server import eventually

_SUBSCRIBER = """(subscription) => {
    window.asked = 0;
    const {requestPermission} = Notification;
    Notification.requestPermission = () => (asked++, requestPermission());
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        window.serverKey = applicationServerKey;
        return {toJSON: () => subscription};
    };
}"""

_SHOWN = """async () => (await registration.getNotifications()).map(({title, body, data}) =>
    ({title, body, navigate: data}))"""

# Chromium forgets a notification if it is asked for the list while showing one, so this is polled.
_NOTE_SHOWING = """() => {
    self.showed = false;
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    registration.showNotification = (...what) => show(...what).then(() => (self.showed = true));
}"""

# Only a real tap may focus or open a window, so those two calls are recorded instead.
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((done) => {
        WindowClient.prototype.focus = function () { done(["focus", this.url]) };
        clients.openWindow = (url) => done(["open", url]);
        const tap = new NotificationEvent("notificationclick", {notification});
        dispatchEvent(Object.assign(tap, {waitUntil() {}}));
    });
}"""

# A notification also goes by itself in time, so the page's own calls are counted.
_COUNT_CLOSING = """
    window.closings = 0;
    const {close} = Notification.prototype;
    Notification.prototype.close = function () { closings++; close.call(this) };
"""

_REPLACE_SUBSCRIPTION = """(subscription) => new Promise((done) => {
    PushManager.prototype.subscribe = async () => ({toJSON: () => subscription});
    dispatchEvent(Object.assign(new ExtendableEvent("pushsubscriptionchange"), {waitUntil: done}));
})"""


@pytest.fixture(scope="module")
def browser():
    with chromium(full=True, frugal=True) as running:
        yield running


def deliver(page, origin, message):
    session = page.context.new_cdp_session(page)
    found = []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"])
    )
    session.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and found)
    to = {"origin": origin, "registrationId": found[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})


def test_my_turn_reaches_the_screen_and_a_tap_leads_to_the_room(
    new_server, table_of, phone_at, closing
):
    service = closing(PushService())
    server = new_server(push_origins=service.origin, public_url="https://elsewhere.test")
    table, subscriber = table_of(on=server), service.subscriber()
    table.seats[1].do("attend", looking=False)
    script = f"({_SUBSCRIBER})({json.dumps(subscriber.subscription)})"
    page = phone_at(table, 1, script=script, service_workers="allow", permissions=["notifications"])
    link = page.url
    switch = notify_switch(page)
    expect(switch).not_to_be_checked()
    assert page.evaluate("asked") == 0
    switch.tap()
    page.wait_for_function(f"() => localStorage['polyanka.push.{table.room}']")
    key = page.evaluate("serverKey")

    page.goto(server.url)
    table.move()
    subscriber.bodies(1)
    assert subscriber.signed_by == key
    (message,) = subscriber.messages
    assert message["notification"]["navigate"] == link
    (worker,) = page.context.service_workers

    def show():
        worker.evaluate(_NOTE_SHOWING)
        deliver(page, server.url, message)
        eventually(lambda: worker.evaluate("showed"))
        (shown,) = worker.evaluate(_SHOWN)
        assert shown.items() <= message["notification"].items()

    def wait_until_gone():
        eventually(lambda: not worker.evaluate(_SHOWN))

    show()
    assert worker.evaluate(_TAP) == ["open", link]
    wait_until_gone()

    # The browser replaces its subscription while the room is open nowhere.
    replacement = service.subscriber()
    worker.evaluate(_REPLACE_SUBSCRIPTION, replacement.subscription)
    table.do(0, "react", what="knock")
    assert "Knock" in replacement.bodies(1)[0]

    # The room is opened some other way; then the turn is played on another device.
    show()
    page.add_init_script(_COUNT_CLOSING)
    page.goto(link)
    page.wait_for_function("() => closings === 1")
    wait_until_gone()
    show()
    assert worker.evaluate(_TAP) == ["focus", link]
    wait_until_gone()
    show()
    while table.match["to_act"] == 1:
        table.move()
    page.wait_for_function("() => closings === 2")
    wait_until_gone()

    switch = notify_switch(page)
    expect(switch).to_be_checked()
    assert page.evaluate("asked") == 0
    switch.tap()
    page.wait_for_function(f"() => !localStorage['polyanka.push.{table.room}']")


def test_a_refused_permission_is_explained(table_of, phone_at):
    page = phone_at(table_of(), 0)
    page.evaluate("void (Notification.requestPermission = async () => 'denied')")
    switch = notify_switch(page)
    switch.tap()
    expect(page.get_by_text("Notifications are not allowed")).to_be_visible()
    expect(switch).not_to_be_checked()


def test_plain_http_is_offered_no_notifications(table_of, phone_at, server):
    switch = notify_switch(
        page := phone_at(table_of(), 0, site=f"http://{HOME_WIFI}:{server.port}")
    )
    expect(page.get_by_role("switch", name="Sounds")).to_be_visible()
    page.wait_for_load_state("networkidle")
    expect(switch).to_have_count(0)


def test_the_switch_keeps_its_place_until_the_server_says_that_it_sends_none(table_of, phone_at):
    page, asked = phone_at(table_of(), 0), []
    page.route("**/api/push", lambda route: asked.append(route))
    switch = notify_switch(page)
    eventually(lambda: switch.is_disabled() and asked)
    asked[0].fulfill(json={"key": None})
    expect(switch).to_have_count(0)
