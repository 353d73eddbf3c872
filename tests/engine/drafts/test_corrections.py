from dataclasses import replace

import pytest

from hansa.engine.errors import IllegalStepError
from hansa.engine.game import Correction, Game
from hansa.engine.position import Draft
from hansa.engine.terms import Piece, Pieces
from tests.engine.support import HEADER, refusal, typed

OPENING = f"{HEADER}place t Bremen-Minden; place m Bremen-Minden; end\nplace t Hamburg-Stade\n"


def corrected(lines, before=OPENING):
    """The game after a correction, which its own record must give again."""
    game = Game.from_record(before + lines)
    again = Game.from_record(game.record())
    assert (again.state.key(), again.record()) == (game.state.key(), game.record())
    return game


def with_player(position, seat, **parts):
    players = list(position.players)
    players[seat - 1] = replace(players[seat - 1], **parts)
    return replace(position, players=tuple(players))


BEFORE = Game.from_record(OPENING).position


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("seat p3 prestige 4", with_player(BEFORE, 3, prestige=4)),
        ("seat p3 prestige 9\nseat p3 prestige 4", with_player(BEFORE, 3, prestige=4)),
        ("seat p3 supply 2t", with_player(BEFORE, 3, supply=Pieces(2), stock=Pieces(9, 1))),
        ("seat p3 stock 9t1m", with_player(BEFORE, 3, supply=Pieces(2), stock=Pieces(9, 1))),
        ("turn actions 2", replace(BEFORE, actions_left=2)),
        ("turn p2", BEFORE),
        ("turn p3", replace(BEFORE, turn=3, actions_left=2)),
        ("round 9", replace(BEFORE, round=9)),
        ("unseen 3 swap", replace(BEFORE, unseen={"swap": 3})),
        (
            "route Hamburg-Stade none\nroute Hamburg-Lübeck p2",
            replace(
                BEFORE,
                routes={
                    "Bremen-Minden": BEFORE.routes["Bremen-Minden"],
                    "Hamburg-Lübeck": (Piece(2, "t"),),
                },
            ),
        ),
        (
            "city Minden p3",
            with_player(replace(BEFORE, offices={"Minden": (Piece(3, "t"),)}), 3, stock=Pieces(3)),
        ),
    ],
)
def test_a_correction_changes_only_what_it_names(lines, after):
    assert corrected(lines).position == after


def test_a_piece_comes_from_the_supply_only_if_the_stock_has_none():
    game = corrected("route Halle-Quedlinburg p3:t p3:m")
    player = game.position.players[2]
    assert (player.supply, player.stock) == (Pieces(7), Pieces(3))
    assert game.assumptions == ("p3's supply holds 7t.", "p3's stock holds 3t.")


def test_play_goes_on_from_a_correction():
    game = corrected("route Hamburg-Stade p2:3t\nclaim Hamburg-Stade develop privilege")
    assert game.position.players[1].ability("privilege") == "orange"


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        ("marker Bremen-Osnabrück none\nmarker Emden-Groningen swap", {}),
        ("marker Bremen-Osnabrück none\nseat p1 markers swap plate 1", {}),
        ("marker Bremen-Osnabrück none\nseat p1 used 1", {}),
        ("marker Bremen-Osnabrück develop", {"swap": 2, "develop": 2}),
        ("seat p1 markers actions4", {"actions4": 1}),
        ("seat p1 used actions3", {"actions3": 1}),
        ("seat p1 used 1\nplay\nseat p1 used 0", {}),
        ("city Minden p1 extra p2", {"extra": 3}),
    ],
)
def test_markers_come_from_the_unseen_and_go_back(lines, changes):
    assert corrected(lines).position.unseen == {**BEFORE.unseen, **changes}


def test_offices_keep_their_shapes_and_a_city_can_be_emptied():
    before = f"{OPENING}city Minden p2:m p3 extra p1\nend\n"
    position = corrected("city Minden p3 p2", before).position
    assert position.offices == {"Minden": (Piece(3, "t"), Piece(2, "m"))}
    assert position.extra_offices == {"Minden": (Piece(1, "t"),)}
    assert corrected("city Minden none extra none", before).position.offices == {}


def test_a_correction_keeps_a_move_in_progress():
    game = corrected("lift t Hamburg-Stade\nseat p1 prestige 2\ndrop t Emden-Groningen")
    assert game.position.lifted_from == (("Hamburg-Stade", "t"),)


def test_a_correction_can_end_a_game_and_reopen_it():
    assert corrected("seat p1 prestige 20").winners == (1,)
    game = corrected("seat p1 prestige 20\nplay\nseat p1 prestige 19")
    assert [str(step) for step in game.legal_steps()] == ["end"]


def test_a_marker_line_is_the_step_only_where_that_marker_waits_to_be_placed():
    before = f"{OPENING}seat p2 plate 1\nend\ndraw develop\n"
    assert corrected("marker Emden-Groningen develop", before).to_move == 3
    game = Game.from_record(before)
    game.correct("marker Emden-Groningen develop")
    assert Game.from_record(game.record()).phase == game.phase == "marker"


def test_the_pawn_is_corrected_only_on_purpose():
    before = HEADER.replace("3\n", "2\n", 1) + "pawn E\n"
    assert corrected("pawn in A", before).position.pawn == "A"
    assert isinstance(refusal(Game.from_record, before + "pawn A"), IllegalStepError)


def test_a_heading_is_not_taken_for_a_change_of_seat():
    assert "p1 to p3" in str(refusal(Game.from_record, OPENING + "Turn 3"))


def test_lines_appended_to_a_printed_position_correct_it():
    printed = Game.from_record(OPENING).position_record()
    assert "Bremen-Minden" not in corrected("route Bremen-Minden none", printed).position.routes


def test_a_refused_correction_changes_nothing():
    game = Game.from_record(OPENING)
    for lines in (
        "seat p1 prestige 3\nroute Halle-Quedlinburg p1:m",
        "seat p1 prestige 3\nend",
        "",
    ):
        refusal(game.correct, lines)
    assert (game.position, game.record()) == (BEFORE, Game.from_record(OPENING).record())


def test_history_replays_across_corrections():
    game = typed("route Bremen-Minden p1:2t\nincome 3t\nseat p2 prestige 3\nend")
    game.correct(Draft(routes={"minden-bremen": []}))
    start, entries = game.history
    assert [isinstance(entry, Correction) for entry in entries] == [False, True, False, True]
    for entry in entries:
        start.play(entry)
    assert (start.record(), start.position) == (game.record(), game.position)
