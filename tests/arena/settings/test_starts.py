"""Games that begin from a file of records or positions."""

from collections import Counter

import pytest

from hansa.arena.settings.plan import make_tournament
from hansa.arena.settings.schema import read_settings
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from tests.arena.support import QUICK, results, saved_games

RECORD = """\
# An opening
rules: bigbox
players: 4
taverns: swap extra move3
names: Jürgen, Bo, Cy, Di

place t Bremen-Minden; end; end; end; end
"""


def position():
    game = Game.from_record(RECORD)
    game.correct("seat 2 prestige 7")
    return game.position_record()


@pytest.fixture
def starts(tmp_path):
    path = tmp_path / "starts.hansa"
    path.write_bytes((RECORD + "\n" + position()).encode("utf-16"))
    return path


def plan(path, *bots, **values):
    names = {str(index): bot for index, bot in enumerate(bots or ["greedy"])}
    return make_tournament(read_settings({"starts": str(path), "bots": names, **values}))


def test_games_go_on_from_the_starts_and_resume_only_from_the_same(hansa, starts, tmp_path):
    out = tmp_path / "out"
    flags = (
        *QUICK,
        "--max-rounds=3",
        "--games=8",
        "--bot=greedy",
        "--starts",
        starts,
        "--out",
        out,
    )
    assert hansa(*flags)[0] == 0
    games = [Game.from_record(text) for _, text in sorted(saved_games(out).items())]
    assert all(str(game.history.entries[0]) == "place t Bremen-Minden" for game in games[:4])
    assert all(game.history.start.scores()[1].prestige == 7 for game in games[4:])
    assert {(game.round, game.names) for game in games} == {(5, ("greedy",) * 4)}
    assert (results(out)["mean_rounds"], results(out)["settings"]["rules"]) == (3, "bigbox")
    assert hansa(*flags)[0] == 0
    starts.write_text(RECORD, encoding="utf-8")
    assert "starts was" in hansa(*flags)[2]


def test_every_bot_has_every_seat_of_every_start_and_sees_no_names(starts):
    tournament = plan(starts, *["greedy"] * 5, games=40)
    fixtures = [tournament.fixture(number) for number in range(1, 41)]
    held = Counter((f.start, seat, bot.name) for f in fixtures for seat, bot in enumerate(f.seats))
    assert list(held.values()) == [4] * (2 * 4 * 5)
    assert not any(fixture.new_game().headers for fixture in fixtures)


@pytest.mark.parametrize(
    ("text", "settings", "words"),
    [
        (RECORD + RECORD.replace("Minden", "Mars"), {}, "starts.hansa: line 14: .*Mars"),
        (RECORD + RECORD.replace(": 4", ": 5"), {}, "line 9: .*players: 5.*players: 4"),
        (RECORD, {"rules": "classic"}, "line 1: .*bigbox.*classic"),
        ("", {}, "starts.hansa: "),
    ],
    ids=["step", "mixed", "flag", "empty"],
)
def test_a_start_that_does_not_fit_is_named(starts, text, settings, words):
    starts.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=words):
        plan(starts, **settings)


def test_a_finished_game_is_no_start(starts):
    game = Game.from_record(RECORD)
    game.correct("seat 1 prestige 19; route Bremen-Minden: p1 t, p1 t, p1 t; city Minden: p1 t")
    game.play("claim Bremen-Minden none")
    assert game.is_over
    starts.write_text(game.record(), encoding="utf-8")
    with pytest.raises(InputError, match="line 1: this game is over"):
        plan(starts)
