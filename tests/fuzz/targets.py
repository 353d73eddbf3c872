"""What the fuzzer tries. Input is refused with a short `InputError`, or is a game fit to search."""

import random
import zlib

from google.protobuf.message import DecodeError

from hansa import v1
from hansa.engine.core.convert import to_position
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.terms import Phase, StepKind
from hansa.search.options import Bot
from hansa.search.suggest import suggest
from hansa.wire.messages.boards import board_from_proto
from hansa.wire.messages.positions import position_from_proto, position_to_proto
from tests.fuzz.mutations import mutate, starting_inputs

MOST_CHANGES = 6
MOST_LEGAL_STEPS = 1024
CLAIM, PLACE = map(list(StepKind).index, (StepKind.CLAIM, StepKind.PLACE))  # as in a step's code
BOTS = (*[Bot.HANSA] * 5, *Bot)
TARGETS = ("record", "position", "message", "board")
"""Records, records that start from a typed position, Position messages and Board messages."""


def try_input(target, data, share_read_back=1.0):
    """Whether the input is accepted. Reading a game back is slow, so a long run does only some."""
    game, rng = _read(target, data), random.Random(zlib.crc32(data))
    if game:
        exercise(game, rng, reads_back=rng.random() < share_read_back)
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
        if target == "board":
            return _played_on(board_from_proto(v1.Board.FromString(data)), random.Random(data))
        return Game.from_record(data)
    except DecodeError:
        return None
    except InputError as error:
        assert 0 < len(str(error).encode()) < 1000
        return None


def _played_on(board, rng):
    """A game some way in, so that the board's own rules come into play."""
    players = rng.choice(board.players)
    game = Game.new(players, board=board, seed=1)
    play_at_random(game.state, rng, rng.choice((0, 60, 400)))
    return Game.from_position(to_position(game.state))


def play_at_random(state, rng, steps):
    """By code, which is quick. A claim is preferred, then a step where the mover already is."""
    last = 0
    for _ in range(steps):
        codes = state.legal_codes()
        assert len(codes) <= MOST_LEGAL_STEPS
        assert bool(codes) != (state.phase is Phase.OVER)
        if not codes:
            return
        sample = rng.choices(codes, k=12)
        claims = [code for code in codes[-40:] if code >> 13 == CLAIM]
        code = rng.choice(claims or [c for c in sample if c >> 7 == last >> 7] or sample)
        assert not state.refusal(code)[0]
        assert state.play(code)
        last = code if code >> 13 == PLACE else last


def assert_reads_back(game):
    board, key = game.rules.board, game.state.key()
    again = Game.from_record(game.record(), board)
    assert (again.state.key(), again.record()) == (key, game.record())
    assert position_from_proto(position_to_proto(game), board).state.key() == key
    assert Game.from_record(game.position_record(), board).state.key() == key


def exercise(game, rng, *, reads_back):
    """Search the position, play on, and see that it can always be saved and read again."""
    if reads_back:
        assert_reads_back(game)
    if game.to_move:
        suggestion = suggest(
            game,
            simulations=rng.choice((1, 30, 300) if reads_back else (1, 4, 12)),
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
    state = game.state.copy()
    play_at_random(state, rng, rng.randrange(12))
    if reads_back:
        assert_reads_back(later := Game.from_position(to_position(state)))
        assert later.state.key() == state.key()
