"""Games, their states and their histories, to and from messages."""

from __future__ import annotations

from hansa import v1
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.pauses import pause
from hansa.engine.position import Score
from hansa.engine.steps import Step
from hansa.engine.terms import StepKind
from hansa.search.replies.moves import continues_move
from hansa.wire.errors import blaming
from hansa.wire.messages.boards import board_from_proto, board_to_proto
from hansa.wire.messages.positions import position_from_proto, position_to_proto
from hansa.wire.messages.steps import step_to_proto, steps_to_proto
from hansa.wire.messages.terms import to_proto


def game_to_proto(game: Game) -> v1.Game:
    if not isinstance(game, Game):
        raise InputError(f"game must be a hansa.Game, not {type(game).__name__}", field="game")
    return v1.Game(record=game.record(), board=own_board_to_proto(game))


def own_board_to_proto(game: Game) -> v1.Board | None:
    """The board that must travel with a game, if it is not a printed one."""
    return None if isinstance(game.rules.board, str) else board_to_proto(game.board)


def game_from_proto(message: v1.Game) -> Game:
    """The game of a request. With both a record and a position, the record rules."""
    with blaming("game.board"):
        board = board_from_proto(message.board) if message.HasField("board") else None
    if message.record or message.record_file:
        with blaming("game.record" if message.record else "game.record_file"):
            return Game.from_record(message.record or message.record_file, board)
    if message.HasField("position"):
        with blaming("game.position"):
            return position_from_proto(message.position, board)
    raise InputError(
        "the request has no game: give game.record or game.position. NewGame makes a record",
        field="game",
    )


def state_to_proto(game: Game) -> v1.State:
    result = v1.Result(winners=game.winners, endings=map(to_proto, game.endings))
    return v1.State(
        record=game.record(),
        position=position_to_proto(game),
        legal_steps=steps_to_proto(game.legal_steps()),
        to_move=game.to_move,
        phase=to_proto(game.phase),
        scores=[score_to_proto(score, regions=bool(game.board.regions)) for score in game.scores()],
        result=result if game.is_over else None,
        assumptions=game.assumptions,
    )


def score_to_proto(score: Score, *, regions: bool = False) -> v1.Score:
    """With `regions`, that category is given even when it is 0."""
    points = score.regions if regions or score.regions else None
    return v1.Score(total=score.total, regions=points, **score._asdict())


def history_to_proto(game: Game) -> v1.History:
    replay, entries = game.history
    history = v1.History(start=replay.record())
    for entry in entries:
        pause()
        if isinstance(entry, Step):
            last_seat = history.entries[-1].seat if history.entries else 0
            history.entries.add(
                step=step_to_proto(entry),
                seat=replay.to_move,
                round=replay.round,
                continues_move=continues_move(replay, last_seat),
            )
        else:
            history.entries.add(correction=str(entry), round=replay.round)
        if isinstance(entry, Step) and entry.kind in (StepKind.CLAIM, StepKind.SETTLE):
            _play_and_note_gains(replay, entry, history.entries[-1])
        else:
            replay.play(entry)
    return history


def _play_and_note_gains(game: Game, step: Step, entry: v1.HistoryEntry) -> None:
    before = game.scores()
    entry.marker_taken = to_proto(game.position.markers.get(step.route or ""))
    game.play(step)
    gains = [now.prestige - old.prestige for old, now in zip(before, game.scores(), strict=True)]
    if any(gains):
        entry.prestige.extend(gains)
