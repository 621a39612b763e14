"""The system's Firefox and WebKitGTK, driven by the few WebDriver commands that a match needs.

Playwright drives only builds of its own. Selenium would need geckodriver, which Debian does not
ship, and Mozilla's Python client pins a psutil that the rest of the tests cannot use.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.support.server import PATIENCE, eventually, free_port

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_TOO_SOON = ("stale element reference", "element click intercepted", "element not interactable")

# Marionette's name for each command, and its route in WebDriver.
_ROUTES = {
    "Navigate": "url",
    "SetWindowRect": "window/rect",
    "ExecuteScript": "execute/sync",
    "FindElements": "elements",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class Refused(Exception):
    """WebDriver's error code, and its message."""


class Engine:
    def __init__(self, send):
        self._send = send
        # Upright, and about as narrow as a desktop browser's window can be made.
        send("SetWindowRect", width=500, height=800)

    def open(self, url):
        self._send("Navigate", url=url)

    def run(self, script, *arguments):
        """Runs a function's body in the page, and returns its value."""
        return self._send("ExecuteScript", script=script, args=arguments)

    def find(self, selector):
        found = self._send("FindElements", using="css selector", value=selector)
        return found[0][_ELEMENT] if found else None

    def fill(self, selector, text):
        self._send("ElementSendKeys", id=eventually(lambda: self.find(selector)), text=text)

    def click(self, selector):
        """Does nothing if the target is not there, has just gone, or is still moving into view."""
        try:
            if target := self.find(selector):
                self._send("ElementClick", id=target)
        except Refused as refusal:
            if refusal.args[0] not in _TOO_SOON:
                raise


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"the browser tests need {names[0]} on PATH"
    return found


@contextmanager
def _running(*command, **options):
    """In a group of its own, so that the browser's helper processes end with it."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _connection(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), 2 * PATIENCE)

    return eventually(attempt, 2 * PATIENCE)


@contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote"]
    with (
        _running(*command, "--profile", folder, env=os.environ | {"HOME": str(folder)}),
        _connection(port) as line,
        line.makefile("rb") as answers,
    ):
        # A Marionette message is its length, a colon, and JSON.
        def receive():
            length = b""
            while (digit := answers.read(1)) not in (b":", b""):
                length += digit
            return json.loads(answers.read(int(length)))

        def send(name, **fields):
            message = json.dumps([0, 0, f"WebDriver:{name}", fields])
            line.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            if error:
                raise Refused(error["error"], error["message"])
            return result.get("value") if isinstance(result, dict) else result

        receive()
        send("NewSession")
        yield Engine(send)


@contextmanager
def _screen():
    """Xvfb prints the number of a free display once it is ready."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with _running(*command, stdout=subprocess.PIPE, text=True) as screen:
        yield {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}


@contextmanager
def webkit(folder):
    port = free_port()
    command = [_program("WebKitWebDriver"), f"--port={port}"]
    settings = {"HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (
        _screen() as screen,
        _running(*command, env=os.environ | screen | settings),
        httpx.Client(timeout=2 * PATIENCE, trust_env=False) as driver,
    ):

        def post(route, fields):
            answer = driver.post(f"http://127.0.0.1:{port}/{route}", json=fields)
            value = answer.json()["value"]
            if answer.is_error:
                raise Refused(value["error"], value["message"])
            return value

        def send(name, **fields):
            return post(f"session/{session}/{_ROUTES[name].format_map(fields)}", fields)

        _connection(port).close()
        session = post("session", {"capabilities": {}})["sessionId"]
        yield Engine(send)
