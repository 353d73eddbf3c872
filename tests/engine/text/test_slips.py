"""Nothing typed is passed over: it is read as meant, refused, or named in the assumptions."""

import random
import re

import pytest

from hansa.engine.errors import InputError
from hansa.engine.game import Game
from tests.engine.support import HEADER, refusal

NAMED = HEADER + "names: Ann, Bo, Cy\n"
TABLE = "players: 3\ncolours: red, blue, green\n"


@pytest.mark.parametrize(
    "line",
    [
        "Ann: places t Bremen-Minden",
        "p1: plce t Hamburg-Stade",
        "Bo: pass",
        "Ann: ends",
        "Ann: edn",
        "Anne: end",
        "Ann: 3t",
        "Ann: Bremen-Minden",
        "Ann: takes income",
        "Player 1: pass",
        "Ann: prestige 19, supply 3t",
        "p3: actions 3, book 3",
        "to move: Bo",
        "actions left: 1",
        "current player: p2",
        "prestige: 3, 4, 5",
        "Quedlinberg: Ann",
        "date: today; place t Bremen-Minden",
        "map: Britannia",
        "game: Big Box",
        "we use: keys-score",
    ],
)
@pytest.mark.parametrize("after", ["", "end; end; end"])
def test_a_line_that_might_matter_is_refused_at_its_line(line, after):
    assert refusal(Game.from_record, f"{NAMED}{after}\n{line}\nend").problems[0].line == 6
    assert Game.from_record(f"{NAMED}{after}\n\\{line}\nend").assumptions == ()


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("to move: blue", "turn"),
        ("actions left: 1", "turn"),
        ("red: prestige 19, supply 3t", "seat"),
        ("Quedlinberg: red", "city"),
    ],
)
def test_a_slip_for_a_position_line_gets_its_keyword(line, meant):
    assert refusal(Game.from_record, TABLE + line).problems[0].suggestions == (meant,)


def test_a_mistyped_step_after_a_name_gets_the_right_word():
    assert 'mean "place"' in str(refusal(Game.from_record, NAMED + "Ann: places t Bremen-Minden"))
    assert 'mean "end"' in str(refusal(Game.from_record, NAMED + "Ann: pass"))


def test_only_unusual_headers_are_named_in_the_assumptions():
    usual = "date: 2026-01-01\nevent: Britannia open\nresult: Bo wins\nstand-in: p2\nid: 7\n"
    assert Game.from_record(NAMED + usual).assumptions == ()
    game = Game.from_record(f"Big Box night\n{NAMED}weather: rain\nBo: 34 points\nround: 7\nend")
    assert [re.search('"(.*)"', note)[1] for note in game.assumptions] == [
        *("weather", "bo", "round", "Big Box night")
    ]


def test_a_round_above_a_typed_position_is_the_games():
    assert Game.from_record(TABLE + "round: 7\nturn blue").round == 7
    stated = Game.from_record(TABLE + "round: 2\nturn blue round 7")
    assert (stated.round, stated.headers["round"]) == (7, "2")


@pytest.mark.parametrize("start", ["Game 2:", "Game 2", "names: Di, Ed, Flo", HEADER, "第二局"])
def test_a_second_game_is_refused_by_name(start):
    error = refusal(Game.from_record, f"{NAMED}end\n\n{start}\nplace t Hamburg-Stade")
    assert error.problems[0].line == 7
    assert "one game" in str(error)


def test_steps_may_follow_the_names_on_their_line():
    game = Game.from_record(f"{HEADER}names: Ann; Bo; Cy; place t Bremen-Minden; end")
    assert (game.names, game.to_move) == (("Ann", "Bo", "Cy"), 2)


@pytest.mark.parametrize(
    ("pieces", "read"),
    [
        ("red 2, blue", "p1:t p1:t p2:t"),
        ("red, 2 blue", "p1:t p2:t p2:t"),
        ("red, disc blue", "p1:t p2:m"),
        ("red disc, blue", "p1:m p2:t"),
        ("red disc blue", "p1:m p2:t"),
        ("disc red cube blue", "p1:m p2:t"),
        ("red 1t, 1m, blue", "p1:t p1:m p2:t"),
        ("2 red, disc blue", "p1:t p1:t p2:m"),
        ("red and blue 2", "p1:t p2:t p2:t"),
        ("red，blue 2", "p1:t p2:t p2:t"),
    ],
)
def test_a_comma_says_whose_a_count_or_shape_is(pieces, read):
    position = Game.from_record(f"{TABLE}route Bremen-Minden {pieces}").position
    assert " ".join(map(str, position.routes["Bremen-Minden"])) == read


def test_a_comma_says_which_marker_a_count_is_for():
    unseen = Game.from_record(f"{TABLE}unseen swap 2, extra, 3 develop").position.unseen
    assert unseen == {"swap": 2, "extra": 1, "develop": 3}


@pytest.mark.parametrize("line", ["route Bremen-Minden red 2 blue", "unseen swap 2 extra"])
def test_a_count_that_could_go_either_way_is_refused(line):
    assert "not clear" in str(refusal(Game.from_record, TABLE + line))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        *(
            (typed, ("Ann", "Bo", "Cy"))
            for typed in ("Ann, Bo and Cy", "Ann, Bo, and Cy", "Ann & Bo & Cy", "Ann Bo und Cy")
        ),
        ("Ann / Mary Jo / Cy", ("Ann", "Mary Jo", "Cy")),
        ("Ann vs Mary Jo vs Cy", ("Ann", "Mary Jo", "Cy")),
        ("Ann, Tom and Jerry, Cy", ("Ann", "Tom and Jerry", "Cy")),
        ("Ann, Tom and Jerry,", ("Ann", "Tom and Jerry", "")),
        ("小明、小红、阿强", ("小明", "小红", "阿强")),
        ("小明、小红和阿强", ("小明", "小红", "阿强")),
    ],
)
def test_names_are_split_as_meant(typed, names):
    game = Game.from_record(f"{HEADER}names: {typed}")
    assert (game.names, game.assumptions) == (names, ())


@pytest.mark.parametrize("names", [("A and B", "", ""), ("x", "y", "and z"), ("a; end", "b", "c")])
def test_any_names_come_back_from_a_record(names):
    game = Game.new()
    game.names = names
    assert Game.from_record(game.record()).names == names


def test_too_few_names_are_pointed_out():
    assert "first 2 of 3" in Game.from_record(HEADER + "names: Ann, Bo").assumptions[0]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("小明, 志豪, 阿強", "big5"), ("小明, 小红, 阿强", "gbk"), ("Zoë, Søren, Ann’s", "cp1252")],
)
@pytest.mark.parametrize("rounds", [0, 300])
def test_names_survive_their_encoding_in_a_game_of_any_length(names, encoding, rounds):
    record = f"{HEADER}names: {names}\n" + "end\n" * 3 * rounds
    assert ", ".join(Game.from_record(record.encode(encoding)).names) == names


VALID = (
    """rules: bigbox
players: 3
board: east
house: keys-score
taverns: swap extra move3
names: Ann, Bo, Cy

Ann: place m Malmö-Visby ship; place t Malmö-Visby
p1: end
Bo: displace Ann:t Malmö-Visby with t pay 1t
Ann: drop t Danzig-Malmö; done
Bo: income 3t
Bo: end
seat Cy: prestige 2
Cy: end
""",
    TABLE
    + """round: 7
turn: blue, actions 1
seat red: prestige 5, supply 3t, actions 3b, markers swap
route: Bremen-Minden red 2, blue disc
city Minden: red, blue
marker Goslar-Hildesheim: develop
""",
)
_WORD_OR_MARK = re.compile(r"\w+|[^\w ]")


def slipped(record, rng):
    """One word mistyped, or one mark changed, lost or added. No slip makes another valid word."""
    found = rng.choice(list(_WORD_OR_MARK.finditer(record)))
    word, at = found[0], rng.randrange(len(found[0]))
    if word.isalpha() and len(word) > 2:
        slips = [word[:at] + word[at + 1 :], word[:at] + "q" + word[at:], word + "s", word + ":"]
    elif word.isalnum():
        slips = [word + ":", word + "q", word + ";"]
    else:
        slips = [" ", ":", ";", ",", ".", "\n", "-"]
    return record[: found.start()] + rng.choice(slips) + record[found.end() :]


@pytest.mark.parametrize("record", VALID, ids=["steps", "position"])
def test_one_slip_gives_the_same_game_or_one_that_says_so_or_an_error(record):
    rng, right = random.Random(1), Game.from_record(record)
    refused = 0
    for _ in range(1200):
        text = slipped(record, rng)
        try:
            game = Game.from_record(text)
        except InputError:
            refused += 1
            continue
        same = game.position == right.position
        assert same or set(game.assumptions) - set(right.assumptions), text
    assert 300 < refused < 1100
