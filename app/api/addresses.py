"""Where a request came from, and the address at which its sender's friends can find us."""

import re
from collections.abc import Iterable
from functools import partial
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.datastructures import Headers
from starlette.types import Scope

from app.settings import Settings

_HOST = re.compile(r"(?P<name>[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?P<port>:\d{1,5})?", re.ASCII)
_PREFIX = re.compile(r"(/[\w.~%-]{1,60}){0,8}/?", re.ASCII)
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "cni")


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    # Some proxies add the port.
    if bare := re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text):
        text = bare[1] or bare[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_local(host: str) -> bool:
    address = _parsed(host)
    return address.is_loopback or address.is_unspecified if address else host.lower() == "localhost"


def home_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of the machine's (interface, IPv4 address) pairs, the one most like the home network's."""
    ranked = []
    for name, text in interfaces:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            real = not name.lower().startswith(_VIRTUAL)
            ranked.append((real, address.is_private, text.startswith("192.168."), text))
    return max(ranked)[-1] if ranked else None


def lan_address(settings: Settings) -> str | None:
    """Where phones on the home network reach the server, if they can."""
    if not settings.home_network:
        return None
    host = settings.host
    listening = _parsed(host) if host else None
    if host and not (listening and listening.is_unspecified):
        return (
            None
            if _is_local(host)
            else f"[{listening}]"
            if isinstance(listening, IPv6Address)
            else host
        )
    return home_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


class Addresses:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def client(self, scope: Scope) -> str:
        """What limits count by: the first address that is no trusted proxy; for IPv6, its /64."""
        address = self._peer(scope)
        if self._is_trusted(address):
            hops = ",".join(Headers(scope=scope).getlist("x-forwarded-for")).split(",")
            while hops and self._is_trusted(address):
                address = _parsed(hops.pop()) or address
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def site(self, scope: Scope) -> str:
        """The site's URL, with no slash at its end."""
        if self._settings.public_url:
            return self._settings.public_url
        forwarded = partial(self._forwarded, scope)
        name, port = self._host(scope)
        if _is_local(name) and not (forwarded("host") or forwarded("proto")):
            # Looked up each time, since a laptop moves between networks.
            name = lan_address(self._settings) or name
        scheme = "https" if forwarded("proto").lower() in ("https", "wss") else "http"
        prefix = forwarded("prefix") if _PREFIX.fullmatch(forwarded("prefix")) else ""
        return f"{scheme}://{name}{port}{prefix.rstrip('/')}"

    def invitation(self, scope: Scope, room: str) -> str:
        return f"{self.site(scope)}/r/{room}"

    def hosts(self, scope: Scope) -> list[str]:
        """What may stand in the browser's address bar, in the form that a CSP can name."""
        public = urlsplit(self._settings.public_url or "").netloc
        hosts = dict.fromkeys(("".join(self._host(scope)), public))
        return [host for host in hosts if _HOST.fullmatch(host) and not {"[", "_"} & set(host)]

    def _host(self, scope: Scope) -> tuple[str, str]:
        for claimed in self._forwarded(scope, "host"), Headers(scope=scope).get("host", ""):
            if host := _HOST.fullmatch(claimed):
                return host["name"], host["port"] or ""
        return "localhost", f":{scope['server'][1]}"

    def _forwarded(self, scope: Scope, what: str) -> str:
        if not self._is_trusted(self._peer(scope)):
            return ""
        return Headers(scope=scope).get(f"x-forwarded-{what}", "").split(",")[0].strip()

    def _peer(self, scope: Scope) -> IPv4Address | IPv6Address | None:
        return _parsed(scope["client"][0]) if scope.get("client") else None

    def _is_trusted(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in net for net in self._settings.trusted_proxies)
