"""Tournaments on a real pool, with no folder."""

import sys

import pytest

from hansa.arena.director import play_remaining, play_tournament
from hansa.arena.outcomes import Fault
from hansa.arena.pools.pool import open_pool
from hansa.arena.results.sprt import Verdict
from hansa.arena.results.standings import Standings
from hansa.arena.roll_call import RollCallError, call_roll
from hansa.arena.settings.plan import make_tournament
from hansa.arena.settings.schema import read_bot_flags, read_settings
from tests.arena.support import games_begun, serving
from tests.processes import ROOT, free_port, needs, wait_for


@pytest.fixture(scope="module")
def pool():
    with open_pool(3) as pool:
        yield pool


def tournament(*bots, **values):
    defaults = {"simulations": 20, "secret": "test", "timeout": "60s"}
    return make_tournament(read_settings(defaults | values | {"bots": read_bot_flags(bots)}))


def test_copies_fill_the_table_and_count_towards_the_fair_share(pool):
    standings = play_tournament(pool, tournament("greedy", "random", games=8, players=4))
    greedy, random = standings.bots
    assert (greedy.games, greedy.total.held, greedy.fair_share) == (8, 16, 0.5)
    assert [seat.held for seat in greedy.by_seat] == [4] * 4
    assert greedy.win_share + random.win_share == pytest.approx(1)
    assert greedy.total.mean_place < random.total.mean_place


@pytest.mark.parametrize(
    ("bots", "verdict"),
    [(("greedy", "random"), Verdict.PASSED), (("random", "greedy"), Verdict.FAILED)],
)
def test_the_sprt_stops_a_decided_match(pool, bots, verdict):
    standings = play_tournament(pool, tournament(*bots, sprt="h1=2"))
    assert standings.test.verdict is verdict
    assert standings.test.games <= 9
    assert standings.games < standings.tournament.games
    assert standings.bots[0].fair_share == pytest.approx(1 / 3)


def test_a_remote_bot_gets_one_request_at_a_time_even_under_two_names(pool, bots, requests):
    twins = (f"{name}={bots['slow']}" for name in "ab")
    match = tournament(*twins, "greedy", "random", games=8, players=2, max_rounds=5)
    assert play_tournament(pool, match).games == 8
    assert max(request["busy"] for request in requests("slow")) == 1


def test_a_remote_bot_may_allow_more(pool, bots, requests, gate):
    match = tournament(f"{bots['gated']},concurrency=2", games=8, max_rounds=2)
    games = play_remaining(pool, Standings(match))
    assert {next(games).number for _ in range(3)} == {1, 2, 3}
    wait_for(lambda: {4, 5} <= games_begun(requests("gated")))
    gate.unlink()
    assert len(list(games)) == 5
    assert max(request["busy"] for request in requests("gated")) == 2


def test_stopping_lets_the_running_games_finish(pool):
    standings = Standings(tournament("greedy", games=100))
    played = list(play_remaining(pool, standings, lambda: standings.games > 0))
    assert sorted(outcome.number for outcome in played) == [1, 2, 3]


def test_the_roll_call_names_each_bot_that_does_not_answer(pool, bots, tmp_path):
    (tmp_path / "bad.hnet").write_text("not a network")
    entrants = f"gone=127.0.0.1:{free_port()}", f"stuck={bots['drip']}", f"web={bots['page']}"
    broken = f"broken=hansa,network={tmp_path / 'bad.hnet'}"
    with pytest.raises(RollCallError) as raised:
        call_roll(pool, tournament(*entrants, broken, "greedy", timeout="300ms"))
    named = [line.split("'")[1] for line in str(raised.value).splitlines()[:-1]]
    assert named == ["gone", "stuck", "web", "broken"]


def test_the_roll_call_only_warns_of_an_illegal_answer(pool, bots):
    (warning,) = call_roll(pool, tournament(f"a={bots['illegal']}", f"b={bots['polite']}"))
    assert "'a'" in warning
    assert "illegal" in warning


@pytest.mark.parametrize("example", ["bot.py", "bot.mjs"])
def test_an_example_bot_is_short_and_beats_random(pool, example):
    path = ROOT / "examples" / example
    assert len(path.read_text().splitlines()) < 50
    with serving(sys.executable if example == "bot.py" else needs("node"), path, 0) as address:
        match = tournament(address, "random", schedule="gauntlet", games=3, max_rounds=25)
        assert call_roll(pool, match) == []
        mine, random = play_tournament(pool, match).bots
    assert not mine.total.forfeits
    assert mine.total.mean_score > random.total.mean_score


def test_our_own_service_plays_the_same_games_as_the_built_in_bot(pool, server):
    def steps(bot):
        standings = Standings(tournament(f"ours={bot}", "greedy", games=1, max_rounds=6))
        (outcome,) = play_remaining(pool, standings)
        return outcome.record.partition("\n\n")[2]

    assert steps(server.grpc) == steps(server.http) == steps("hansa") != ""


@pytest.mark.parametrize("scheme", ["grpc", "http"])
def test_a_bot_behind_tls_and_a_token(pool, guarded_server, scheme):
    server, ca_file, token_file = guarded_server
    bot = f"{getattr(server, scheme)},ca-file={ca_file}"
    with pytest.raises(RollCallError, match=f"{Fault.ERROR}.*UNAUTHENTICATED"):
        call_roll(pool, tournament(bot))
    with pytest.raises(RollCallError, match=Fault.UNREACHABLE):
        call_roll(pool, tournament(f"{getattr(server, scheme)},token-file={token_file}"))
    match = tournament(f"{bot},token-file={token_file}", "greedy", games=1, max_rounds=2)
    mine = play_tournament(pool, match).bots[0].total
    assert mine.moves
    assert not mine.forfeits
