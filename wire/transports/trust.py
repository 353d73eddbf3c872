"""The certificates that a client trusts: one list, for gRPC and HTTP alike."""

from __future__ import annotations

import os
import re
import ssl
from pathlib import Path

from hansa.engine.errors import InputError

_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----")
# The names by which OpenSSL looks a certificate up in a folder.
_HASHED_NAMES = "[0-9a-f]" * 8 + ".[0-9]*"


def trusted_certificates(ca_file: str | os.PathLike[str] | None) -> str:
    """Those in a file, or else the system's, as PEM."""
    if ca_file is None:
        if not (pem := _system_certificates()):
            raise InputError("Python finds no certificates on this system: name a file of them")
        return pem
    pem = "\n".join(_certificates_in(Path(ca_file)))
    try:
        tls_context(pem)
    except (ssl.SSLError, ValueError):
        raise InputError(f"{os.fspath(ca_file)} is not a certificate in PEM form") from None
    return pem


def tls_context(trusted: str) -> ssl.SSLContext:
    """Checks a server as gRPC does. Python's default context is stricter about extensions."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(cadata=trusted)
    return context


def _system_certificates() -> str:
    # Python lists what it loads, Windows's store too, but not what OpenSSL finds only on demand.
    loaded = ssl.create_default_context().get_ca_certs(binary_form=True)
    found = [ssl.DER_cert_to_PEM_cert(der).strip() for der in loaded]
    places = ssl.get_default_verify_paths()
    files = [Path(places.cafile)] if places.cafile else []
    files += Path(places.capath).glob(_HASHED_NAMES) if places.capath else []
    found += [pem for file in files if os.access(file, os.R_OK) for pem in _certificates_in(file)]
    return "\n".join(dict.fromkeys(found))


def _certificates_in(file: Path) -> list[str]:
    return _CERTIFICATE.findall(file.read_text(encoding="latin-1"))
