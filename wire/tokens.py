"""Bearer tokens, as the service and its clients read them."""

from __future__ import annotations

import os
import re
from pathlib import Path

from hansa.engine.errors import InputError

_TOKEN = re.compile(r"[!-~]{1,4096}")


def read_token(path: str | os.PathLike[str]) -> str:
    """The token in a file, however an editor or a shell saved it."""
    data = Path(path).read_bytes()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return checked_token(data.decode(encoding, errors="replace"), os.fspath(path))


def checked_token(text: str, source: str = "the token") -> str:
    """A token without the space around it. An error never shows it."""
    token = text.strip()
    if not token:
        raise InputError(f"{source} is empty, and should hold a token")
    if not _TOKEN.fullmatch(token):
        raise InputError(f"{source} must be one word of printable ASCII, up to 4,096 characters")
    return token
