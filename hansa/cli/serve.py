"""`hansa serve`: every flag can also be set in the environment, as `HANSA_` and its name."""

from __future__ import annotations

import argparse
import logging
import os
import secrets
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from hansa import __version__
from hansa.cli.common import duration_ms
from hansa.engine.errors import InputError, quoted
from hansa.engine.maps.spelling import nearest
from hansa.server import lan
from hansa.server.logs import LEVELS, log, start_logging
from hansa.server.settings import Settings
from hansa.wire.tokens import checked_token, read_token
from hansa.wire.transports.transport import Address

_PREFIX = "HANSA_"
_OTHER_VARIABLES = {
    "HANSA_TOKEN",
    "HANSA_KERNEL",
    "HANSA_CHECKED",
    "HANSA_NO_SKIPS",
    "HANSA_LANGUAGE",
}
_SWITCH_VALUES = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)

_NUMBER = {"type": int, "metavar": "N"}
_TIME = {"type": duration_ms, "metavar": "TIME"}
_FILE = {"metavar": "FILE"}
_SWITCH = {"action": "store_true", "default": None}
_LIST = {"action": "append"}

_FLAGS: dict[str, dict[str, tuple[dict[str, Any], str]]] = {
    "listening": {
        "host": ({}, "the address to listen on (default: 127.0.0.1)"),
        "port": (_NUMBER, "for gRPC, or 0 for any free port (default: 50051)"),
        "http_port": (_NUMBER, "for JSON over HTTP and the page (default: the next port)"),
        "lan": (_SWITCH, "serve the local network: make a token, print a link and a QR code"),
    },
    "access": {
        "token_file": (_FILE, "holds the bearer token that callers need (or set HANSA_TOKEN)"),
        "no_token": (_SWITCH, "listen beyond loopback with no token"),
        "tls_cert": (_FILE, "a PEM certificate, to use TLS on both ports"),
        "tls_key": (_FILE, "its private key"),
        "allow_origin": (_LIST | {"metavar": "ORIGIN"}, "a web page's origin that may call"),
        "allow_host": (_LIST | {"metavar": "NAME"}, "another name that this server goes by"),
    },
    "load and limits": {
        "cores": (_NUMBER, "how many cores the searches share (default: all that it may use)"),
        "searches": (_NUMBER, "in each lane, with full memory (default: 2 for each core)"),
        "crowd": (_NUMBER, "more that run beside them (default: 14 a core, or 0 with --searches)"),
        "queue": (_NUMBER, "searches that may wait in each lane (default: 16 for each core)"),
        "memory_mb": (_NUMBER, "for all searches together (default: at most half of the memory)"),
        "max_time": (_TIME, "the longest search (default: 10m)"),
        "max_simulations": (_NUMBER, "the largest budget (default: 200000000)"),
        "max_message_kb": (_NUMBER, "the largest request (default: 1024)"),
        "read_timeout": (_TIME, "for a request's headers, and again for its body (default: 10s)"),
    },
    "operation": {
        "network": (_FILE, "a network in place of the shipped one"),
        "drain": (_TIME, "how long to go on answering after SIGTERM (default: 500ms)"),
        "log_level": ({"type": str.lower, "choices": LEVELS}, "info, the default, logs each call"),
    },
}
_KINDS = {name: kind for group in _FLAGS.values() for name, (kind, _) in group.items()}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Each flag can be set in the environment too: --http-port as HANSA_HTTP_PORT."
    for title, flags in _FLAGS.items():
        group = parser.add_argument_group(title)
        for name, (kind, summary) in flags.items():
            group.add_argument("--" + name.replace("_", "-"), help=summary, **kind)


def run(args: argparse.Namespace) -> int:
    chosen = _from_environment(os.environ)
    chosen |= {name: value for name, value in vars(args).items() if value is not None}
    settings = _settings(chosen, token_is_flag=args.token_file is not None)
    start_logging(chosen.get("log_level", "info"))
    for variable in _unknown_variables(os.environ):
        log(logging.WARNING, "unknown setting", name=variable)
    from hansa.server.running import serve

    serve(settings, lambda grpc, http: _announce(grpc, http, settings, chosen.get("lan", False)))
    return 0


def _settings(chosen: dict[str, Any], *, token_is_flag: bool) -> Settings:
    token = None
    if "token_file" in chosen:
        if "HANSA_TOKEN" in os.environ and not token_is_flag:
            raise InputError("set HANSA_TOKEN or HANSA_TOKEN_FILE, not both")
        token = read_token(chosen["token_file"])
    elif "HANSA_TOKEN" in os.environ:
        token = checked_token(os.environ["HANSA_TOKEN"], "HANSA_TOKEN")
    values = {field.name: chosen[field.name] for field in fields(Settings) if field.name in chosen}
    if chosen.get("lan"):
        if chosen.get("no_token"):
            raise InputError("--lan always uses a token. For none, use --host with --no-token")
        values.setdefault("host", lan.EVERY_INTERFACE[0])
        token = token or secrets.token_urlsafe(16)
    return Settings(token=token, **values)


def _from_environment(environment: Mapping[str, str]) -> dict[str, Any]:
    variables = {_PREFIX + name.upper(): name for name in _KINDS}
    for variable in _unknown_variables(environment):
        names = [known.removeprefix(_PREFIX) for known in (*variables, "HANSA_TOKEN")]
        if near := nearest(variable.removeprefix(_PREFIX), names, cutoff=0.75):
            message = f"{quoted(variable)} in the environment is not a setting"
            raise InputError(message, suggestions=[_PREFIX + near[0]])
    return {
        name: _read_variable(variable, environment[variable].strip(), _KINDS[name])
        for variable, name in variables.items()
        if environment.get(variable, "").strip()
    }


def _unknown_variables(environment: Mapping[str, str]) -> list[str]:
    known = {_PREFIX + name.upper() for name in _KINDS} | _OTHER_VARIABLES
    return sorted(name for name in environment if name.startswith(_PREFIX) and name not in known)


def _read_variable(variable: str, text: str, kind: dict[str, Any]) -> Any:
    if kind.get("action") == "append":
        return text.replace(",", " ").split()
    choices = (
        _SWITCH_VALUES if kind is _SWITCH else {name: name for name in kind.get("choices", ())}
    )
    try:
        return choices[text.lower()] if choices else kind.get("type", str)(text)
    except (KeyError, ValueError, argparse.ArgumentTypeError):
        wanted = "a time such as 2s" if kind is _TIME else " or ".join(choices) or "a whole number"
        raise InputError(f"{variable} must be {wanted}, not {quoted(text)}") from None


def _announce(grpc: Address, http: Address, settings: Settings, on_lan: bool) -> None:
    local = replace(http, host="127.0.0.1") if http.host in lan.EVERY_INTERFACE else http
    lines = [
        f"hansa {__version__} is serving. Ctrl-C stops it.",
        f"  gRPC           {grpc if grpc.tls else grpc.authority}",
        f"  page and JSON  {local}/",
    ]
    if on_lan and settings.token:
        lines.append(lan.invitation(http, settings.token))
    print("\n".join(lines), flush=True)
