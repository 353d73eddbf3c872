"""Addresses, tokens, and servers that misbehave."""

import socket
import threading
from contextlib import closing, contextmanager, suppress

import pytest

from hansa import InputError, ServiceError, v1
from hansa.wire.tokens import read_token
from hansa.wire.transports.transport import open_transport, parse_address
from tests.processes import free_port

JSON_REPLY = b"HTTP/1.0 200 OK\r\nContent-Type: application/json\r\n\r\n"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("localhost:6000", "grpc://localhost:6000"),
        (" localhost ", "grpc://localhost:50051"),
        ("[::1]:6000", "grpc://[::1]:6000"),
        ("GRPCS://localhost", "grpcs://localhost:443"),
        ("http://127.0.0.1:50052/", "http://127.0.0.1:50052"),
        ("https://localhost/hansa/", "https://localhost:443/hansa"),
    ],
)
def test_an_address_is_read(text, address):
    assert str(parse_address(text)) == address


@pytest.mark.parametrize("text", ["", ":6000", "ftp://a:6000", "localhost:99999", "a:1/b", "[:"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(InputError, match="is not an address"):
        parse_address(text)


def test_a_password_in_an_address_is_refused_and_not_shown():
    with pytest.raises(InputError) as raised:
        parse_address("http://ann:sesame@localhost")
    assert "sesame" not in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_token_file_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "token").write_bytes("sesame\r\n".encode(encoding))
    assert read_token(path) == "sesame"


@pytest.mark.parametrize("text", ["", "open sesame", "sesame\nsesame", "sésame"])
def test_a_bad_token_is_refused_and_not_shown(tmp_path, text):
    (path := tmp_path / "token").write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as raised:
        read_token(path)
    assert "same" not in str(raised.value).replace(str(path), "")


@pytest.mark.parametrize("scheme", ["grpc", "http"])
def test_nobody_listening_is_unavailable(scheme):
    with closing(open_transport(f"{scheme}://127.0.0.1:{free_port()}")) as transport:
        with pytest.raises(ServiceError, match="UNAVAILABLE: no answer from"):
            transport.connect(10)
        with pytest.raises(ServiceError, match="UNAVAILABLE: no answer from"):
            transport.call("GetInfo", v1.GetInfoRequest(), timeout=10)


@contextmanager
def http_server(reply):
    """Answers one request with `reply(connection)`."""

    def serve():
        with suppress(OSError), listener.accept()[0] as connection:
            request = b""
            while not request.endswith(b"{}"):
                request += connection.recv(65536)
            reply(connection)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        with closing(open_transport(f"http://127.0.0.1:{listener.getsockname()[1]}")) as transport:
            yield lambda timeout: transport.call("GetInfo", v1.GetInfoRequest(), timeout=timeout)


def drip(connection):
    connection.sendall(JSON_REPLY)
    while not threading.Event().wait(0.02):
        connection.sendall(b" ")


def flood(connection):
    connection.sendall(JSON_REPLY)
    while True:
        connection.sendall(b" " * 2**20)


def test_a_plain_reply_is_read_whatever_it_adds_and_whatever_proxy_is_set(monkeypatch):
    for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    with http_server(lambda to: to.sendall(JSON_REPLY + b'{"version": "1", "more": 2}')) as call:
        assert call(30).version == "1"


@pytest.mark.parametrize(
    ("reply", "timeout", "statuses"),
    [
        (drip, 0.3, {"DEADLINE_EXCEEDED"}),
        (flood, 60, {"RESOURCE_EXHAUSTED"}),
        (lambda to: to.sendall(b"hello"), 30, {"UNAVAILABLE"}),
        (lambda to: to.sendall(JSON_REPLY + b"{"), 30, {"INTERNAL"}),
        (lambda to: to.sendall(b"HTTP/1.0 302 Found\r\nLocation: /\r\n\r\n"), 30, {"UNKNOWN"}),
    ],
)
def test_a_bad_reply_ends_the_call(reply, timeout, statuses):
    with http_server(reply) as call, pytest.raises(ServiceError) as raised:
        call(timeout)
    assert raised.value.status in statuses
