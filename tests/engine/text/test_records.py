import unicodedata

import pytest

from hansa.engine.errors import IllegalStepError, NotationError, RecordError
from hansa.engine.game import Game
from hansa.engine.text.record_text import MAX_CHARACTERS
from hansa.engine.text.records import MAX_CORRECTIONS, MAX_STEPS
from tests.engine.support import HEADER, refusal

RECORD = f"""{HEADER}
place m Göttingen-Quedlinburg
place t Göttingen-Quedlinburg
end
displace p1:t Göttingen-Quedlinburg with t pay 1t
drop t Halle-Quedlinburg
add t Halle-Quedlinburg
income 3t
"""


def numbered(form):
    return "".join(f"{form.format(n)}{line}\n" for n, line in enumerate(RECORD.splitlines(), 1))


SAME_RECORD = {
    "capitals": RECORD.upper(),
    "crlf": RECORD.replace("\n", "\r\n"),
    "cr": RECORD.replace("\n", "\r"),
    "one line": RECORD.replace("\n", "; "),
    "comments": RECORD.replace("\n", "  # a; b: c\n"),
    "tabs": RECORD.replace(" ", "\t"),
    "wide gaps": RECORD.replace(" ", "   ").replace(":", " : ").replace("\n", " \n  "),
    "non-breaking spaces": RECORD.replace(" ", "\N{NO-BREAK SPACE}"),
    "full-width marks": RECORD.replace(" ", "\u3000").replace(":", "\uff1a"),
    "full-width letters": "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in RECORD),
    "invisible marks": RECORD.replace("place", "\u200bpla\u00adce"),
    "en dash": RECORD.replace("-", "\N{EN DASH}"),
    "decomposed": unicodedata.normalize("NFD", RECORD),
    "no accent": RECORD.replace("ö", "o"),
    "oe": RECORD.replace("ö", "oe"),
    "other order": RECORD.replace("Halle-Quedlinburg", "Quedlinburg - Halle"),
    "shapes in words": RECORD.replace(" m ", " disc ").replace(" t ", " trader "),
    "sets in words": RECORD.replace("3t", "3 cubes").replace("pay 1t", "pay t"),
    "own piece named": RECORD.replace("drop t", "drop p1:t"),
    "seats in front": RECORD.replace("\nplace", "\np1: place").replace("income", "P2 income"),
    "numbers with stops": numbered("{}. "),
    "numbers with brackets": numbered("{}) "),
    "numbers with tabs": numbered("{}\t"),
    "bullets": numbered("- "),
    "header without colons": RECORD.replace("rules:", "rules").replace("players:", "players ="),
    "default rules": RECORD.replace("rules: classic", "board: base\nformat: 1"),
    "bom as text": "\ufeff" + RECORD,
    **{
        encoding: RECORD.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.mark.parametrize("variant", SAME_RECORD)
def test_a_record_reads_as_people_write_it(variant):
    assert Game.from_record(SAME_RECORD[variant]).record() == RECORD


@pytest.mark.parametrize(
    ("typed", "route"),
    [
        ("Köln-Warburg", "Coellen-Warburg"),
        ("warburg-cologne", "Coellen-Warburg"),
        ("Arnhem-Muenster", "Arnheim-Münster"),
        ("Braunschweig-Minden", "Brunswick-Minden"),
        ("Brunswiek-Minden", "Brunswick-Minden"),
        ("Stendal-Bruinswiek", "Brunswick-Stendal"),
    ],
)
def test_cities_have_other_names(typed, route):
    assert list(Game.from_record(f"{HEADER}place cube {typed}").position.routes) == [route]


@pytest.mark.parametrize(
    "title",
    [
        "Friday night",
        "End of season, table 3",
        "Lübeck open: the final",
        "Game 12 (Friday): Ann v Bo",
        "Round 2",
        "Rules of the house",
        "Place your bets",
    ],
)
def test_a_title_above_the_header_is_kept(title):
    game = Game.from_record(f"{title}\n=======\n\n{RECORD}")
    assert game.headers == {"title": title}
    assert Game.from_record(game.record()).headers == game.headers
    assert len(game.history.entries) == 7


def test_other_headers_are_kept_even_after_the_steps():
    kept = {
        "date": "2024-01-05 19:30",
        "name": "game-7",
        "place": "Hamburg",
        "city": "Bremen",
        "round": "3",
        "table": "2",
        "time control": "5+3; no pauses",
        "player 1": "Ann",
        "p2": "Bo",
        "played": "at home",
        "winner": "p1",
    }
    lines = "".join(f"{key.title()}: {value}\n" for key, value in kept.items())
    game = Game.from_record(f"{HEADER}{lines}end\nresult: p1 wins")
    assert game.headers == {**kept, "result": "p1 wins"}
    assert Game.from_record(game.record()).headers == game.headers


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("rule: bigbox", "rules"),
        ("Palyers: 4", "players"),
        ("player 4", "players"),
        ("tavern: swap extra remove3", "taverns"),
        ("hause: keys-score", "house"),
        ("housse rules: keys-score", "house"),
        ("edition: bigbox", "rules"),
        ("borad: east", "board"),
        ("nmaes: Ann, Bo, Cy", "names"),
        ("house: key-scor", "keys-score"),
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_a_misspelt_header_gets_the_right_name(line, meant, first):
    error = refusal(Game.from_record, f"{line}\n{HEADER}" if first else f"{HEADER}{line}\n")
    assert isinstance(error, RecordError)
    assert (error.problems[0].line, error.problems[0].suggestions) == (1 if first else 4, (meant,))


@pytest.mark.parametrize(
    "line",
    [
        "rout Bremen-Minden p1:t",
        "rout: Bremen-Minden p1:t",
        "Bremen-Minden: p1:t",
        "cty: Minden p1",
        "citty Minden p1:t",
        "city: Mindn p1",
        "Minden: p1 p2",
        "p1: supply 3t",
        "saet p1: prestige 3",
        "Anne: place t Bremen-Minden",
        "displase p1:t Bremen-Minden with t pay 1t",
    ],
)
@pytest.mark.parametrize("header", [HEADER, "rules: classic\nplayers: 3\n\n", HEADER + "end; "])
def test_a_misspelt_line_cannot_pass_for_a_header(header, line):
    assert refusal(Game.from_record, header + line).problems[0].line == 4


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        ("", None, "empty"),
        ("Dear diary", 1, "starts with a header"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", None, "not text"),
        (HEADER.encode() + b"\0end", None, "not text"),
        (None, None, "text or bytes"),
        ("rules: classic\ntaverns: swap extra remove3", 1, "number of players"),
        ("players: 3\n\nend", 3, "taverns"),
        ("players: 6", 1, "2 to 5 players"),
        ("players: many", 1, "a number"),
        ("rules: bigbox\nplayers: 2", 2, "3 to 5 players"),
        ("rules: deluxe\nplayers: 3", 1, "classic, bigbox"),
        ("players: 3\ntaverns: swap swap extra", 2, "extra, swap, remove3"),
        ("rules: bigbox\nplayers: 3\ntaverns: swap extra remove3", 3, "move3"),
        (HEADER + "board: atlantis", 4, "base, britannia, east"),
        (HEADER + "format: 2", 4, "upgrade"),
        (HEADER + "players: 4", 4, "line 2"),
        (HEADER + "end\nhouse: keys-score", 5, "belongs in the header"),
        ("house: keys-score\nend\n" + HEADER, 1, "players"),
        (HEADER + "p2: end", 4, "p1 is to move"),
    ],
)
def test_a_bad_record_names_its_line_and_cause(record, line, cause):
    error = refusal(Game.from_record, record)
    assert isinstance(error, RecordError)
    assert error.problems[0].line == line
    assert cause in str(error)


@pytest.mark.parametrize(
    ("step", "cause", "nearest"),
    [
        ("plase t Bremen-Minden", 'Did you mean "place"', "place t Bremen-Minden"),
        ("place t Bremn-Minden", 'Did you mean "Bremen"', "place t Bremen-Minden"),
        ("place t Emden-Stade", "no route Emden-Stade on side 2-3", "place t Hamburg-Stade"),
        ("place Bremen-Minden", "(t or m)", "place t Bremen-Minden"),
        ("income -3t", "a set of pieces", "income 3t"),
        ("income 3t end", '";"', "income 3t"),
        ("income 99t", "only 26", "income 3t"),
        ("displace p4:t Bremen-Minden with t pay 1t", "p1 to p3", "place t Bremen-Minden"),
        ("displace p2:m Bremen-Minden with t pay 1t", "2 pieces", "place m Bremen-Minden"),
        ("claim Bremen-Minden office Halle", "not an end", "place t Bremen-Minden"),
    ],
)
def test_an_unreadable_step_gets_its_line_cause_and_nearest_steps(step, cause, nearest):
    error = refusal(Game.from_record, f"{HEADER}\n# p1\n{step}")
    assert isinstance(error, NotationError)
    assert str(error).startswith(f'line 6: "{step}" is not a step')
    assert cause in str(error)
    assert nearest in error.problems[0].suggestions


def test_an_illegal_step_is_a_different_error():
    error = refusal(Game.from_record, RECORD + "end; end; income 2t")
    assert isinstance(error, IllegalStepError)
    assert str(error).startswith(
        'line 12: "income 2t" is illegal: with bank 3 and this stock, '
        "p1's income is 3 pieces. Legal here: income 3t;"
    )


def test_names_and_colours_stand_for_seats():
    header = f"{HEADER}names: Mary Ann, Mary, Zoë\ncolors: Red Blue Green\n"
    steps = "Mary Ann: place t Bremen-Minden; end\n"
    steps += "Mary: displace mary ann:t Bremen-Minden with t pay 1t\n"
    game = Game.from_record(f"{header}{steps}route Bremen-Hamburg 2 red cubes, zoe:m, blue")
    assert game.names == ("Mary Ann", "Mary", "Zoë")
    assert game.colours == ("red", "blue", "green")
    assert "displace p1:t Bremen-Minden" in game.record()
    assert "route Bremen-Hamburg p1:t p1:t p3:m p2:t" in game.record()
    assert refusal(Game.from_record, f"{header}city Minden grean").problems[0].suggestions == (
        "green",
    )


def test_names_that_do_not_fit_the_seats_are_kept_and_said_to_be_unused():
    game = Game.from_record(f"{HEADER}names: Mary Ann Bo Cy")
    assert (game.names, game.headers["names"]) == (("", "", ""), "Mary Ann Bo Cy")
    assert "commas" in game.assumptions[0]


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        ("end\n" * (MAX_STEPS + 1), f"{MAX_STEPS:,} steps"),
        ("end;" * (MAX_STEPS + 1), f"{MAX_STEPS:,} steps"),
        ("round 2;play;" * (MAX_CORRECTIONS + 1), f"{MAX_CORRECTIONS} corrections"),
        ("#" * MAX_CHARACTERS, f"{MAX_CHARACTERS:,} characters"),
        ("place " + "t" * 100_000, "1,000 characters"),
        ("note: " + "x" * 100_000, "1,000 characters"),
        ("".join(f"note{n}: x\n" for n in range(101)), "100 headers"),
        ("players: 3;" * 50_000, "100 headers"),
        ("end\n" + "note: x\n" * 50_000, "100 headers"),
        (";" * 100_000, "100,000 lines"),
    ],
    ids=[
        "steps",
        "steps on a line",
        "corrections",
        "size",
        "step",
        "header",
        "headers",
        "repeats",
        "late headers",
        "semicolons",
    ],
)
def test_a_limit_is_named(body, limit):
    assert limit in str(refusal(Game.from_record, HEADER + body))


def test_a_record_at_the_limit_is_read():
    assert len(Game.from_record(HEADER + "end\n" * MAX_STEPS).history.entries) == MAX_STEPS
