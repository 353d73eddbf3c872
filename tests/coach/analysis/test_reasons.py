"""Whatever a hint or a review states can be confirmed by playing its line."""

from dataclasses import replace

import pytest

import hansa
from hansa.coach.results import ReasonKind, ThreatKind
from tests.coach.facts import confirm_reason, confirm_threat
from tests.coach.support import QUICK, own_game, played, puzzles, stored_positions
from tests.engine.support import start_of, stored_games


@pytest.fixture(scope="module")
def hints():
    games = list(stored_positions(560))
    games += [hansa.Game.from_record(puzzle["record"]) for puzzle in puzzles()]
    for players in (2, 4):
        game, entries = own_game(players).history
        for index, entry in enumerate(entries):
            if game.to_move and (index % 12 == 0 or game.phase == "marker"):
                games.append(game.copy())
            game.play(entry)
    return [(game, hansa.hint(game, simulations=500, seed=1)) for game in games]


def test_every_reason_in_over_500_hints_is_confirmed_by_replay(hints):
    assert sum(bool(hint.reasons) for _, hint in hints) >= 500
    for game, hint in hints:
        for reason in hint.reasons:
            confirm_reason(game, hint.steps + hint.line, reason)


def test_the_hints_meet_nearly_every_kind_of_reason_and_threat(hints):
    kinds = {reason.kind for _, hint in hints for reason in hint.reasons}
    # test_plans.py confirms the kinds that an evaluator may never choose.
    assert set(ReasonKind) - kinds <= {"end", "lure", "follow-up"}
    assert {threat.kind for _, hint in hints for threat in hint.threats} == set(ThreatKind)


def test_the_confirmation_rejects_a_reason_with_a_wrong_field(hints):
    tried = set()
    for game, hint in hints:
        for reason in hint.reasons:
            if reason.kind not in tried:
                tried.add(reason.kind)
                if reason.after is None:
                    wrong = replace(reason, seat=reason.seat % game.rules.players + 1)
                else:
                    wrong = replace(reason, after=reason.after + 1)
                with pytest.raises(AssertionError):
                    confirm_reason(game, hint.steps + hint.line, wrong)


def test_the_reasons_account_for_every_point_scored(hints):
    for game, hint in hints:
        gained = [0] * game.rules.players
        for reason in hint.reasons:
            if reason.kind == "points" and reason.end <= len(hint.steps):
                gained[reason.seat - 1] += reason.after - reason.before
        scores = zip(game.scores(), played(game, hint.steps).scores(), strict=True)
        assert gained == [after.total - before.total for before, after in scores]


def test_every_threat_can_be_played_out(hints):
    for game, hint in hints:
        for threat in hint.threats:
            confirm_threat(game, hint.steps, threat)


def test_every_hint_has_words_and_steps_that_are_all_the_movers(hints):
    for game, hint in hints:
        assert hint.nudge
        assert hint.plan
        turns = [hint.steps, *(other.steps for other in hint.alternatives)]
        assert len(set(turns)) == len(turns)
        for steps in turns:
            assert {played(game, steps[:i]).to_move for i in range(len(steps))} == {hint.seat}
        for text in (hint.nudge, *hint.plan, *(other.text for other in hint.alternatives)):
            assert text[0].isupper()
            assert text.endswith(".")
            assert not any(flaw in text for flaw in ("None", "  ", " .", "p1", "p2"))


@pytest.mark.parametrize("players", [2, 4])
def test_a_reviews_reasons_are_confirmed_by_replay(players):
    stored = next(game for game in stored_games().values() if game["players"] == players)
    game = played(start_of(stored), [ply["step"] for ply in stored["plies"]])
    start, entries = game.history
    moves = [move for move in hansa.review(game, seat=1, **QUICK).moves if move.better]
    assert any(move.reply_reasons for move in moves)
    for move in moves[-60:]:
        before = played(start, entries[: move.entry])
        for reason in move.better_reasons:
            confirm_reason(before, move.better + move.better_line, reason)
        for reason in move.reply_reasons:
            confirm_reason(played(before, move.steps), move.reply, reason)
