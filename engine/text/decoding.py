"""From the bytes that an editor saved to text. Every file that people type is read here."""

from __future__ import annotations

import re

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "big5", "gb18030"),
)
# These say nothing of the encoding, and a whole game of them would outvote one line of names.
_ASCII_LINES = re.compile(rb"(?m)^[\t\r -~]*\n")


def decode_text(data: bytes) -> str:
    """The text of a file in any of the encodings that docs/notation.md lists."""
    import chardet  # only files need it

    guess = chardet.detect(_ASCII_LINES.sub(b"", data), include_encodings=_ENCODINGS)
    return data.decode(guess["encoding"] or "utf-8", "replace")
