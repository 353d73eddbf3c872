"""What the fuzzer tries. Input is refused with a short `InputError`, or is a game fit to search."""

import random
import zlib

from google.protobuf.message import DecodeError

from hansa import v1
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.thinking import suggest
from hansa.wire.positions import position_from_proto, position_to_proto
from tests.engine.support import random_step
from tests.fuzz.mutations import mutate, starting_inputs

MOST_CHANGES = 6
MOST_LEGAL_STEPS = 1024
BOTS = ("hansa", "hansa", "written", "greedy", "random")


def try_record(data):
    """A record, which may start from a typed position and hold corrections."""
    return _try(Game.from_record, data, data)


def try_position_message(data):
    try:
        message = v1.Position.FromString(data)
    except DecodeError:
        return False
    return _try(position_from_proto, message, data)


TARGETS = {"record": try_record, "position": try_record, "message": try_position_message}
"""By the kind of input that each starts from. Each says whether its input was accepted."""
NAMES = tuple(TARGETS)


def spell_out(data):
    """The target that one of the fuzzer's inputs is for, and what it gives that target.

    The first byte picks the target. If it is small, the rest is given as it is. Otherwise the next
    byte picks a starting input, and each later pair seeds one change to it. So the fuzzer's own
    edits to bytes explore both broken text and positions that are nearly right.
    """
    target = NAMES[data[0] % len(NAMES)]
    if data[0] < len(NAMES) or len(data) < 2:
        return target, data[1:]
    starts = starting_inputs()[target]
    given = starts[data[1] % len(starts)]
    for at in range(2, min(len(data), 2 * MOST_CHANGES), 2):
        given = mutate(target, given, random.Random(data[at : at + 2]))
    return target, given


def _try(read, value, data):
    try:
        game = read(value)
    except InputError as error:
        assert 0 < len(str(error).encode()) < 1000
        return False
    exercise(game, random.Random(zlib.crc32(data)))
    return True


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
