"""Which games a run plays, and whom it meets in them."""

import json
import random
from collections import Counter

import numpy as np
import pytest

from hansa.engine.maps.boards import board_of, map_names
from hansa.search.network.file import SHIPPED
from hansa.search.styles import styles_on
from hansa.training.fixtures import league_fixtures, plain_fixtures
from hansa.training.folder import RunFolder
from hansa.training.games import DARING, Task, play_games
from hansa.training.league import League
from hansa.training.settings import Settings


def generation(league=None, **settings):
    settings = Settings(**{"boards": map_names(), "generation_games": 3000, **settings})
    return league_fixtures(settings, league or League(), "older/000000", random.Random(1))


def rivals(fixtures):
    return Counter(fixture.rival.name for fixture in fixtures if fixture.rival)


def store_a_game(fixture, path):
    (record,) = play_games(
        Task(SHIPPED.read_bytes(), {"older/000000": None}, [fixture], 4, DARING, 1)
    )
    folder = RunFolder(path)
    with folder.locked():
        folder.write_games(0, [record])
    return record.plies


def test_half_of_the_games_are_on_the_base_board_and_every_table_is_met():
    fixtures = generation()
    assert Counter(fixture.rules.board for fixture in fixtures)["base"] == 1500
    assert len({fixture.table for fixture in fixtures}) == 10


@pytest.mark.parametrize(
    ("boards", "games"), [(("base", "east"), 2625), (("base",), 3000), (("east",), 0)]
)
def test_the_base_board_has_its_share_where_there_is_a_choice(boards, games):
    fixtures = generation(boards=boards, base_share=0.875)
    assert Counter(fixture.rules.board for fixture in fixtures)["base"] == games


def test_a_style_is_met_only_where_it_makes_sense():
    fixtures = generation(styles=("regions+bank",))
    for fixture in fixtures:
        if fixture.rival and fixture.rival.name != "older/000000":
            assert fixture.rival.name in styles_on(fixture.board)
    # Each is due in about one game of twenty: the style in 0.35 * 0.6 of Britannia's quarter.
    assert dict(rivals(fixtures).most_common(2)) == pytest.approx(
        {"regions+bank": 158, "older/000000": 150}, abs=30
    )


@pytest.mark.parametrize("seed", range(5))
def test_one_map_deals_every_table_before_any_comes_again(seed):
    fixtures = plain_fixtures(Settings(), 5, random.Random(seed))
    assert sorted(fixture.rules.players for fixture in fixtures) == [2, 2, 3, 4, 5]


def test_a_style_that_wins_is_met_most_and_so_are_its_pairs():
    league = League()
    league.learn([("book", "base 4", win, 0.25) for win in (0, 1) * 50])
    league.learn([("bank", "base 4", 0, 0.25)] * 100)
    met = rivals(generation(league))
    assert league.most_dangerous() == "book"
    assert met["book"] > 5 * met["keys"] > 5 * met["bank"]
    assert met["keys+book"] > met["keys+bank"]


def test_games_on_a_changed_board_are_stored_and_read_again(tmp_path):
    fixture = next(fixture for fixture in generation(style_share=0) if fixture.changes)
    assert fixture.board.fingerprint != board_of(fixture.rules).fingerprint
    plies = store_a_game(fixture, tmp_path)
    ((_, game),) = RunFolder(tmp_path).read_games(0)
    assert game.plies == plies


def test_the_games_of_a_version_1_run_are_read(tmp_path):
    (fixture,) = plain_fixtures(Settings(), 1, random.Random(1))
    plies = store_a_game(fixture, tmp_path)
    start = [fixture.rules.edition, fixture.rules.players, sorted(fixture.rules.house)]
    start += [fixture.taverns, len(plies)]
    notes = json.dumps({"version": 1, "games": [start]}).encode()
    arrays = {"notes": np.frombuffer(notes, np.uint8), "plies": np.frombuffer(plies, np.uint8)}
    np.savez(tmp_path / "games/000000.npz", **arrays)
    ((_, game),) = RunFolder(tmp_path).read_games(0)
    assert game.plies == plies


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"styles": ("actoins",)}, "there is no idea"),
        ({"players": (6,)}, "players must be from 2 to 5"),
        ({"players": (2,), "boards": ("east",)}, "none of these maps"),
    ],
)
def test_a_setting_that_gives_no_game_is_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Settings(**settings)
