import pytest

from app.api import addresses
from app.api.addresses import Addresses, home_address
from app.settings import Settings

PROXY = {
    "host": "127.0.0.1:8000",
    "x-forwarded-for": "198.51.100.9, 203.0.113.7",
    "x-forwarded-proto": "https",
    "x-forwarded-host": "example.org:8443",
    "x-forwarded-prefix": "/games/",
}


def scope(peer, headers):
    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"client": (peer, 1), "server": ("127.0.0.1", 8000), "headers": raw}


@pytest.fixture(autouse=True)
def _on_a_home_network(monkeypatch):
    monkeypatch.setattr(addresses, "home_address", lambda _: "192.168.1.20")


@pytest.mark.parametrize(
    ("settings", "peer", "headers", "site"),
    [
        ({}, "192.168.1.5", {"host": "laptop.local:8000"}, "http://laptop.local:8000"),
        ({}, "::1", {"host": "localhost:8000"}, "http://192.168.1.20:8000"),
        ({}, "::1", {"host": "[::1]:8000"}, "http://192.168.1.20:8000"),
        ({"host": "127.0.0.1"}, "127.0.0.1", {"host": "localhost:8000"}, "http://localhost:8000"),
        ({"home_network": "off"}, "::1", {"host": "localhost:8000"}, "http://localhost:8000"),
        ({}, "::ffff:127.0.0.1", PROXY, "https://example.org:8443/games"),
        ({}, "203.0.113.7", PROXY | {"host": "a.example"}, "http://a.example"),
        ({"host": "::1"}, "::1", {"host": '"><script>'}, "http://localhost:8000"),
        ({}, "::1", PROXY | {"x-forwarded-prefix": '/"><b>'}, "https://example.org:8443"),
        ({"public_url": " HTTPS://a.example/x/ "}, "::1", PROXY, "https://a.example/x"),
    ],
)
def test_the_address_in_an_invitation(settings, peer, headers, site):
    assert Addresses(Settings(**settings)).site(scope(peer, headers)) == site


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "client"),
    [
        ("127.0.0.1", "127.0.0.1", PROXY["x-forwarded-for"], "203.0.113.7"),
        ("127.0.0.1, 203.0.113.0/24", "127.0.0.1", PROXY["x-forwarded-for"], "198.51.100.9"),
        ("127.0.0.1", "192.0.2.1", PROXY["x-forwarded-for"], "192.0.2.1"),
        ("none", "127.0.0.1", "203.0.113.7", "127.0.0.1"),
        ("127.0.0.1", "127.0.0.1", "203.0.113.7:5555", "203.0.113.7"),
        ("127.0.0.1", "127.0.0.1", "nonsense", "127.0.0.1"),
        ("127.0.0.1", "2001:db8::1:2", "", "2001:db8::/64"),
    ],
)
def test_only_trusted_proxies_are_believed(trusted, peer, forwarded, client):
    known = Addresses(Settings(trusted_proxies=trusted))
    assert known.client(scope(peer, {"x-forwarded-for": forwarded})) == client


def test_the_home_network_is_preferred_to_bridges_and_tunnels():
    machine = [("lo", "127.0.0.1"), ("eth1", "169.254.3.3"), ("docker0", "172.17.0.1")]
    assert home_address(machine[:2]) is None
    assert (
        home_address([*machine, ("wlan0", "10.0.0.4"), ("virbr0", "192.168.122.1")]) == "10.0.0.4"
    )
