"""The `--language` flag, which `HANSA_LANGUAGE` gives a default."""

from __future__ import annotations

import argparse
import os

from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE, languages


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        default=os.environ.get("HANSA_LANGUAGE") or DEFAULT_LANGUAGE,
        metavar="TAG",
        help=f"{', '.join(languages())} (default: $HANSA_LANGUAGE, or {DEFAULT_LANGUAGE})",
    )
