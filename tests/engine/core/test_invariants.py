"""What holds in every position, under seeded random play from the stored games' positions."""

import random
from collections import Counter

import pytest

from hansa.engine.errors import IllegalStepError, NoMoveError
from hansa.engine.game import Game
from hansa.engine.terms import PRINTED_MARKERS, Ability, HouseRule, Piece, Rules, Shape
from hansa.engine.text.refusals import why_illegal
from tests.engine.support import random_step, start_of, stored_games, typed


def somewhere(seed):
    """A position from a stored game, under random house rules."""
    rng = random.Random(seed)
    stored = rng.choice(list(stored_games().values()))
    game = start_of(stored)
    for ply in stored["plies"][: rng.randrange(len(stored["plies"]))]:
        game.play(ply["step"])
    draft = game.position.draft()
    house = frozenset(rule for rule in HouseRule if rng.random() < 0.4)
    draft.rules = Rules(game.rules.edition, game.rules.players, house)
    return Game.from_position(draft), rng


def assert_conserved(position):
    places = [*position.routes.values(), *position.offices.values()]
    places += [*position.extra_offices.values(), position.hand]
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
            assert why_illegal(game.position, step) != "the rules do not allow it here"
        unowned = [step for step in illegal if step.kind not in ("lift", "drop")]
        if unowned and count % 10 == 0:
            before = game.record(), game.position
            with pytest.raises(IllegalStepError):
                game.play(rng.choice(unowned))
            assert (game.record(), game.position) == before
        earlier.update(legal)
        game.play(random_step(game, rng))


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
