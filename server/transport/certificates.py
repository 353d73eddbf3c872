"""The check, at the start, that both ports can use the certificate."""

from __future__ import annotations

import base64
import re
import ssl
from pathlib import Path

from hansa.engine.errors import InputError

# The object identifiers, in DER, of the keys that gRPC clients accept. In a certificate these
# stand only beside its own key: its signature has other ones.
_KEYS = {
    "RSA": bytes.fromhex("06092a864886f70d010101"),
    "P-256": bytes.fromhex("06082a8648ce3d030107"),
    "P-384": bytes.fromhex("06052b81040022"),
}
_FIRST_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----(.+?)-----END", re.DOTALL)


def check_certificate(certificate: str, key: str) -> None:
    """With any other key, a server would start and look healthy, and no gRPC call would work."""
    pem, _ = (Path(name).read_bytes() for name in (certificate, key))  # Names a missing file.
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
        first = _FIRST_CERTIFICATE.search(pem)
    except ssl.SSLError:
        first = None
    if first is None:
        raise InputError(
            f"{certificate} and {key} are not a PEM certificate and its unencrypted key"
        )
    der = base64.b64decode(first[1])
    if not any(identifier in der for identifier in _KEYS.values()):
        raise InputError(
            f"gRPC cannot use the kind of key that the certificate {certificate} has. "
            f"Make one with a key of one of these kinds: {', '.join(_KEYS)}"
        )
