import json
import lzma
import math
import re
from collections import Counter
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hansa.coach.picture.arrows import MOST_ARROWS
from hansa.coach.picture.board import render_board
from hansa.coach.picture.layout.plan import layout_of
from hansa.engine.errors import InputError, NotationError
from hansa.engine.game import Game
from hansa.engine.maps.boards import board_for
from hansa.engine.steps import Step
from tests.coach.picture.boards import SIDES, invented, side_name, with_city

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


@cache
def sampled_positions():
    """The middle and the end of a game on each map at each player count, and of extreme games."""
    found = []
    for name in ("games", "corners", "map-games"):
        with lzma.open(DATA / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
            seen = set()
            for data in map(json.loads, lines):
                board = data.get("board", "base")
                key = data["name"] if name == "corners" else (board, data["players"])
                if key in seen:
                    continue
                seen.add(key)
                game = Game.new(
                    data["players"], data["rules"], taverns=data["taverns"], board=board
                )
                for count, ply in enumerate(data["plies"], 1):
                    game.play(ply["step"])
                    if count in (len(data["plies"]) // 2, len(data["plies"])):
                        found.append((game.copy(), game.history.entries[-40:]))
    return found


def test_every_piece_and_marker_is_drawn_where_it_is():
    checked = 0
    for game, steps in sampled_positions():
        root, position = drawn(game, steps), game.position
        for route in game.board.routes.values():
            part = root.find(f".//*[@data-route='{route.name}']")
            pieces = position.routes.get(route.name, ())
            aboard = position.ships.get(route.name, ())
            assert values(part, "data-piece") == list(map(str, pieces + aboard))
            assert len(values(part, "data-post")) == route.posts - len(pieces + aboard)
            ships = part.findall("*[@data-ship]")
            assert len(ships) == route.ships
            assert [p for ship in ships for p in values(ship, "data-piece")] == [*map(str, aboard)]
            assert values(part, "data-permanent") == [route.permanent] * bool(route.permanent)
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
            regions = [str(score.regions)] * bool(game.board.regions)
            assert values(part, "data-region-points") == regions
        checked += 1
    assert checked >= 22


@pytest.mark.parametrize("board", [*SIDES, invented(1, cities=12)], ids=side_name)
def test_all_that_is_printed_is_drawn(board):
    root = drawn(Game.new(board.players[-1], board=board))
    assert values(root, "data-border") == list(board.regions)
    for name, route in board.routes.items():
        assert root.find(f".//*[@data-route='{name}']").get("data-region") == route.region
    for name, city in board.cities.items():
        part, regions = root.find(f".//*[@data-city='{name}']"), board.regions.values()
        assert any(city.label.startswith(text.rstrip("…")) and text[2:] for text in words(part))
        assert ("data-green" in part.attrib) == city.green
        assert values(part, "data-coin") == [str(s.prestige) for s in city.spaces if s.coin]
        assert values(part, "data-tag")[: len(city.abilities)] == list(city.abilities)
        assert part.get("data-regions", "").split() == [r.name for r in regions if name in r.cities]
        permits = " ".join(values(part, "data-permit")).split()
        assert permits == [region.name for region in regions if name in region.permits]


def test_a_permit_shows_its_holder_and_whether_it_is_spent():
    game = Game.from_record("players: 4\nboard: britannia\ncity Cardiff p2 p1\ncity London p3\n")

    def permits():
        tags = drawn(game).findall(".//*[@data-permit]")
        return [(tag.get("data-holder"), "data-spent" in tag.attrib) for tag in tags]

    assert permits() == [("1", False), (None, False), ("3", False)]
    game.play("place t Cardiff-Pembroke")
    assert permits() == [("1", True), (None, False), ("3", False)]


def test_a_green_city_is_complete_from_its_first_office():
    root = drawn(Game.from_record("players: 3\nboard: east\ncity Waren extra p1\n"))
    assert [city.get("data-city") for city in root.findall(".//*[@data-complete]")] == ["Waren"]
    assert any(text.startswith("Complete cities: 1 of 10") for text in words(root))


def test_a_label_of_a_clients_board_stays_text():
    root = drawn(Game.new(3, board=with_city(board_for(3), "Stade", label='<a href="x">&')))
    assert '<a href="x">&' in words(root)
    assert not root.findall(f".//{SVG}a")


def test_a_forecast_names_each_likely_controller():
    control = {"Minden": [0.1, 0.64, 0.2], "Köln": [1, 0, 0], "Halle": [0.05, 0.02, 0]}
    gauges = drawn(Game.new(3), control=control).findall(".//*[@data-control]")
    assert {g.get("data-of"): words(g) for g in gauges} == {
        "Minden": ["2", "64%"],
        "Coellen": ["1", "100%"],
    }
    assert gauges[0].findtext(f"{SVG}title").endswith("Player 2 64%, Player 3 20%, Player 1 10%")


@pytest.mark.parametrize(
    "control",
    [
        {"London": [1, 0, 0]},
        {"Minden": [0.5, 0.5]},
        {"Minden": [64, 20, 16]},
        {"Minden": [-0.1, 0.5, 0]},
        {"Minden": [float("nan"), 0, 0]},
    ],
)
def test_a_forecast_that_cannot_be_is_refused(control):
    with pytest.raises(InputError) as caught:
        render_board(Game.new(3), control=control)
    assert caught.value.problems[0].field == "control"


def test_a_chinese_picture_has_no_latin_word_but_the_names_of_places():
    for game, _ in sampled_positions()[::3]:
        board, players = game.board, len(game.names)
        control = {city: [0.5] + [0.1] * (players - 1) for city in board.cities}
        root = drawn(game, language="zh-Hant", control=control)
        shown = " ".join([root.get("aria-label"), *root.itertext()])
        places = " ".join(
            [*board.cities, *board.regions, *(c.label for c in board.cities.values())]
        )
        latin = re.compile("[A-Za-zöü]{2,}")
        assert set(latin.findall(shown)) <= set(latin.findall(places))


def test_of_very_many_arrows_the_last_are_drawn_under_their_own_numbers():
    game = Game.new()
    steps = [Step("place", shape="t", route=route) for route in game.board.routes] * 32
    arrows = drawn(game, steps).findall(".//*[@data-arrow]")
    assert [words(arrow) for arrow in arrows] == [[str(n + 1)] for n in range(1024)][-MOST_ARROWS:]
    assert arrows[-1].get("data-arrow") == str(steps[-1])


@pytest.mark.parametrize("ship", [False, True])
def test_an_arrow_points_at_the_kind_of_post_that_its_step_names(ship):
    game = Game.new(3, board="east")
    move = steps_from(game, "place m Malmö-Stralsund" + " ship" * ship)
    head = drawn(game, move).find(".//*[@data-arrow]").findall(f"{SVG}path")[1]
    tip = tuple(map(int, re.findall(r"-?\d+", head.get("d"))[:2]))
    road = layout_of(game.board).roads["Malmö-Stralsund"]
    assert min(road.posts, key=lambda post: math.dist(post, tip)) in road.posts_of(ship=ship)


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
