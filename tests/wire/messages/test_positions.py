"""Positions as another program would fill them in."""

import json

import pytest

from hansa import InputError, v1
from hansa.engine.terms import Marker, Piece, Pieces, Shape
from hansa.wire.json_form import message_from_json
from hansa.wire.messages.games import game_from_proto

TRADER = {"seat": 1, "shape": "SHAPE_TRADER"}


def read(**position):
    return game_from_proto(message_from_json(json.dumps({"position": position}).encode(), v1.Game))


def problems(**position):
    with pytest.raises(InputError) as raised:
        read(**position)
    return {problem.field: problem for problem in raised.value.problems}


def test_what_is_left_out_is_derived_and_listed():
    game = read(
        seats=[{"name": "Ann", "colour": "red", "supply": {"traders": 2}}, {}, {}],
        routes=[{"name": "stade - HAMBURG", "pieces": [TRADER]}],
        cities=[{"name": "Köln", "offices": [{"seat": 1}]}],
        toMove=2,
    )
    position = game.position
    assert position.routes == {"Hamburg-Stade": (Piece(1, Shape.TRADER),)}
    assert position.offices == {"Coellen": (Piece(1, Shape.TRADER),)}
    assert position.players[0].stock == Pieces(7, 1)
    assert (game.to_move, game.names, game.colours) == (2, ("Ann", "", ""), ("red", "", ""))
    assert any("shape of its printed space" in sentence for sentence in game.assumptions)


def test_named_used_markers_make_the_unseen_ones_exact():
    game = read(players=3, seats=[{"seat": 2, "usedMarkerKinds": ["MARKER_DEVELOP"] * 3}])
    assert game.position.players[1].used_markers == 3
    assert Marker.DEVELOP not in game.position.unseen


def test_any_mix_of_unseen_markers_is_allowed():
    assert read(players=3, unseen={"move3": 16}).position.unseen == {Marker.MOVE3: 16}


def test_an_impossible_position_lists_every_problem_by_its_field():
    found = problems(
        players=3,
        seats=[{"prestige": 2**32 - 1}],
        routes=[{"name": "Hamburg-Stade", "pieces": [TRADER] * 9}],
        cities=[{"name": "Bremmen", "offices": [TRADER]}, {"name": "Goslar", "offices": [{}]}],
    )
    assert set(found) == {
        "game.position.seats.p1.prestige",
        "game.position.routes.Hamburg-Stade",
        "game.position.cities",
        "game.position.cities.Goslar.offices",
    }
    assert found["game.position.cities"].suggestions == ("Bremen",)


@pytest.mark.parametrize(
    ("position", "field"),
    [
        ({}, "players"),
        ({"players": 2, "edition": "EDITION_BIGBOX"}, "players"),
        ({"players": 3, "edition": 9}, "edition"),
        ({"players": 3, "houseRules": [0]}, "house_rules[0]"),
        ({"players": 3, "seats": [{}, {"seat": 1}]}, "seats[1]"),
        ({"players": 3, "seats": [{}] * 4}, "seats"),
        ({"players": 3, "routes": [{"name": "Hamburg-Stade"}] * 2}, "routes[1]"),
        ({"players": 3, "routes": [{}] * 100}, "routes"),
        ({"players": 3, "hand": [{"seat": 1}]}, "hand[0].shape"),
        ({"players": 3, "table": [{"points": 10, "seat": 1}]}, "table"),
        ({"players": 3, "turn": 1, "toMove": 2}, "to_move"),
        (
            {"players": 3, "seats": [{"usedMarkers": 2, "usedMarkerKinds": ["MARKER_SWAP"]}]},
            "seats[0].used_markers",
        ),
    ],
)
def test_a_bad_field_is_named(position, field):
    assert f"game.position.{field}" in problems(**position)
