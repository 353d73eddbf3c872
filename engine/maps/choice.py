"""Which board a game is on, when a record or position names one and a caller gives one."""

from __future__ import annotations

import re
from typing import NamedTuple

from hansa.engine.errors import BoardError, quoted
from hansa.engine.maps.boards import Board, board_for, find_map, is_printed, own_board, side_for
from hansa.engine.terms import BASE_MAP

Given = str | Board | tuple[Board, ...]
"""A printed map's name, a board, or the sides of a map of one's own."""

_CHANGED = re.compile(r"([a-z0-9-]{1,24}) +changed +([0-9a-f]{8})")


class BoardName(NamedTuple):
    """A board as a record's header names it: `east`, or `east changed 1a2b3c4d`."""

    name: str
    changed: str = ""

    def __str__(self) -> str:
        return f"{self.name} changed {self.changed}" if self.changed else self.name


def name_of(board: Board) -> BoardName:
    return BoardName(board.name, board.changed)


def read_board_name(text: str) -> BoardName:
    """A name that is no printed map's is left as it is, for the board that comes with it."""
    if match := _CHANGED.fullmatch(text.strip().lower()):
        return BoardName(match[1], match[2])
    try:
        return BoardName(find_map(text))
    except BoardError:
        return BoardName(text.strip())


def checked_board(given: object, players: int) -> str | Board:
    """The `board` of checked rules: a printed map's name, or a board that differs from it."""
    if isinstance(given, Board):
        given = (given,)
    if isinstance(given, tuple) and given and all(isinstance(side, Board) for side in given):
        board = own_board(side_for(players, given))
    else:
        board = board_for(players, find_map(given))
    return board.name if is_printed(board) else board


def choose_board(named: BoardName | None, given: Given | None, players: int) -> str | Board:
    """The given board, which must not contradict the named one, or else the named one."""
    if given is None:
        if named and named.changed:
            raise BoardError(
                f"this game is on a changed board ({named}): give that board with it, "
                "by --board FILE, board= or game.board",
                field="board",
            )
        return checked_board(named.name if named else BASE_MAP, players)
    chosen = checked_board(given, players)
    actual = name_of(chosen) if isinstance(chosen, Board) else BoardName(chosen)
    if named and named not in (actual, BoardName(actual.name)):
        raise BoardError(
            f"this game is on the board {quoted(named)}, but the one given is {quoted(actual)}",
            field="board",
        )
    return chosen
