"""The boards to play on: the printed maps, one file each in this folder, and changed ones."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from hansa.engine.errors import BoardError, quoted
from hansa.engine.maps.checks import check_board
from hansa.engine.maps.map_file import read_sides, without_repeats
from hansa.engine.maps.parts import KEPT_BOARDS as KEPT_BOARDS
from hansa.engine.maps.parts import Board as Board
from hansa.engine.maps.parts import City as City
from hansa.engine.maps.parts import Province as Province
from hansa.engine.maps.parts import Region as Region
from hansa.engine.maps.parts import Route as Route
from hansa.engine.maps.parts import Space as Space
from hansa.engine.maps.spelling import nearest, words_of
from hansa.engine.terms import BASE_MAP, Colour, Rules

_FOLDER = Path(__file__).parent


@cache
def map_names() -> tuple[str, ...]:
    """The base board first."""
    return (BASE_MAP, *sorted({path.stem for path in _FOLDER.glob("*.json")} - {BASE_MAP}))


def find_map(name: object) -> str:
    """A map's name, however it is spelt."""
    slug = "-".join(words_of(name[:100])) if isinstance(name, str) else ""
    if slug not in map_names():
        raise BoardError(
            f"there is no board {quoted(name)}: choose from {', '.join(map_names())}",
            field="board",
            suggestions=nearest(slug, map_names()),
        )
    return slug


@cache
def sides_of(name: str) -> tuple[Board, ...]:
    """The sides of a printed map."""
    data = json.loads(
        (_FOLDER / f"{find_map(name)}.json").read_bytes(), object_pairs_hook=without_repeats
    )
    sides = tuple(map(_in_order, read_sides(name, data)))
    for side in sides:
        check_board(side)
    return sides


def board_for(players: int, name: str = BASE_MAP) -> Board:
    """The side of a printed map that this many players use."""
    return side_for(players, sides_of(name))


def side_for(players: int, sides: tuple[Board, ...]) -> Board:
    """The one of these that this many players use."""
    for side in sides:
        if players in side.players:
            return side
    *most, last = map(str, sorted({count for side in sides for count in side.players}))
    counts = f"{', '.join(most)} or {last}" if most else last
    raise BoardError(f"{sides[0]} is for {counts} players, not {players}", field="players")


def board_of(rules: Rules) -> Board:
    """The side that checked rules are played on."""
    return rules.board if isinstance(rules.board, Board) else board_for(rules.players, rules.board)


def is_printed(board: Board) -> bool:
    """Whether a board is a side of a printed map in every detail."""
    return board.name in map_names() and board in sides_of(board.name)


@lru_cache(maxsize=KEPT_BOARDS)
def own_board(board: Board) -> Board:
    """A caller's board, checked. It gains the spellings and scenery of the map that it names."""
    check_board(board)
    board = _in_order(board)
    sides = sides_of(board.name) if board.name in map_names() else ()
    printed = next((side for side in sides if set(board.players) <= set(side.players)), None)
    same_game = printed is not None and printed.fingerprint == board.fingerprint
    model = printed or next(iter(sides), board)
    board = replace(
        board,
        title=model.title or board.name,
        spellings=board.spellings or model.spellings,
        landscape=board.landscape or model.landscape,
        changed="" if same_game else board.fingerprint,
    )
    return model if board == model else board


def _in_order(board: Board) -> Board:
    points = board.table_points
    return replace(board, table_points={c: points[c] for c in Colour if c in points})
