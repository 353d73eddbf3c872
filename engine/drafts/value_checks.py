"""The first check of a draft: each value by itself has the right type, name and range."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import Any

from hansa.engine.core.numbers import MOST_MARKERS, MOST_PIECES, MOST_ROUNDS
from hansa.engine.drafts.findings import Findings
from hansa.engine.errors import InputError, quoted
from hansa.engine.maps.boards import board_of
from hansa.engine.maps.choice import checked_board
from hansa.engine.maps.spelling import find_city, find_province, find_region, find_route, find_term
from hansa.engine.position import TRACKS, Draft, DraftPlayer, Moved, Office
from hansa.engine.terms import (
    BASE_MAP,
    PLAYER_COUNTS,
    Ability,
    Colour,
    Edition,
    HouseRule,
    Marker,
    Permanent,
    Phase,
    Piece,
    Pieces,
    Rules,
    Shape,
)

MOST_COUNTED = 99
"""Above any real count of pieces, points or actions, and safe to add to in the engine's bytes."""

Check = Callable[[Any], Any]


def checked_rules(
    edition: object, players: object, house: object = (), board: object = BASE_MAP
) -> Rules:
    """Rules from a caller's values, or an `InputError` that names the field."""
    field = "rules"
    try:
        chosen = find_term(Edition, edition)
        field = "house"
        named = house.replace(",", " ").split() if isinstance(house, str) else house
        house_rules = frozenset(_many(_term(HouseRule))(named))
    except InputError as error:
        raise InputError.of(error.at(field=field).problems) from None
    counts = PLAYER_COUNTS[chosen]
    if type(players) is not int or players not in counts:
        raise InputError(
            f"{chosen} is for {counts[0]} to {counts[-1]} players, not {quoted(players)}",
            field="players",
        )
    return Rules(chosen, players, house_rules, checked_board(board, players))


def tidy(draft: Draft, rules: Rules, findings: Findings) -> Draft:
    """The draft with canonical names and types. A bad value is reported and left out."""
    clean = _Tidier(rules, findings).draft(draft)
    clean.rules = rules
    return clean


class _Tidier:
    def __init__(self, rules: Rules, findings: Findings) -> None:
        self.players, self.board, self.findings = rules.players, board_of(rules), findings

    def draft(self, draft: Draft) -> Draft:
        pieces, offices, moved = (
            _many(self.piece),
            _many(self.office, MOST_PIECES),
            _many(self.moved),
        )
        singles: dict[str, Check] = {
            "east_west": lambda seats: frozenset(_many(self.seat)(seats)),
            "pile_ran_out": _flag,
            "pawn": self.province,
            "round": _number("the round", MOST_ROUNDS, least=1),
            "turn": self.seat,
            "phase": _term(Phase),
            "actions_left": _number("the actions left", MOST_COUNTED),
            "may_walk_first": _flag,
            "walked": _flag,
            "displaced_seat": self.seat,
            "displaced_from": self.route,
            "hand": pieces,
            "pieces_left": _number("the pieces left", MOST_COUNTED),
            "drawn": _term(Marker),
            "lifted_from": moved,
            "dropped_on": moved,
            "hand_from": moved,
            "permits_spent": _many(self.permit),
            "adding": _term(Permanent),
            "addable": _pieces,
        }
        clean = Draft(
            routes=self.entries("routes", draft.routes, self.route, pieces),
            ships=self.entries("ships", draft.ships, self.route, pieces),
            offices=self.entries("offices", draft.offices, self.city, offices),
            extra_offices=self.entries("extra_offices", draft.extra_offices, self.city, offices),
            markers=self.entries("markers", draft.markers, self.route, _optional(_term(Marker))),
            table=self.entries("table", draft.table, _term(Colour), _optional(self.seat)),
            **self.values("", draft, singles),
        )
        for seat, player in self.entries("players", draft.players, self.seat, _player).items():
            clean.players[seat] = self.player(f"players.p{seat}.", player)
        if draft.unseen is not None:
            count = _number("a count of markers", MOST_MARKERS)
            clean.unseen = self.entries("unseen", draft.unseen, _term(Marker), count)
        if draft.carried is not None:
            clean.carried = self.entries("carried", draft.carried, self.region, pieces)
        for name in [name for name in clean.offices if self.board.cities[name].green]:
            clean.extra_offices[name] = (
                *clean.extra_offices.get(name, ()),
                *clean.offices.pop(name),
            )
        return clean

    def player(self, path: str, player: DraftPlayer) -> DraftPlayer:
        markers, count = _many(_term(Marker)), _number("a count of markers", MOST_MARKERS)
        singles: dict[str, Check] = {
            "supply": _pieces,
            "stock": _pieces,
            "prestige": _number("prestige", MOST_COUNTED),
            "unused_markers": markers,
            "used_markers": lambda used: count(used) if isinstance(used, int) else markers(used),
            "plate": count,
        }
        clean = DraftPlayer(**self.values(path, player, singles))
        places = self.entries(f"{path}developed", player.developed, _term(Ability), lambda at: at)
        for ability, place in places.items():
            check = _number(f"the times that {ability} is developed", len(TRACKS[ability]) - 1)
            if self.passes(f"{path}developed.{ability}", check, place):
                clean.developed[ability] = place
        return clean

    def passes(self, field: str, check: Check, value: object) -> list[Any]:
        """The checked value in a list of one, or an empty list once its problem is noted."""
        try:
            return [check(value)]
        except InputError as error:
            problem = error.problems[0]
        self.findings.incomplete = True
        self.findings.wrong(field, problem.message, problem.suggestions)
        return []

    def values(self, path: str, holder: object, checks: Mapping[str, Check]) -> dict[str, Any]:
        return {
            name: value
            for name, check in checks.items()
            if getattr(holder, name) is not None
            for value in self.passes(path + name, check, getattr(holder, name))
        }

    def entries(self, field: str, given: object, keys: Check, values: Check) -> dict[Any, Any]:
        clean = {}
        for mapping in self.passes(field, _mapping, given):
            for name, entry in mapping.items():
                for key in self.passes(field, keys, name):
                    if key in clean:
                        self.findings.wrong(f"{field}.{key}", f"{key} is given twice")
                    for value in self.passes(f"{field}.{key}", values, entry):
                        clean[key] = value
        return clean

    def seat(self, seat: object) -> int:
        if type(seat) is not int or not 1 <= seat <= self.players:
            raise InputError(f"there is no seat {quoted(seat)}: they are 1 to {self.players}")
        return seat

    def route(self, name: object) -> str:
        return find_route(self.board, name).name

    def province(self, name: object) -> str:
        if self.players != 2:
            raise InputError("only a two-player game has a pawn")
        return find_province(self.board, name).name

    def city(self, name: object) -> str:
        return find_city(self.board, name).name

    def region(self, name: object) -> str:
        return find_region(self.board, name).name

    def permit(self, name: object) -> str:
        city = self.city(name)
        if not any(city in region.permits for region in self.board.regions.values()):
            raise InputError(f"{city} gives no permit")
        return city

    def piece(self, piece: object) -> Piece:
        seat, shape = _pair(piece, "a seat and a shape")
        return Piece(self.seat(seat), find_term(Shape, shape))

    def office(self, office: object) -> Office:
        seat, shape = _pair(office, "a seat and a shape")
        return Office(self.seat(seat), None if shape is None else find_term(Shape, shape))

    def moved(self, moved: object) -> Moved:
        route, shape = _pair(moved, "a route and a shape")
        return Moved(self.route(route), find_term(Shape, shape))


def _term(terms: type[StrEnum]) -> Check:
    return lambda name: find_term(terms, name)


def _optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def _many(check: Check, most: int = MOST_COUNTED) -> Check:
    def each(values: object) -> tuple[Any, ...]:
        if isinstance(values, str) or not isinstance(values, Collection):
            raise InputError(f"expected a list, not {quoted(values)}")
        if len(values) > most:
            raise InputError(f"a list of {len(values):,} is more than the game has")
        return tuple(map(check, values))

    return each


def _number(what: str, most: int, least: int = 0) -> Check:
    def within(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise InputError(f"{what} must be from {least} to {most:,}, not {quoted(value)}")
        return value

    return within


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"expected true or false, not {quoted(value)}")
    return value


def _pair(value: object, what: str) -> tuple[object, object]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise InputError(f"expected {what}, not {quoted(value)}")
    return value[0], value[1]


def _pieces(value: object) -> Pieces:
    count = _number("a count of pieces", MOST_COUNTED)
    return Pieces(*map(count, _pair(value, "a count of traders and one of merchants")))


def _mapping(value: object) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        raise InputError(f"expected a mapping, not {quoted(value)}")
    return value


def _player(value: object) -> DraftPlayer:
    if not isinstance(value, DraftPlayer):
        raise InputError(f"expected a DraftPlayer, not {quoted(value)}")
    return value
