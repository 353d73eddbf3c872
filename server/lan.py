"""The link that lets a phone at the table open the page."""

from __future__ import annotations

import io
from dataclasses import replace
from ipaddress import IPv4Address
from urllib.parse import quote

import ifaddr
import segno

from hansa.wire.transports.transport import Address

EVERY_INTERFACE = ("0.0.0.0", "::")

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def page_links(http: Address, token: str) -> list[str]:
    """The page's address on each network, the likeliest first.

    The token goes in the fragment, which a browser never sends, so that it reaches no log.
    """
    hosts = _own_addresses() if http.host in EVERY_INTERFACE else [http.host]
    return [f"{replace(http, host=host)}/#token={quote(token, safe='')}" for host in hosts]


def invitation(http: Address, token: str) -> str:
    """The links and a QR code, for a terminal."""
    links = page_links(http, token)
    lines = ["", "On a phone, scan the code or open the link:", *(f"  {to}" for to in links)]
    return "\n".join([*lines, "", qr_code(links[0])])


def qr_code(link: str) -> str:
    """A QR code, drawn in text."""
    drawing = io.StringIO()
    segno.make_qr(link, error="L").terminal(drawing, compact=True, border=2)
    return drawing.getvalue()


def _own_addresses() -> list[str]:
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback] or ["127.0.0.1"]
