"""`hansa play`: the service on free ports, with its page in the browser."""

from __future__ import annotations

import argparse
import secrets
import threading
import webbrowser
from dataclasses import replace

from hansa.server import lan
from hansa.server.logs import start_logging
from hansa.server.settings import Settings
from hansa.wire.transports.transport import Address

# A browser keeps a game by the page's address, so the same port is tried first each time.
_USUAL_PORTS = range(50053, 50060)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "`hansa serve` has every other setting."
    parser.add_argument(
        "--lan", action="store_true", help="let a phone on this network play too, by a QR code"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--network", metavar="FILE", help="a network in place of the shipped one")


def run(args: argparse.Namespace) -> int:
    start_logging("warning")
    from hansa.server.running import serve

    settings = Settings(port=0, network=args.network)
    if args.lan:
        settings = replace(settings, host=lan.EVERY_INTERFACE[0], token=secrets.token_urlsafe(16))

    def on_ready(_grpc: Address, http: Address) -> None:
        local = replace(http, host="127.0.0.1")
        link = lan.page_links(local, settings.token)[0] if settings.token else f"{local}/"
        print(f"Play at {link}\nLeave this running while you play. Ctrl-C stops it.", flush=True)
        if settings.token:
            print(lan.invitation(http, settings.token), flush=True)
        if not args.no_browser:
            # Some browsers return only once they are closed.
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    serve(settings, on_ready, http_ports=_USUAL_PORTS)
    return 0
