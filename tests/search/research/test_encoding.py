import pickle
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest

from hansa import Game, InputError
from hansa.engine.errors import IllegalStepError
from hansa.engine.maps.boards import board_for
from hansa.engine.terms import Ability, Colour, HouseRule, Marker, Phase
from hansa.research import Encoding, draw_chances, payoffs, position_key
from tests.engine.support import typed
from tests.processes import ROOT
from tests.search.research.support import TABLES, every_position, some_positions

tables = pytest.mark.parametrize(("board", "players"), TABLES)


@tables
def test_every_legal_step_has_its_own_number(board, players):
    encoding = Encoding(players, board)
    for game in every_position(board, players):
        numbered = [encoding.actions[action].text for action in encoding.legal_actions(game)]
        assert sorted(numbered) == sorted(step.text for step in game.legal_steps())
    for game in some_positions(board, players):
        legal = encoding.legal_actions(game)
        assert np.flatnonzero(encoding.mask(game)).tolist() == legal
        assert sorted(map(encoding.action, game.legal_steps())) == legal


@pytest.mark.parametrize(
    ("board", "actions", "layouts"),
    [
        ("base", "81494b58", "191442d6"),
        ("east", "fe3cd59d", "c6470841"),
        ("britannia", "911a2422", "accfa307"),
    ],
)
def test_the_numbers_and_the_layout_never_change(board, actions, layouts):
    def digest(value):
        return sha256(repr(value).encode()).hexdigest()[:8]

    encodings = [Encoding(players, board) for players in range(2 if board == "base" else 3, 6)]
    longest = encodings[-1].actions
    assert all(each.actions == longest[: len(each.actions)] for each in encodings)
    assert digest([step.text for step in longest]) == actions
    assert (
        digest([[(n, p.start, p.shape) for n, p in e.layout.items()] for e in encodings]) == layouts
    )


def as_documented(encoding, game, seat):
    """An observation, from the public fields of the position."""
    position, board = game.position, game.board
    whole = np.zeros(encoding.observation_size, np.float32)
    parts = encoding.split(whole)

    def add(name, *index, count=1):
        parts[name][index or 0] += count

    def at(piece):
        return piece.seat - 1, int(piece.shape == "m")

    for name, value in (("observer", seat), ("to_move", game.to_move), ("turn", game.turn)):
        add(name, (value or 1) - 1, count=value is not None)
    add("phase", list(Phase).index(game.phase))
    parts["rules"][:] = [
        game.rules.edition == "bigbox",
        *(h in game.rules.house for h in HouseRule),
    ]
    for name in ("round", "actions_left", "pieces_left", "pile", "pile_ran_out"):
        add(name, count=getattr(position, name))
    for index, player in enumerate(position.players):
        for name in ("supply", "stock", "prestige", "plate"):
            parts[name][index] = getattr(player, name)
        parts["developed"][index] = [player.developed[ability] for ability in Ability]
        parts["unused"][index] = [player.unused_markers.count(marker) for marker in Marker]
        add("markers_taken", index, count=len(player.unused_markers) + player.used_markers)
        add("score", index, count=game.scores()[index].total)
        add("linked", index, count=index + 1 in position.east_west)
    for piece in position.hand:
        add("hand", *at(piece))
    for name, route in board.routes.items():
        for piece in position.routes.get(name, ()):
            add("houses", route.index, *at(piece))
        for piece in position.ships.get(name, ()):
            add("ships", route.index, piece.seat - 1)
        parts["markers"][route.index] = [position.markers.get(name) == kind for kind in Marker]
        add("displaced_from", route.index, count=position.displaced_from == name)
    controllers = game.controllers
    for name, city in board.cities.items():
        for space, piece in enumerate(position.offices.get(name, ())):
            add("offices", city.index, space, *at(piece))
        for place, piece in enumerate(position.extra_offices.get(name, ()), 1):
            add("extra_offices", city.index, *at(piece))
            parts["extra_order"][city.index, piece.seat - 1] = place
        add("controllers", city.index, controllers.get(name, 1) - 1, count=name in controllers)
        add("permits_spent", city.index, count=name in position.permits_spent)
    for colour, owner in position.table.items():
        add("table", list(Colour).index(colour), owner - 1)
    parts["unseen"][:] = [position.unseen.get(marker, 0) for marker in Marker]
    parts["drawn"][:] = [position.drawn == marker for marker in Marker]
    parts["pawn"][:] = [position.pawn == name for name in board.provinces]
    parts["walk"][:] = position.may_walk_first, position.walked
    for name, pieces in position.carried.items():
        for piece in pieces:
            add("carried", board.regions[name].index, *at(piece))
    parts["adding"][:] = [position.adding == name for name in ("keep2", "send2")]
    parts["addable"][:] = position.addable
    return whole


@tables
def test_an_observation_says_what_the_position_does(board, players):
    encoding = Encoding(players, board)
    games = some_positions(board, players)
    seen = encoding.split(np.stack([encoding.observe(game, 2) for game in games]))
    meant = encoding.split(np.stack([as_documented(encoding, game, 2) for game in games]))
    assert [name for name in seen if not np.array_equal(seen[name], meant[name])] == []
    assert all(seen[name].max(initial=0) <= part.most for name, part in encoding.layout.items())


def test_the_manual_lists_the_parts_in_order():
    page = (ROOT / "docs/research.md").read_text(encoding="utf-8")
    places = [page.index(f"`{name}`", page.index("## Observations")) for name in Encoding().layout]
    assert places == sorted(places)


def test_an_illegal_action_says_why_and_changes_nothing():
    encoding, game = Encoding(), Game.new(seed=1)
    encoding.play(game, np.int32(encoding.action("place t Bremen-Minden")))
    before = game.record()
    elsewhere = next(route for route in board_for(4).routes if route not in game.board.routes)
    for action, words in [
        (encoding.action("claim Bremen-Minden none"), "is illegal"),
        (encoding.action("lift p1:t Bremen-Minden"), 'here it is "lift t'),
        (encoding.action(f"place t {elsewhere}"), "other side"),
        *((bad, "whole number from 0") for bad in (-1, len(encoding.actions), 7.0, None)),
    ]:
        with pytest.raises(IllegalStepError, match=words):
            encoding.play(game, action)
    assert game.record() == before
    with pytest.raises(InputError, match="not an action"):
        encoding.action("remove p4:t Bremen-Minden")


def test_an_encoding_refuses_another_table_and_a_changed_board_has_its_own():
    printed = board_for(3)
    route = replace(printed.routes["Bremen-Minden"], ships=1)
    changed = Game.new(board=replace(printed, routes={**printed.routes, route.name: route}))
    for game in (Game.new(2), Game.new(4), Game.new(board="east"), changed, "a record"):
        with pytest.raises(InputError, match="game"):
            Encoding().observe(game)
    own = pickle.loads(pickle.dumps(Encoding.of(changed)))
    assert own.mask(changed)[own.action("place m Bremen-Minden ship")]


def test_a_draws_chances_are_those_of_the_unseen_markers():
    games = [game for game in some_positions("base", 3) if game.phase is Phase.DRAW]
    assert games
    for game in games:
        unseen = game.position.unseen
        assert {step.marker: chance for step, chance in draw_chances(game).items()} == {
            marker: count / sum(unseen.values()) for marker, count in unseen.items()
        }
    assert draw_chances(Game.new()) == {}


@tables
def test_keys_are_equal_just_when_positions_are(board, players):
    keys = {}
    for game in some_positions(board, players):
        assert position_key(Game.from_position(game.position)) == position_key(game)
        assert keys.setdefault(position_key(game), game.position) == game.position


def test_a_key_ignores_the_way_there_and_the_process_but_not_the_board():
    def key(*steps, **options):
        game = Game.new(**{"seed": 1, **options})
        for step in steps:
            game.play(step)
        return position_key(game)

    one, other = "place t Bremen-Minden", "place t Hamburg-Stade"
    assert key(one, other) == key(other, one) != key(one, one)
    fewer = replace(board_for(3), complete_cities=9)
    assert len({key(), key(board=fewer), key(rules="bigbox"), key(house=["keys-score"])}) == 4
    code = "import hansa.research as r, hansa; print(r.position_key(hansa.Game.new(seed=1)).hex())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == key().hex()


def test_payoffs_sum_to_nothing():
    assert payoffs(typed("seat 2 prestige 3")) == [-0.5, 1, -0.5]
    assert payoffs(Game.new(4)) == [0] * 4
