"""What the fuzzer tries. Input is refused with a short `InputError`, or is a game fit to search."""

import random
import zlib

from google.protobuf.message import DecodeError

from hansa import v1
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.options import Bot
from hansa.search.suggest import suggest
from hansa.wire.messages.positions import position_from_proto, position_to_proto
from tests.engine.support import random_step
from tests.fuzz.mutations import mutate, starting_inputs

MOST_CHANGES = 6
MOST_LEGAL_STEPS = 1024
BOTS = (*[Bot.HANSA] * 5, *Bot)
TARGETS = ("record", "position", "message")
"""Records, records that start from a typed position, and Position messages."""


def try_input(target, data):
    """Whether the input is accepted."""
    game = _read(target, data)
    if game:
        exercise(game, random.Random(zlib.crc32(data)))
    return game is not None


def spell_out(data):
    """The target that one of the fuzzer's inputs is for, and what it gives that target.

    The first byte picks the target. If it is small, the rest is given as it is. Otherwise the next
    byte picks a starting input, and each later pair seeds one change to it, which is undone if
    it is refused and another follows. So the fuzzer's own edits to bytes explore both broken text
    and odd positions that are accepted.
    """
    target = TARGETS[data[0] % len(TARGETS)]
    if data[0] < len(TARGETS) or len(data) < 2:
        return target, data[1:]
    starts = starting_inputs()[target]
    given = sound = starts[data[1] % len(starts)]
    for at in range(2, min(len(data), 2 * MOST_CHANGES), 2):
        if given is not sound and _read(target, given):
            sound = given
        given = mutate(target, sound, random.Random(data[at : at + 2]))
    return target, given


def _read(target, data):
    try:
        if target == "message":
            return position_from_proto(v1.Position.FromString(data))
        return Game.from_record(data)
    except DecodeError:
        return None
    except InputError as error:
        assert 0 < len(str(error).encode()) < 1000
        return None


def exercise(game, rng):
    """Search the position, play on, and see that it can always be saved and read again."""
    again = Game.from_record(game.record())
    assert (again.state.key(), again.record()) == (game.state.key(), game.record())
    assert position_from_proto(position_to_proto(game)).state.key() == game.state.key()
    if game.to_move:
        suggestion = suggest(
            game,
            simulations=rng.choice((1, 30, 300)),
            seed=rng.randrange(1000),
            bot=rng.choice(BOTS),
            alternatives=rng.choice((0, 0, 0, 3)),
            whole_turn=rng.random() < 0.3,
            memory_mb=4,
        )
        assert suggestion.steps
        assert abs(sum(seat.win_chance for seat in suggestion.seats) - 1) < 0.01
        for step in suggestion.steps:
            game.play(step)
    for _ in range(rng.randrange(12)):
        count = len(game.legal_steps())
        assert count <= MOST_LEGAL_STEPS
        assert bool(count) != game.is_over
        if count:
            game.play(random_step(game, rng))
    assert Game.from_record(game.position_record()).state.key() == game.state.key()
