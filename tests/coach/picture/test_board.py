import json
import lzma
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hansa.coach.picture.board import render_board
from hansa.engine.errors import NotationError
from hansa.engine.game import Game
from hansa.engine.steps import Step

DATA = Path(__file__).parents[2] / "data"
SVG = "{http://www.w3.org/2000/svg}"


def drawn(game, move=(), **options):
    return ElementTree.fromstring(render_board(game, move, **options))


def values(root, attribute):
    return [part.get(attribute) for part in root.iterfind(f".//*[@{attribute}]")]


def words(root):
    return [text.text for text in root.iter(f"{SVG}text")]


def steps_from(game, *texts):
    game, steps = game.copy(), []
    for text in texts:
        steps.append(game.legal_step(text))
        game.play(text)
    return steps


def sampled_positions():
    """The middle and the end of a game at each player count, and of each extreme game."""
    for name in ("games", "corners"):
        with lzma.open(DATA / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            seen = set()
            for data in map(json.loads, lines):
                key = data["players"] if name == "games" else data["name"]
                if key in seen:
                    continue
                seen.add(key)
                game = Game.new(data["players"], data["rules"], taverns=data["taverns"])
                for count, ply in enumerate(data["plies"], 1):
                    game.play(ply["step"])
                    if count in (len(data["plies"]) // 2, len(data["plies"])):
                        yield game, game.history.entries[-40:]


def test_every_piece_and_marker_is_drawn_where_it_is():
    checked = 0
    for game, steps in sampled_positions():
        root, position = drawn(game, steps), game.position
        for route in game.board.routes.values():
            part = root.find(f".//*[@data-route='{route.name}']")
            pieces = position.routes.get(route.name, ())
            assert values(part, "data-piece") == list(map(str, pieces))
            assert len(values(part, "data-post")) == route.posts - len(pieces)
            marker = position.markers.get(route.name)
            assert values(part, "data-marker") == ([marker] if marker else [])
        for city in game.board.cities:
            part = root.find(f".//*[@data-city='{city}']")
            offices = position.extra_offices.get(city, ()) + position.offices.get(city, ())
            assert values(part, "data-piece") == list(map(str, offices))
        table = values(root.find(".//*[@data-table]"), "data-piece")
        assert Counter(table) == Counter(f"p{seat}:m" for seat in position.table.values())
        for seat, (player, score) in enumerate(
            zip(position.players, game.scores(), strict=True), 1
        ):
            part = root.find(f".//*[@data-seat='{seat}']")
            assert words(part)[2].startswith(f"{score.total} point")
            assert words(part.find(".//*[@data-pile='stock']"))[1:] == list(map(str, player.stock))
            assert set(values(part, "data-marker")) == set(player.unused_markers)
        checked += 1
    assert checked >= 10


def test_a_piece_bears_its_seat_so_that_colour_is_never_needed():
    game = Game.new(taverns=["extra", "swap", "remove3"])
    for step in ("place m Bremen-Minden", "end", "place t Bremen-Minden"):
        game.play(step)
    merchant, trader = drawn(game).findall(".//*[@data-route='Bremen-Minden']/*[@data-piece]")
    assert (merchant[0].tag, words(merchant)) == (f"{SVG}circle", ["1"])
    assert (trader[0].tag, words(trader)) == (f"{SVG}rect", ["2"])


def test_provinces_and_the_pawn_are_for_two_players_only():
    game = Game.new(2)
    game.play("pawn K")
    root = drawn(game)
    assert values(root, "data-province") == list(game.board.provinces)
    assert root.find(".//*[@data-pawn]/..").get("data-province") == "K"
    assert not values(drawn(Game.new(3)), "data-province")


def test_each_moved_piece_has_one_arrow_from_its_lift_to_its_drop():
    game = Game.new()
    for step in ("place m Bremen-Minden", "place t Hamburg-Stade", "end", "end", "end"):
        game.play(step)
    move = steps_from(
        game,
        "lift m Bremen-Minden",
        "lift t Hamburg-Stade",
        "drop t Emden-Groningen",
        "drop m Halle-Quedlinburg",
        "income 3t",
    )
    assert values(drawn(game, move), "data-arrow") == [
        "lift t Hamburg-Stade; drop t Emden-Groningen",
        "lift m Bremen-Minden; drop m Halle-Quedlinburg",
    ]


def test_a_move_with_a_route_of_the_other_side_is_refused():
    with pytest.raises(NotationError, match="Emden"):
        render_board(Game.new(3), [Step("place", shape="t", route="Emden-Stade")])


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=1+1", '"><a href="x">', "A & B"])
def test_a_name_stays_text(name):
    game = Game.new()
    game.names = [name, "Bo", "Cy"]
    root = drawn(game)
    assert values(root, "data-name") == [name, "Bo", "Cy"]
    assert not [part for part in root.iter() if part.tag in (f"{SVG}script", f"{SVG}a")]


def test_seats_take_their_named_colours_and_never_share_one():
    game = Game.new(4)
    usual = values(drawn(game), "data-fill")
    game.colours = ["blue", "teal", "red", "mauve"]
    fills = values(drawn(game), "data-fill")
    assert (fills[0], fills[2]) == (usual[1], usual[0])
    assert len(set(fills)) == 4


def test_the_picture_can_be_inlined_many_times_under_a_strict_policy():
    attributes = {name for part in drawn(Game.new(2)).iter() for name in part.attrib}
    assert not attributes & {"id", "style", "href"}


def test_the_map_can_be_drawn_alone():
    assert not values(drawn(Game.new(), seats=False), "data-seat")


def test_a_notebook_shows_the_picture():
    game = Game.new()
    assert game._repr_svg_() == render_board(game)
