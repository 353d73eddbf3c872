"""Single games, with the remote bots in a process of their own."""

from dataclasses import replace

import pytest

from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import Fault, Outcome
from hansa.arena.referee import Conditions, Fixture, play_game
from hansa.arena.tournament import Tournament
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.options import Clock
from tests.arena.support import play_of, scripted_bots
from tests.processes import free_port

GREEDY = Entrant(name="base", bot="greedy")
PATIENT = 60_000


def play(address, rounds=2, grace_ms=PATIENT, timeout_ms=PATIENT, **budget):
    seats = (Entrant(name="mine", bot=address, **budget), GREEDY, GREEDY)
    conditions = Conditions(max_rounds=rounds, grace_ms=grace_ms, timeout_ms=timeout_ms)
    return play_game(Fixture(seats, b"key", conditions))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_games_record_replays_to_its_outcome(players):
    seats = (Entrant(name="ours", bot="written", simulations=30), *[GREEDY] * (players - 1))
    outcome = play_game(Fixture(seats, b"key", number=7))
    game = Game.from_record(outcome.record)
    assert game.is_over != outcome.capped
    assert [seat.score for seat in outcome.seats] == [score.total for score in game.scores()]
    assert tuple(seat for seat, win in enumerate(outcome.wins, 1) if win) == game.leaders
    assert game.names == ("ours", *["base"] * (players - 1))
    assert Outcome.from_headers(game.headers) == outcome


def test_a_game_past_the_round_cap_is_scored_as_it_stands():
    outcome = play_game(Fixture((GREEDY,) * 3, b"key", Conditions(max_rounds=8)))
    game = Game.from_record(outcome.record)
    assert (outcome.capped, outcome.rounds, game.round, game.is_over) == (True, 8, 9, False)
    assert [seat.score for seat in outcome.seats] == [score.total for score in game.scores()]
    assert sum(outcome.wins) == pytest.approx(1)
    assert "capped" in game.headers["result"]


def test_a_start_whose_rounds_could_not_be_counted_is_refused():
    game = Game.new(seed=1)
    game.correct("turn p1 round 65500")
    with pytest.raises(InputError, match="cannot begin after round"):
        play_game(Fixture((GREEDY,) * 3, b"key", start=game.record()))


def test_the_secret_decides_the_games_and_each_has_its_own_draws():
    def records(secret):
        tournament = Tournament(entrants=(GREEDY,), games=4, secret=secret)
        return [play_of(play_game(tournament.fixture(n)).record) for n in range(1, 5)]

    first = records("one")
    assert first == records("one")
    draws = {tuple(s for s in game if s.startswith("draw")) for game in first + records("two")}
    assert len(draws) == 8


def test_a_remote_bot_is_sent_all_that_it_needs_and_nothing_else(bots, requests, monkeypatch):
    monkeypatch.setenv("HANSA_TOKEN", "for our own server")
    outcome = play(bots["typed"], time_ms=5000, simulations=9, clock=Clock(90_000, 10), level=3)
    assert outcome.seats[0].fault is None
    sent = requests("typed")
    assert sent[0]["budget"] == {
        "timeMs": 5000,
        "simulations": 9,
        "clock": {"remainingMs": 90_000, "incrementMs": 10},
    }
    assert {request["gameId"] for request in sent} == {
        Game.from_record(outcome.record).headers["id"]
    }
    assert len({request["seed"] for request in sent}) == len(sent)
    for request in sent:
        game = Game.from_record(request["game"]["record"])
        assert [step["text"] for step in request["legalSteps"]] == list(
            map(str, game.legal_steps())
        )
        assert request["game"]["position"]["toMove"] == game.to_move == 1
        assert request["level"] == 3
        assert not game.headers
        assert "authorization" not in request["metadata"]


def test_a_move_in_several_replies_is_one_move(bots, requests):
    outcome = play(bots["shuffler"], time_ms=30_000)
    sent = requests("shuffler")
    assert outcome.seats[0].fault is None
    continuing = [r for r in sent if Game.from_record(r["game"]["record"]).state.mid_move]
    fresh = [r for r in sent if r["budget"]["timeMs"] == 30_000]
    assert len(continuing) > 3
    assert all(request["budget"]["timeMs"] < 30_000 for request in continuing)
    assert outcome.seats[0].moves == len(fresh) > 4


def test_splitting_a_move_buys_no_time(bots, monkeypatch):
    monkeypatch.setattr("hansa.arena.referee.PATIENCE_MS", PATIENT)
    # Each reply takes 150 ms, and a move of two pieces takes four.
    seat = play(bots["slow-shuffler"], time_ms=550, grace_ms=0).seats[0]
    assert seat.fault is Fault.LATE
    assert seat.longest_ms > 550


@pytest.mark.parametrize(
    ("bot", "budget", "fault", "words"),
    [
        ("late", {"time_ms": 20, "grace_ms": 50}, Fault.LATE, "20 ms of time and 50 ms of grace"),
        ("late", {"clock": Clock(200, 1), "grace_ms": 0}, Fault.LATE, "of time"),
        ("hung", {"time_ms": 20, "grace_ms": 50}, Fault.HUNG, "no answer in time"),
        ("hung", {"simulations": 10, "timeout_ms": 100}, Fault.HUNG, "no answer in time"),
        ("drip", {"simulations": 10, "timeout_ms": 400}, Fault.HUNG, "no answer in time"),
        ("illegal", {}, Fault.ILLEGAL, '"claim Hamburg-Stade none" is illegal'),
        ("gibberish", {}, Fault.ILLEGAL, "fly to the moon"),
        ("long-winded", {}, Fault.ILLEGAL, "over 200 characters"),
        ("endless", {}, Fault.ERROR, "RESOURCE_EXHAUSTED"),
        ("silent", {}, Fault.ILLEGAL, "no steps"),
        ("usurper", {}, Fault.ILLEGAL, "not for p1 to decide"),
        ("error", {}, Fault.ERROR, "INTERNAL: =1+1"),
        ("page", {}, Fault.ERROR, ""),
        ("flood", {}, Fault.ERROR, ""),
        ("hangup", {}, Fault.UNREACHABLE, ""),
    ],
)
def test_a_fault_forfeits_with_its_reason(bots, bot, budget, fault, words, monkeypatch):
    monkeypatch.setattr("hansa.arena.referee.PATIENCE_MS", 50 if fault is Fault.HUNG else PATIENT)
    outcome = play(bots[bot], rounds=3, **budget)
    seat = outcome.seats[0]
    assert (seat.fault, seat.place, outcome.wins[0]) == (fault, 3, 0), seat.detail
    assert words in seat.detail
    assert seat.detail.isprintable()
    game = Game.from_record(outcome.record)
    assert game.headers["stand-in"].startswith("p1 after ")
    assert f"p1 forfeits ({fault})" in game.headers["result"]
    assert Outcome.from_headers(game.headers) == outcome


def test_a_bot_that_dies_or_was_never_there_is_unreachable(tmp_path):
    with scripted_bots(tmp_path / "log") as own:
        assert play(own["crash"]).seats[0].fault is Fault.UNREACHABLE
    for scheme in ("grpc", "http"):
        assert play(f"{scheme}://127.0.0.1:{free_port()}").seats[0].fault is Fault.UNREACHABLE


def test_greedy_finishes_the_seat_but_cannot_win_for_it(bots):
    weak = Entrant(name="weak", bot="random")
    fixture = Fixture((Entrant(name="mine", bot=bots["silent"]), weak, weak), b"key")
    outcome = play_game(fixture)
    assert Game.from_record(outcome.record).leaders == (1,)
    assert outcome.wins[0] == 0
    assert sum(outcome.wins) == 1
    nobody = play_game(replace(fixture, seats=fixture.seats[:1] * 3))
    assert nobody.wins == (0, 0, 0)


def test_only_a_bot_that_asks_is_told_the_result(bots, requests):
    asks, silent = (Entrant(name=name, bot=bots[name]) for name in ("curious", "polite"))
    conditions = Conditions(max_rounds=5, timeout_ms=PATIENT)
    outcome = play_game(Fixture((asks, silent, asks, GREEDY), b"key", conditions))
    assert not requests("polite told")
    (told,) = requests("curious told")
    assert (told["gameId"], told["seat"], told["capped"]) == (
        requests("curious")[0]["gameId"],
        1,
        True,
    )
    assert told["seats"] == [
        {"score": seat.score, "place": seat.place, "win": win}
        for seat, win in zip(outcome.seats, outcome.wins, strict=True)
    ]
    game = Game.from_record(told["game"]["record"])
    assert game.position == Game.from_record(outcome.record).position
    assert not game.headers
    assert not any(seat.fault for seat in outcome.seats)


def test_a_plain_http_server_can_play(bots):
    seat = play(bots["plain"]).seats[0]
    assert (seat.fault, seat.detail) == (None, "")
    assert seat.moves >= 2
