import pytest

from hansa.engine.errors import PositionError
from hansa.engine.game import Game
from hansa.engine.position import Draft, DraftPlayer, Office
from hansa.engine.terms import Piece, Rules
from tests.engine.support import refusal, typed

TABLE = """
turn p2 actions 1 round 7
seat p1 prestige 5 supply 3t actions 3b privilege orange markers swap actions3 used 1
seat p2 prestige 2 supply 1t1m book 3 keys +2
seat p3 supply none bank all used extra develop
route Bremen-Minden p1:2t p2:m
route Hamburg-Stade p3 p3
city Minden p1 p2 extra p3:t
table 8 p1
marker Bremen-Osnabrück remove3
marker develop Goslar-Hildesheim
marker Halle-Quedlinburg actions4
"""
EAST_WEST = "".join(
    f"city {name} p1:t\n" for name in ("Arnheim", "Münster", "Minden", "Brunswick", "Stendal")
)
TEN_CITIES = (
    "city Bremen p1; city Brunswick p1; city Duisburg p1; city Goslar p1; city Lüneburg p1\n"
    "city Stade p2; city Halle p2 p2; city Kampen p2 p2; city Coellen p3 p3; city Warburg p3 p3"
)


def test_a_table_is_copied_in_a_few_lines():
    game = typed(TABLE)
    position = game.position
    assert (game.to_move, game.round, position.actions_left) == (2, 7, 1)
    assert [str(player.stock) for player in position.players] == ["8t", "11t", "11t1m"]
    assert list(position.players[0].developed.values()) == [0, 2, 1, 0, 0]
    assert position.players[0].unused_markers == ("swap", "actions3")
    assert [score.total for score in game.scores()] == [17, 6, 8]
    assert game.controllers == {"Minden": 2}
    assert game.network_sizes == (1, 1, 1)
    assert Game.from_record(game.record()).position == position


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("route Bremen-Minden p1:2t p2:m", "Route: minden \N{EN DASH} bremen: P1, P2 disc, P1"),
        ("p3 p3", "2 p3 cubes"),
        ("city Minden p1 p2 extra p3:t", "city Minden extra p3\ncity Minden: p1, p2"),
        ("seat p1 prestige 5", "seat 1: prestige: 5,"),
        ("markers swap actions3 used 1", "used 1\nseat p1 markers 1 actions3, 1 swap"),
        (
            "actions 3b privilege orange markers swap actions3",
            "privilege +1 markers actions3 swap actions 3b",
        ),
        ("supply 1t1m", "supply 1 cube and 1 disc"),
        ("supply none", "stock 11t1m"),
        ("bank all", "bank max"),
        ("table 8 p1", "table orange p1:m"),
        ("turn p2 actions 1 round 7", "turn: 2, actions left: 1\nround: 7"),
        (" ", "\N{NO-BREAK SPACE}"),
        ("\n", "\r\n12. "),
    ],
)
def test_position_lines_read_as_people_write_them(old, new):
    assert old in TABLE
    assert typed(TABLE.replace(old, new)).position == typed(TABLE).position


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("route Bremen-Minden B:t A:t", "route Bremen-Minden p2:t p1:t"),
        ("city Minden B:2t A", "city Minden p2 p2 p1"),
        ("route Bremen-Minden A:t M:t", None),
        ("city Minden 2 A", None),
    ],
)
def test_initials_and_counts_are_read_rightly_or_refused(line, same):
    if same:
        assert typed(f"names: A, B, M\n{line}").position == typed(same).position
    else:
        assert "expected a seat" in str(refusal(typed, f"names: A, B, M\n{line}"))


def test_what_was_left_out_is_listed():
    assumed = "\n".join(typed("seat p1 actions 3\ncity Stade p2").assumptions)
    for part in (
        "first 3",
        "shape of its printed space",
        "p1's turn",
        "round 1",
        "3 actions left",
        "p2's supply holds 6t.",
        "p2's stock holds 5t.",
        "the rest of classic's",
        "0 markers",
    ):
        assert part in assumed


def test_used_kinds_make_the_unseen_markers_exact():
    game = typed(TABLE.replace("used 1", "used swap"))
    assert game.position.unseen == {
        "extra": 4,
        "remove3": 1,
        "develop": 1,
        "actions3": 1,
        "actions4": 1,
    }
    assert not any("estimated" in sentence for sentence in game.assumptions)


def test_counted_used_markers_give_an_estimate_of_the_right_size():
    game = typed("seat p1 used 6\nmarker Bremen-Minden extra")
    assert game.position.unseen == {
        "extra": 4,
        "swap": 1,
        "remove3": 1,
        "develop": 1,
        "actions3": 1,
        "actions4": 1,
    }
    assert any("estimated" in sentence for sentence in game.assumptions)


@pytest.mark.parametrize("mix", ["14 actions4, 2 move3", "move3 2, actions4 14"])
def test_a_house_pile_may_be_any_mix(mix):
    assert typed(f"unseen {mix}").position.unseen == {"move3": 2, "actions4": 14}


def test_the_longest_possible_turn_can_be_played():
    game = typed(
        "seat p1 actions 5 markers 16 actions4\n" + "unseen none\n" + "use actions4\n" * 16
    )
    assert Game.from_record(game.position_record()).position.actions_left == 69


def test_east_west_follows_from_the_offices_and_is_not_scored_again():
    game = typed(EAST_WEST + "route Bremen-Hannover p1:3t\nclaim Bremen-Hannover office Hannover")
    assert game.position.east_west == {1}
    assert game.scores()[0].prestige == 0


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        ("seat p2 prestige 20", "prestige"),
        ("unseen none exhausted", "markers"),
        (TEN_CITIES, "cities"),
    ],
)
def test_a_position_in_which_an_ending_holds_is_over(lines, ending):
    assert typed(lines).endings == (ending,)


@pytest.mark.parametrize(
    ("lines", "kinds"),
    [
        ("route Bremen-Minden p1:t\nhand p1:t", {"lift", "drop"}),
        ("route Bremen-Minden p1:t\nhand p1:t p1:m", {"drop"}),
        (
            "route Bremen-Minden p1:t\nphase displaced from Bremen-Minden\nhand p2:m",
            {"drop", "add"},
        ),
        ("route Bremen-Minden p1:t\nphase displaced p2 from Bremen-Minden", {"add", "done"}),
        ("route Bremen-Minden p2:t\nphase removing left 2", {"remove", "done"}),
        ("route Bremen-Minden p2:t\nhand p3:t", {"lift", "drop"}),
        ("seat p1 plate 1\nphase draw", {"draw"}),
        ("phase marker swap", {"marker"}),
    ],
)
def test_a_position_may_be_in_the_middle_of_a_move(lines, kinds):
    assert {step.kind for step in typed(lines).legal_steps()} == kinds


def test_pawn_and_marker_are_steps_where_the_position_waits_for_them():
    assert typed("pawn E\nturn p2", players=2).history.entries == ()
    assert [str(s) for s in typed("phase pawn\npawn E", players=2).history.entries] == ["pawn E"]
    assert typed("phase marker swap\nmarker Bremen-Minden").to_move == 2


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("route Dortmund-Duisburg p1:3t", "has 2 posts"),
        ("route Bremen-Minden p4:t", "no p4"),
        ("route Bremen-Minden p1:2m", "2 merchants"),
        ("route Bremen-Minden p1; route Minden-Bremen p2", "already given"),
        ("route Bremen-Minden", "seat"),
        ("city Bremen p1 p2", "1 printed space"),
        ("city Mindon p1", 'Did you mean "Minden"'),
        ("city Bremen extra p1", "needs an office"),
        ("city Bremen p1 extra p2; seat p2 used 0", "1 extra office"),
        ("seat p1 supply 12t", "12 traders"),
        ("seat p1 supply 3t1m stock 3t", "Leave out the stock"),
        ("seat p1 bank 4", "3, 5, 7, all"),
        ("seat p1 keys +5", "from 0 to 4"),
        ("seat p1 prestige -1", "number"),
        ("seat p1 prestige 300", "from 0 to 99"),
        ("seat p1 prestge 3", 'Did you mean "prestige"'),
        ("seat p1 markers 3 swap", "house pile"),
        ("seat p1 markers swap develp", 'Did you mean "develop"'),
        ("seat p1 plate 2; unseen 1 swap", "plates hold 2"),
        ("seat p1 used 9; seat p2 used 9", "at most 16"),
        ("unseen 9 extra 9 swap", "at most 16"),
        ("unseen 1 swap exhausted", "run out"),
        ("table 10 p1", "7, 8, 9, 11"),
        ("marker Bremen-Minden", "kind of marker"),
        ("pawn in E", "two-player"),
        ("turn p1 actions 3", "gives 2"),
        ("turn p1 walk first", "two-player"),
        ("round 0", "from 1"),
        ("phase over", "none of its three endings"),
        ("phase action; seat p1 prestige 20", "game is over"),
        ("phase pawn", "two players"),
        ("phase draw", "no marker on its plate"),
        ("phase marker", "kind of marker"),
        ("phase moving", "no piece in hand"),
        ("phase moving; hand p2:t", "only its own"),
        ("phase moving3; hand p1:t", "only its rivals"),
        ("phase removing left 4", "at most 3"),
        ("phase action; hand p1:t", "no hand"),
        ("hand p1:3t", "at most 2"),
        ("phase displaced; hand p2:t", "its route"),
        ("phase displaced from Bremen-Minden; hand p2:t", "no piece on Bremen-Minden"),
        ("phase displaced from Bremen-Minden; hand p1:t", "own turn"),
        ("citty Minden p1", 'Did you mean "city"'),
    ],
)
def test_an_impossible_position_names_its_line_and_cause(lines, cause):
    error = refusal(typed, lines)
    assert isinstance(error, PositionError)
    assert error.problems[0].line == 4
    assert cause in str(error)


def test_a_two_player_position_needs_its_pawn():
    assert "pawn in E" in str(refusal(typed, "route Bremen-Minden p1", players=2))


def test_all_that_is_wrong_is_listed_in_line_order():
    lines = "turn p1 actions 9\ncity Mindon p1\nroute Kampen-Osnabrück p1:3t\nseat p2 supply 2m"
    assert [problem.line for problem in refusal(typed, lines).problems] == [4, 5, 6, 7]


def test_a_long_list_of_problems_is_cut_in_the_text_only():
    error = refusal(typed, "city Atlantis p1\n" * 60)
    assert len(error.problems) == 60
    assert str(error).endswith(" more")


def test_a_draft_is_resolved_like_its_text():
    draft = Draft(
        rules=Rules(players=3),
        players={2: DraftPlayer(prestige=4)},
        routes={"minden-bremen": [Piece(1, "disc")]},
        offices={"Köln": [Office(2)]},
    )
    lines = "seat p2 prestige 4\nroute Bremen-Minden p1:m\ncity Coellen p2"
    game = Game.from_position(draft)
    assert (game.position, game.assumptions) == (typed(lines).position, typed(lines).assumptions)


@pytest.mark.parametrize(
    ("parts", "field"),
    [
        ({"rules": None}, "rules"),
        ({"rules": Rules(players=9)}, "players"),
        ({"turn": 0}, "turn"),
        ({"turn": True}, "turn"),
        ({"round": 2**200}, "round"),
        ({"actions_left": 1.5}, "actions_left"),
        ({"phase": "nap"}, "phase"),
        ({"hand": 3}, "hand"),
        ({"routes": [1]}, "routes"),
        ({"routes": {"Bremen-Minden": [(9, "t")]}}, "routes.Bremen-Minden"),
        ({"routes": {"Bremen-Minden": [], "minden-bremen": []}}, "routes.Bremen-Minden"),
        ({"routes": {"Bremen-Minden": [(1, "t")] * 1000}}, "routes.Bremen-Minden"),
        ({"players": {1: DraftPlayer(supply=(-1, 0))}}, "players.p1.supply"),
        ({"players": {1: DraftPlayer(developed={"book": 4})}}, "players.p1.developed.book"),
        ({"unseen": {"swap": 256}}, "unseen.swap"),
        ({"east_west": [6]}, "east_west"),
    ],
)
def test_a_bad_draft_names_its_field(parts, field):
    error = refusal(Game.from_position, Draft(**{"rules": Rules(), **parts}))
    assert isinstance(error, PositionError)
    assert [problem.field for problem in error.problems] == [field]
