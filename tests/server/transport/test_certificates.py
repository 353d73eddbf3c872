"""Certificates as `openssl req -x509` makes them, on both ports."""

import subprocess

import pytest

import hansa
from hansa.server.transport.certificates import check_certificate
from tests.processes import needs
from tests.server.probes import capped_server


def self_signed(folder, key, *more):
    folder.mkdir(exist_ok=True)
    files = folder / "cert.pem", folder / "key.pem"
    kind = ["ec", "-pkeyopt", f"ec_paramgen_curve:{key}"] if key[0] in "Ps" else [key]
    command = [needs("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=localhost", *more]
    command += ["-newkey", *kind, "-out", files[0], "-keyout", files[1]]
    subprocess.run(command, check=True, capture_output=True)
    return files


@pytest.fixture(scope="module", params=["rsa:2048", "P-384"])
def secure(tmp_path_factory, request):
    """A server's certificate and its two addresses. The RSA one names its host only as subject."""
    folder = tmp_path_factory.mktemp("server")
    more = ("-addext", "subjectAltName=DNS:localhost") if request.param == "P-384" else ()
    cert, key = self_signed(folder, request.param, *more)
    with capped_server(folder, "--tls-cert", cert, "--tls-key", key) as server:
        both = {"grpc": server.grpc, "http": server.http}
        yield cert, {name: url.replace("127.0.0.1", "localhost") for name, url in both.items()}


def answers(address, **options):
    with hansa.Client(address, retries=0, **options) as client:
        try:
            return client.info().version == hansa.__version__
        except hansa.ServiceError as error:
            assert error.status == "UNAVAILABLE"
            return False


def test_a_self_signed_certificate_is_trusted_once_it_is_named(secure, protocol):
    cert, addresses = secure
    assert answers(addresses[protocol], ca_file=cert)
    assert not answers(addresses[protocol].replace("localhost", "127.0.0.1"), ca_file=cert)


def test_the_systems_certificates_are_trusted(secure, protocol, monkeypatch, tmp_path):
    cert, addresses = secure
    stranger, _ = self_signed(tmp_path / "stranger", "P-256")
    monkeypatch.setenv("SSL_CERT_FILE", str(stranger))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert not answers(addresses[protocol])
    monkeypatch.setenv("SSL_CERT_FILE", str(cert))
    assert answers(addresses[protocol])
    assert not answers(addresses[protocol], ca_file=stranger)


def test_so_are_those_in_the_systems_folder(secure, protocol, monkeypatch, tmp_path):
    cert, addresses = secure
    (tmp_path / "cert.pem").write_bytes(cert.read_bytes())
    subprocess.run([needs("openssl"), "rehash", tmp_path], check=True)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert answers(addresses[protocol])


@pytest.mark.parametrize(
    "text", ["", "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----"]
)
def test_a_file_with_no_certificate_is_named(tmp_path, text):
    (file := tmp_path / "ca.pem").write_text(text, encoding="ascii")
    with pytest.raises(hansa.InputError, match="ca.pem is not a certificate"):
        hansa.Client("localhost:1", ca_file=file)


@pytest.mark.parametrize("key", ["ed448", "P-521", "secp256k1", "rsa-pss"])
def test_a_key_that_grpc_cannot_use_is_refused(tmp_path, key):
    with pytest.raises(hansa.InputError, match="gRPC cannot use .* RSA, P-256, P-384"):
        check_certificate(*self_signed(tmp_path, key))


def test_such_a_key_stops_the_server_from_starting(tmp_path, run_hansa):
    cert, key = self_signed(tmp_path, "ed25519")
    done = run_hansa("serve", "--port", 0, "--tls-cert", cert, "--tls-key", key)
    assert (done.returncode, done.stdout) == (1, "")
    assert "gRPC cannot use" in done.stderr
