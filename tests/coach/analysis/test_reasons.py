"""Whatever a hint or a review states can be confirmed by playing its line, on every map."""

from collections import Counter
from dataclasses import replace

import pytest

import hansa
from hansa.coach.hints import advise
from hansa.coach.results import ReasonKind, ThreatKind
from hansa.search.options import Options
from tests.coach import reading
from tests.coach.causes import confirm_cause
from tests.coach.facts import confirm_reason, confirm_threat
from tests.coach.support import QUICK, own_game, played, puzzles, stored_positions
from tests.engine.support import start_of, stored_games


def quick_hint(game):
    return advise(game, Options(**QUICK), forecast=False)


@pytest.fixture(scope="module")
def hints():
    games = list(stored_positions(480))
    games += [hansa.Game.from_record(puzzle["record"]) for puzzle in puzzles()]
    for players in (2, 4):
        game, entries = own_game(players).history
        for index, entry in enumerate(entries):
            if game.to_move and (index % 20 == 0 or game.phase == "marker"):
                games.append(game.copy())
            game.play(entry)
    return [(game, quick_hint(game)) for game in games]


def test_every_reason_in_over_500_hints_is_confirmed_by_replay(hints):
    assert sum(bool(hint.reasons) for _, hint in hints) >= 500
    assert min(Counter(game.board.name for game, _ in hints).values()) >= 60
    for game, hint in hints:
        for reason in hint.reasons:
            confirm_reason(game, hint.steps + hint.line, reason)


def test_every_cause_is_confirmed_by_replay(hints):
    assert len({cause.kind for _, hint in hints for cause in hint.causes}) >= 7
    for game, hint in hints:
        for cause in hint.causes:
            confirm_cause(game, cause, hint.steps + hint.line)


def test_every_plan_and_alternative_can_be_played_from_its_words_alone(hints):
    for game, hint in hints:
        plan = list(reading.orders(" ".join(hint.plan)))
        reading.assert_told(game, plan, hint.steps + hint.line, hint.seat, least=len(hint.steps))
        for other in hint.alternatives:
            sentences = list(reading.orders(other.text))
            reading.read(game, sentences, hint.seat)
            answer = next((i for i, (seat, *_) in enumerate(sentences) if seat), len(sentences))
            reading.assert_told(game, sentences[:answer], other.steps, hint.seat, least=1)


def test_the_reader_rejects_a_plan_with_a_move_left_out(hints):
    long = [(game, hint) for game, hint in hints if len(hint.plan) > 3][:20]
    assert long
    for game, hint in long:
        plan, line = list(reading.orders(" ".join(hint.plan[1:]))), hint.steps + hint.line
        with pytest.raises((AssertionError, hansa.InputError)):
            reading.assert_told(game, plan, line, hint.seat, least=len(hint.steps))


def test_the_hints_meet_nearly_every_kind_of_reason_and_threat(hints):
    kinds = {reason.kind for _, hint in hints for reason in hint.reasons}
    # test_plans.py confirms the kinds that an evaluator may never choose.
    assert set(ReasonKind) - kinds <= {"end", "lure", "permit", "permit-spent", "permanent"}
    assert {threat.kind for _, hint in hints for threat in hint.threats} == set(ThreatKind)


def test_most_quiet_hints_go_beyond_the_move_and_nudge_at_many_ideas():
    quiet = []
    for players in (2, 3, 4, 5):
        (game, entries), turn = own_game(players).history, None
        for entry in entries:
            if game.phase == "action" and len(quiet) < 15 * (players - 1):
                is_start = game.turn != turn
                turn = game.turn
                hint = quick_hint(game) if is_start else None
                if hint and not any(s.reward or s.marker or s.with_shape for s in hint.steps):
                    quiet.append(hint)
            game.play(entry)
    ahead = [h for h in quiet if h.causes or any(r.kind == "follow-up" for r in h.reasons)]
    assert len(ahead) >= 2 / 3 * len(quiet) >= 30
    assert max(Counter(hint.nudge[:20] for hint in quiet).values()) < len(quiet) / 2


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
            assert text.endswith((".", "?"))
            assert not any(flaw in text for flaw in ("None", "  ", " .", "p1", "p2"))


@pytest.mark.parametrize(("board", "players"), [("base", 2), ("east", 4), ("britannia", 3)])
def test_a_reviews_words_reasons_and_causes_are_confirmed_by_replay(board, players):
    tables = (
        (each.get("board", "base"), each["players"], each) for each in stored_games().values()
    )
    stored = next(each for *table, each in tables if table == [board, players])
    game = played(start_of(stored), [ply["step"] for ply in stored["plies"]])
    start, entries = game.history
    review = hansa.review(game, turns=(12, 40), simulations=60, seed=1)
    moves = [move for move in review.moves if move.better]
    assert any(move.reply_reasons for move in moves)
    assert any(move.causes for move in moves)
    for move in moves:
        before = played(start, entries[: move.entry])
        after, better = played(before, move.steps), move.better + move.better_line
        for reason in move.better_reasons:
            confirm_reason(before, better, reason)
        for reason in move.reply_reasons:
            confirm_reason(after, move.reply, reason)
        for cause in move.causes:
            confirm_cause(before, cause, move.steps + move.reply, better)
        sentences = list(reading.orders(move.text))
        split = next(index for index, (_, is_better, _) in enumerate(sentences) if is_better)
        reading.assert_told(after, sentences[:split], move.reply, move.seat, least=0)
        reading.assert_told(before, sentences[split:], better, move.seat, least=len(better))
