"""The examples and limits in docs/notation.md."""

import re
from pathlib import Path

from hansa.engine import headers, record_text, records, words
from hansa.engine.game import Game

PAGE = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")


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
        words.MAX_LINE,
        headers.MAX_HEADERS,
    ]
