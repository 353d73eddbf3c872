"""What an operator may set, with the defaults and the checks."""

from __future__ import annotations

import ipaddress
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from hansa.engine.errors import InputError, quoted
from hansa.search import options
from hansa.search.native.host import available_cores
from hansa.wire.transports.transport import DEFAULT_PORT


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field but `token` is the flag of `hansa serve` with the same name."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    http_port: int | None = None

    token: str | None = field(default=None, repr=False)
    no_token: bool = False
    tls_cert: str | None = None
    tls_key: str | None = None
    allow_origin: tuple[str, ...] = ()
    allow_host: tuple[str, ...] = ()

    network: str | None = None
    cores: int = field(default_factory=available_cores)
    searches: int | None = None
    crowd: int | None = None
    queue: int | None = None
    memory_mb: int | None = None
    max_time: int = 600_000
    """In milliseconds, like `read_timeout` and `drain`."""
    max_simulations: int = 200_000_000
    max_message_kb: int = 1024
    read_timeout: int = 10_000

    drain: int = 500

    def __post_init__(self) -> None:
        for name, low, high in (
            ("port", 0, 65535),
            ("http_port", 0, 65535),
            ("cores", 1, 4096),
            ("searches", 1, 4096),
            ("crowd", 0, 100_000),
            ("queue", 0, 100_000),
            ("memory_mb", options.MIN_MEMORY_MB * self.all_searches, 2**24),
            ("max_time", 1, options.MAX_TIME_MS),
            ("max_simulations", 1, options.MAX_SIMULATIONS),
            ("max_message_kb", 16, 65536),
            ("read_timeout", 100, 3_600_000),
        ):
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                unit = " ms" if name in ("max_time", "read_timeout") else ""
                raise InputError(f"{_flag(name)} must be from {low} to {high}{unit}, not {value}")
        if self.web_port > 65535 or self.web_port == self.port != 0:
            raise InputError("HTTP needs a port of its own: name one with --http-port")
        if (self.tls_cert is None) != (self.tls_key is None):
            raise InputError("--tls-cert and --tls-key go together")
        if self.token is not None and self.no_token:
            raise InputError("there is a token, and --no-token says that there is none")
        if self.token is None and not self.no_token and not is_loopback(self.host):
            raise InputError(
                f"on {self.host} anyone who can reach this machine could use the service. "
                "Set a token with --token-file or HANSA_TOKEN, have --lan make one, "
                "or accept that with --no-token"
            )
        object.__setattr__(self, "allow_origin", tuple(map(_origin, self.allow_origin)))
        object.__setattr__(self, "allow_host", tuple(self.allow_host))

    @property
    def web_port(self) -> int:
        """The HTTP port: by default the next after gRPC's, or any free one if that is."""
        if self.http_port is not None:
            return self.http_port
        return self.port + 1 if self.port else 0

    @property
    def message_bytes(self) -> int:
        return self.max_message_kb * 1024

    @property
    def read_seconds(self) -> float:
        return self.read_timeout / 1000

    @property
    def lane_searches(self) -> int:
        return self.searches or 2 * self.cores

    @property
    def lane_crowd(self) -> int:
        """A part of a core now is worth more than a whole one after the deadline."""
        if self.crowd is not None:
            return self.crowd
        return 0 if self.searches else 14 * self.cores

    @property
    def review_searches(self) -> int:
        return max(1, self.lane_searches // 2)

    @property
    def all_searches(self) -> int:
        return 2 * self.lane_searches + self.review_searches

    @property
    def lane_queue(self) -> int:
        return 16 * self.cores if self.queue is None else self.queue


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _origin(text: str) -> str:
    """An origin as a browser sends it."""
    if text == "*":
        return text
    with suppress(ValueError):
        url = urlsplit(text.lower())
        if url.scheme in ("http", "https") and url.hostname and url.path in ("", "/"):
            usual_port = ":443" if url.scheme == "https" else ":80"
            return f"{url.scheme}://{url.netloc.removesuffix(usual_port)}"
    raise InputError(f"--allow-origin takes one such as https://example.org, not {quoted(text)}")
