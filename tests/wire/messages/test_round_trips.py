"""Whatever goes into a message comes back the same."""

import dataclasses
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hansa
from hansa import v1
from hansa.engine import terms
from hansa.engine.steps import steps_of
from hansa.search.options import Bot, Clock, Forbid, Options
from hansa.wire.json_form import message_from_json, message_to_json
from hansa.wire.messages.games import game_from_proto, history_to_proto
from hansa.wire.messages.positions import position_from_proto, position_to_proto
from hansa.wire.messages.steps import step_from_proto, step_to_proto
from hansa.wire.messages.terms import from_proto, to_proto
from hansa.wire.messages.thinking import (
    options_from_proto,
    suggest_request,
    suggestion_from_proto,
    suggestion_to_proto,
)
from tests.wire.samples import OPENING, positions_of, random_game, recorded

ENUMS = [
    *(terms.Edition, terms.HouseRule, terms.Shape, terms.Colour, terms.Ability, terms.Marker),
    *(terms.Reward, terms.Phase, terms.StepKind, terms.Ending, terms.Permanent, Bot, Forbid),
]


def assert_position_returns(game):
    again = position_from_proto(position_to_proto(game))
    assert again.position == game.position
    assert again.state.key() == game.state.key()
    assert again.assumptions == ()


@pytest.mark.parametrize("enum", ENUMS)
def test_an_enum_and_its_twin_have_the_same_members(enum):
    numbers = [to_proto(member) for member in enum]
    assert sorted([0, *numbers]) == sorted(getattr(v1, enum.__name__).values())
    assert [from_proto(enum, number, "field") for number in numbers] == list(enum)


def test_recorded_positions_return_in_every_phase():
    phases = set()
    for played in (*recorded()[::4], *recorded("corners"), *recorded("map-games")[::2]):
        for ply, game in enumerate(positions_of(*played)):
            if ply % (53 if game.phase in ("action", "moving", "displaced") else 4) == 0:
                assert_position_returns(game)
                phases.add(game.phase)
    assert phases == set(terms.Phase)


@settings(max_examples=60)
@given(st.integers(0, 2**32), st.integers(0, 400))
def test_random_positions_return_through_json(seed, steps):
    game = random_game(seed, steps)
    assert_position_returns(game)
    message = position_to_proto(game)
    assert message_from_json(message_to_json(message), v1.Position) == message


@settings(max_examples=40)
@given(st.lists(st.text("abÄ <>=,\"#;:'1", max_size=8), min_size=3, max_size=3))
def test_names_return_through_a_position_and_its_record(names):
    game = hansa.Game.from_record(OPENING)
    game.names = names
    again = position_from_proto(position_to_proto(game))
    assert again.names == game.names == tuple(" ".join(name.split()) for name in names)
    assert hansa.Game.from_record(again.record()).names == game.names


def test_every_form_of_step_returns_by_its_text_and_by_its_fields():
    games = {}
    for played in (*recorded(), *recorded("map-games")[::5]):
        for game in islice(positions_of(*played), 0, None, 3):
            game.legal_steps()
        games[game.board] = game
    kinds = set()
    for board, game in games.items():
        for step in list(steps_of(board).values()):
            if (step.owner or 1) > game.rules.players:
                continue
            typed = v1.Step()
            typed.CopyFrom(step_to_proto(step))
            assert step_from_proto(game, v1.Step(text=typed.text.upper()), "step") == step
            typed.ClearField("text")
            assert step_from_proto(game, typed, "step") == step
            kinds.add(step.kind)
    assert kinds == set(terms.StepKind)


def test_a_step_has_the_typed_fields_that_the_reference_lists():
    game = hansa.Game.from_record(OPENING)
    text = "displace p2:m Hamburg-Stade with t pay 2t"
    assert step_to_proto(step_from_proto(game, v1.Step(text=text), "step")) == v1.Step(
        text=text,
        kind="STEP_KIND_DISPLACE",
        owner=2,
        shape="SHAPE_MERCHANT",
        route="Hamburg-Stade",
        with_shape="SHAPE_TRADER",
        pieces={"traders": 2},
    )


@given(
    st.builds(
        Options,
        time_ms=st.none() | st.integers(1, 10**6),
        simulations=st.none() | st.integers(1, 10**9),
        clock=st.none() | st.builds(Clock, st.integers(0, 10**6), st.integers(0, 10**4)),
        seed=st.none() | st.integers(0, 2**32 - 1),
        threads=st.none() | st.integers(1, 64),
        level=st.integers(1, 8),
        bot=st.sampled_from(Bot),
        alternatives=st.integers(0, 32),
        whole_turn=st.booleans(),
        first_steps=st.lists(st.sampled_from(["end", "income 3t"]), max_size=2),
        forbid=st.sets(st.sampled_from(Forbid)),
    )
)
def test_options_return(options):
    request = suggest_request(hansa.Game.from_record(OPENING), options)
    assert options_from_proto(type(request).FromString(request.SerializeToString())) == options


def test_a_suggestion_returns_with_its_alternatives():
    game = random_game(5, 60)
    suggestion = hansa.suggest(game, simulations=200, seed=1, alternatives=3)
    suggestion = dataclasses.replace(suggestion, proven_winner=2, assumptions=("Something.",))
    message = suggestion_to_proto(suggestion, v1.SuggestMoveResponse)
    assert suggestion_from_proto(game, message) == suggestion


def test_a_history_rebuilds_the_record_at_each_point():
    game = hansa.Game.from_record(
        OPENING + "place t Bremen-Minden\nroute Hamburg-Stade p2:t\n"
        "lift t Bremen-Minden; drop t Hamburg-Stade; end; income 3t"
    )
    history = history_to_proto(game)
    lines = [entry.step.text or entry.correction for entry in history.entries]
    assert hansa.Game.from_record(history.start + "\n".join(lines)).position == game.position
    assert [entry.seat for entry in history.entries] == [1, 0, 1, 1, 1, 2]
    assert [entry.continues_move for entry in history.entries].index(True) == 3


def test_with_both_a_record_and_a_position_the_record_rules():
    message = v1.Game(record=OPENING, position=position_to_proto(hansa.Game.new(5)))
    assert game_from_proto(message).rules.players == 3
