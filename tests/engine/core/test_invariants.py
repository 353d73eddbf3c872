"""What holds in every position, under seeded random play from the stored games' positions."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from hansa.engine.core.refusal import Objection
from hansa.engine.errors import IllegalStepError, NoMoveError
from hansa.engine.game import Game
from hansa.engine.steps import encode
from hansa.engine.terms import (
    PRINTED_MARKERS,
    Ability,
    HouseRule,
    Marker,
    Phase,
    Piece,
    Shape,
    StepKind,
)
from hansa.engine.text.notation import read_step
from hansa.engine.text.refusals import sentence_for, why_illegal
from hansa.engine.text.tokeniser import Words
from tests.engine.support import every_side, random_step, start_of, stored_on, typed

SIDES = every_side()


def somewhere(seed):
    """A position from a stored game, under random house rules."""
    rng = random.Random(seed)
    stored = rng.choice(stored_on(*SIDES[seed % len(SIDES)]))
    game = start_of(stored)
    for ply in stored["plies"][: rng.randrange(len(stored["plies"]))]:
        game.play(ply["step"])
    draft = game.position.draft()
    house = frozenset(rule for rule in HouseRule if rng.random() < 0.4)
    draft.rules = replace(game.rules, house=house)
    return Game.from_position(draft), rng


def assert_conserved(position):
    places = [*position.routes.values(), *position.offices.values()]
    places += [*position.extra_offices.values(), *position.ships.values(), position.hand]
    placed = Counter(piece for pieces in places for piece in pieces)
    placed.update(Piece(seat, Shape.MERCHANT) for seat in position.table.values())
    for seat, player in enumerate(position.players, 1):
        book = player.developed[Ability.BOOK]
        on_tracks = (15 - sum(player.developed.values()) + book, 3 - book)
        assert [
            placed[seat, shape] + player.supply[index] + player.stock[index] + on_tracks[index]
            for index, shape in enumerate(Shape)
        ] == [26, 4]
    known = Counter(position.unseen) + Counter(position.markers.values())
    known.update(marker for player in position.players for marker in player.unused_markers)
    known.update([position.drawn] if position.drawn else [])
    printed = Counter(PRINTED_MARKERS[position.rules.edition])
    assert known <= printed
    assert known.total() + sum(p.used_markers for p in position.players) == printed.total()
    assert position.pile >= 0


@pytest.mark.parametrize("seed", range(30))
def test_random_play_conserves_pieces_and_markers_and_is_never_stuck(seed):
    game, rng = somewhere(seed)
    for count in range(200):
        assert_conserved(game.position)
        legal = game.legal_steps()
        assert len(set(legal)) == len(legal)
        assert bool(legal) != game.is_over
        if count % 8 == 0 or game.is_over:
            assert Game.from_record(game.position_record()).state.key() == game.state.key()
        if game.is_over:
            break
        game.play(random_step(game, rng))
    assert Game.from_record(game.record()).state.key() == game.state.key()


@pytest.mark.parametrize("seed", range(10))
def test_a_step_from_another_moment_is_refused_with_a_reason(seed):
    game, rng = somewhere(seed)
    earlier = set()
    for count in range(120):
        if game.is_over:
            break
        legal = game.legal_steps()
        illegal = sorted(earlier.difference(legal), key=str)
        for step in rng.sample(illegal, min(len(illegal), 30)):
            assert "None" not in why_illegal(game.state, game.position, encode(game.board, step))
        unowned = [step for step in illegal if step.kind not in ("lift", "drop")]
        if unowned and count % 10 == 0:
            before = game.record(), game.position
            with pytest.raises(IllegalStepError):
                game.play(rng.choice(unowned))
            assert (game.record(), game.position) == before
        earlier.update(legal)
        game.play(random_step(game, rng))


def every_code(board, players):
    """Of each step that can be written for this board, legal or not."""
    shapes, seats = list(Shape), range(1, players + 1)
    texts = ["end", "done", *(f"income {t}t{m}m" for t in range(1, 9) for m in range(3))]
    texts += [f"{verb} {kind}" for verb in ("use", "draw") for kind in Marker]
    texts += [f"use develop {ability}" for ability in Ability] + ["income 1m", "income 2m"]
    texts += [f"{verb} {name}" for verb in ("pawn", "walk", "jump") for name in board.provinces]
    for city in board.cities:
        texts += [f"use swap {city} {space}" for space in range(1, 8)]
        texts += [f"settle {city} {shape}" for shape in shapes]
    for name, route in board.routes.items():
        rewards = ["none", *(f"office {city}" for city in route.cities)]
        rewards += [f"extra {city} {shape}" for city in route.cities for shape in shapes]
        rewards += [f"develop {ability}" for ability in Ability]
        rewards += [f"table {points}" for points in board.table_points.values()]
        texts += [f"marker {name}", *(f"claim {name} {reward}" for reward in rewards)]
        for post, shape in product([name, f"{name} ship"][: 1 + bool(route.ships)], shapes):
            texts += [f"{verb} {shape} {post}" for verb in ("place", "lift", "drop", "add")]
            for piece in (f"p{seat}:{shape} {post}" for seat in seats):
                texts += [f"{verb} {piece}" for verb in ("lift", "drop", "remove")]
                prices = ("1t", "1m") if shape == "t" else ("2t", "1t1m", "2m")
                texts += [f"displace {piece} with {w} pay {p}" for w in shapes for p in prices]
    texts = [text for text in texts if text not in ("use develop", "use swap")]
    return [encode(board, read_step(Words(text, board, players, {}))) for text in texts]


@pytest.mark.parametrize(("board", "players"), [("base", 2), ("east", 3), ("britannia", 4)])
def test_a_step_has_a_cause_of_refusal_exactly_when_it_is_not_listed(board, players):
    games = stored_on(board, players)
    codes, met = every_code(start_of(games[0]).board, players), Counter()
    for stored in games:
        game = start_of(stored)
        for ply in stored["plies"]:
            situation = game.phase, ply["step"].split()[0], "ship" in ply["step"]
            met[situation] += 1
            if met[situation] < 8 or met[situation] % 20 == 0:
                state = game.state
                unrefused = {code for code in codes if not state.refusal(code)[0]}
                assert unrefused == set(state.legal_codes()).intersection(codes), game.record()
                assert not any(state.refusal(code)[0] for code in state.legal_codes())
            game.play(ply["step"])


def test_every_cause_has_its_words():
    assert all(sentence_for(cause, Phase.DRAW, StepKind.DONE) for cause in Objection if cause)


def test_sampled_draws_follow_the_unseen_counts():
    game = typed("seat p1 plate 1\nunseen 6 extra, 3 develop, 1 actions4\nend")
    rng = random.Random(1)
    drawn = Counter(str(game.sample_draw(rng)) for _ in range(20_000))
    expected = {"draw extra": 12_000, "draw develop": 6_000, "draw actions4": 2_000}
    assert drawn.keys() == expected.keys()
    chi_square = sum((drawn[step] - count) ** 2 / count for step, count in expected.items())
    assert chi_square < 13.8  # two degrees of freedom, one in a thousand


def test_a_draw_is_sampled_only_when_one_is_due():
    with pytest.raises(NoMoveError):
        Game.new().sample_draw(random.Random(1))
