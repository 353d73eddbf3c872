"""The examples and limits in docs/notation.md."""

import re

from hansa.engine.game import Game
from hansa.engine.text import free_headers, record_text, records, tokeniser
from tests.processes import ROOT

PAGE = (ROOT / "docs" / "notation.md").read_text(encoding="utf-8")


def test_every_example_record_is_read():
    examples = re.findall(r"```hansa\n(.*?)```", PAGE, re.DOTALL)
    assert [Game.from_record(example).to_move for example in examples] == [2, 2, 2]


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\d[\d,]*", PAGE.partition("## Limits")[2])
    assert [int(number.replace(",", "")) for number in stated] == [
        records.MAX_STEPS,
        records.MAX_CORRECTIONS,
        records.MAX_POSITION_LINES,
        record_text.MAX_CHARACTERS,
        record_text.MAX_LINES,
        tokeniser.MAX_LINE,
        free_headers.MAX_HEADERS,
    ]
