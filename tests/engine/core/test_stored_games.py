"""Every ply of the stored games, which another engine made."""

from collections import Counter

import pytest

from hansa.engine.game import Game
from hansa.engine.steps import decode, encode
from hansa.engine.terms import Phase, StepKind
from tests.engine.support import start_of, stored_games


def view(game):
    """A position in the form of the stored `after`."""
    position = game.position
    regions = bool(game.board.regions)
    on_maps = {"ships": pieces_on(position.ships), "permits_spent": sorted(position.permits_spent)}
    return {key: value for key, value in on_maps.items() if value} | {
        "phase": game.phase,
        "to_move": game.to_move and f"p{game.to_move}",
        "actions_left": position.actions_left,
        "routes": pieces_on(position.routes),
        "offices": owners(position.offices),
        "extra_offices": owners(position.extra_offices),
        "markers": position.markers,
        "unseen": position.unseen,
        "table": {
            str(game.board.table_points[colour]): f"p{seat}"
            for colour, seat in position.table.items()
        },
        "players": [
            {
                "supply": str(player.supply),
                "stock": str(player.stock),
                "developed": player.developed,
                "unused_markers": Counter(player.unused_markers),
                "markers_taken": len(player.unused_markers) + player.used_markers,
                "score": score._asdict() | ({"regions": score.regions} if regions else {}),
            }
            for player, score in zip(position.players, game.scores(), strict=True)
        ],
    }


def pieces_on(routes):
    return {name: list(map(str, pieces)) for name, pieces in routes.items()}


def owners(cities):
    return {name: [f"p{piece.seat}" for piece in pieces] for name, pieces in cities.items()}


@pytest.mark.parametrize("name", stored_games())
def test_every_ply_matches(name):
    stored = stored_games()[name]
    game = start_of(stored)
    for number, ply in enumerate(stored["plies"]):
        assert sorted(step.text for step in game.legal_steps()) == ply["legal"], number
        assert not game.winners
        game.play(ply["step"])
        assert view(game) == ply["after"], number
    assert game.is_over
    assert game.legal_steps() == []
    assert [f"p{seat}" for seat in game.winners] == stored["winners"]
    assert sorted(game.endings) == sorted(stored["ended_by"])
    again = Game.from_record(game.record())
    assert (again.record(), again.state.key()) == (game.record(), game.state.key())


def test_positions_of_every_phase_read_back_as_the_same_bytes():
    met = Counter()
    for stored in stored_games().values():
        game = start_of(stored)
        for ply in stored["plies"]:
            situation = game.phase, (game.board.name, ply["step"].split()[0])
            met[situation] += 1
            if met[situation] < 20 or met[situation] % 40 == 0:
                assert_reads_back(game)
            game.play(ply["step"])
        assert_reads_back(game)
    assert {phase for phase, _ in met} == set(Phase) - {Phase.OVER}


def assert_reads_back(game):
    text = game.position_record()
    for again in (Game.from_record(text), Game.from_position(game.position)):
        assert again.state.key() == game.state.key(), text
        assert again.assumptions == ()
        assert again.record() == text


def test_every_stored_step_reads_in_another_spelling_and_keeps_its_code():
    seen = set()
    for stored in stored_games().values():
        game = start_of(stored)
        for ply in stored["plies"]:
            if ply["step"] not in seen:
                seen.add(ply["step"])
                step = game.legal_step(ply["step"].upper().replace("-", " \N{EN DASH} "))
                assert str(step) == ply["step"]
                assert decode(game.board, encode(game.board, step)) is step
            game.play(ply["step"])
    assert {text.split()[0] for text in seen} == set(StepKind)
