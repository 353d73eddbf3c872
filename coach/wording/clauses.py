"""Reasons in words. Each is a clause with no subject, such as "takes control of Minden"."""

from __future__ import annotations

from collections.abc import Sequence

from hansa.coach.analysis.lines import Part
from hansa.coach.results import Category, Reason, ReasonKind
from hansa.coach.wording.fragments import MARKER_NAMES, Voice, counted, listed, spelt
from hansa.engine.core.convert import CITIES_TO_END
from hansa.engine.position import TRACKS
from hansa.engine.terms import Ability

_FOR_CATEGORY = {
    Category.PRESTIGE: "prestige",
    Category.ABILITIES: "for abilities",
    Category.MARKERS: "for markers",
    Category.TABLE: "on the prestige table",
    Category.CITIES: "for cities",
    Category.NETWORK: "for the network",
}

_ABILITY_UNITS = {
    Ability.KEYS: " points an office",
    Ability.ACTIONS: " a turn",
    Ability.PRIVILEGE: "",
    Ability.BOOK: " pieces a move",
    Ability.BANK: " pieces an income",
}


def clause(reason: Reason, part: Part, voice: Voice, *, named: str | None = None) -> str:
    """A reason's words. `named` is a route that the sentence has already named."""
    before, after = reason.before or 0, reason.after or 0
    match reason.kind:
        case ReasonKind.WIN | ReasonKind.END:
            return _ending(part, voice)
        case ReasonKind.POINTS:
            return points_clause([reason], part, voice)
        case ReasonKind.ABILITY:
            assert reason.ability
            return _development(reason.ability, before, after)
        case ReasonKind.MARKER:
            assert reason.marker
            return f"picks up the {MARKER_NAMES[reason.marker]}"
        case ReasonKind.CONTROL:
            loser = f" from {voice.name(reason.rival)}" if reason.rival else ""
            return f"takes control of {reason.city}{loser}"
        case ReasonKind.COMPLETE:
            if 2 * after <= CITIES_TO_END:
                return "completes the city" if named else f"completes {reason.city}"
            return f"completes city {after} of the {CITIES_TO_END} that end the game"
        case ReasonKind.NETWORK:
            return f"grows the network from {before} to {after} offices"
        case ReasonKind.EAST_WEST if after:
            return f"brings East-West within {spelt(after, 'office')}"
        case ReasonKind.EAST_WEST:
            return "links East and West"
        case ReasonKind.BLOCK | ReasonKind.ROUTE:
            return _on_route(reason, part, voice, named)
        case ReasonKind.SUPPLY:
            return f"brings the supply from {before} to {counted(after, 'piece')}"
        case ReasonKind.ACTIONS:
            return f"leaves {counted(after, 'action')} to play"
        case ReasonKind.REACH:
            return f"brings {reason.route} within reach"
        case ReasonKind.LURE:
            owner = voice.name(reason.seat)
            return f"draws claims to {reason.city}, where each earns {owner} prestige"
        case ReasonKind.FOLLOW_UP:
            return f"prepares to claim {reason.route} next turn"


def points_clause(reasons: Sequence[Reason], part: Part, voice: Voice) -> str:
    """One clause for all the changes to one seat's score."""
    seat = reasons[0].seat
    changes = {r.category: (r.after or 0) - (r.before or 0) for r in reasons if r.category}
    gains = {category: change for category, change in changes.items() if change > 0}
    losses = {category: -change for category, change in changes.items() if change < 0}
    clauses, own = [], seat == part.seat
    if gains:
        won = _points(gains)
        clauses.append(f"scores {won}" if own else f"gives {won} to {voice.name(seat)}")
    if losses:
        lost = _points(losses)
        clauses.append(f"loses {lost}" if own else f"takes {lost} from {voice.name(seat)}")
    return " but ".join(clauses)


def _points(amounts: dict[Category, int]) -> str:
    if len(amounts) > 1:
        shares = ", ".join(f"{amount} {_FOR_CATEGORY[c]}" for c, amount in amounts.items())
        return f"{sum(amounts.values())} points ({shares})"
    ((category, amount),) = amounts.items()
    number = amount if category is Category.PRESTIGE else counted(amount, "point")
    return f"{number} {_FOR_CATEGORY[category]}"


def _development(ability: Ability, before: int, after: int) -> str:
    track = TRACKS[ability]
    if track[before] == track[after]:
        return f"moves {ability} one step short of {track[after + 1]}{_ABILITY_UNITS[ability]}"
    if track[after] == "all":
        return f"raises {ability} from {track[before]} pieces an income to the whole stock"
    return f"raises {ability} from {track[before]} to {track[after]}{_ABILITY_UNITS[ability]}"


def _on_route(reason: Reason, part: Part, voice: Voice, named: str | None) -> str:
    assert reason.route
    posts = part.after.board.routes[reason.route].posts
    known = reason.route == named
    if reason.rival:
        where = "there" if known else f"on {reason.route}"
        if reason.before == posts:
            return f"breaks up {voice.whose(reason.rival)} claim {where}"
        return (
            f"blocks {voice.name(reason.rival)}, who had {reason.before} of {posts} posts {where}"
        )
    prizes = [f"the {MARKER_NAMES[reason.marker]}"] if reason.marker else []
    prizes += [f"developing {reason.ability}"] if reason.ability else []
    prizes += [f"an office in {reason.city}"] if reason.city else []
    aim = f", with a view to {listed(prizes)}" if prizes else ""
    if reason.after == posts:
        return f"fills {'the route' if known else reason.route}{aim}"
    share = f"its {posts} posts" if known else f"the {posts} posts on {reason.route}"
    return f"{'gives you' if reason.seat == voice.you else 'holds'} {reason.after} of {share}{aim}"


def _ending(part: Part, voice: Voice) -> str:
    totals = [score.total for score in part.after.scores()]
    own = totals.pop(part.seat - 1)
    winners = part.after.winners
    if winners == (part.seat,):
        margin = "on the tie-break" if own == max(totals) else f"{own} to {max(totals)}"
        return f"ends the game and wins it, {margin}"
    if part.seat in winners:
        return f"ends the game in a shared win, on {own} points"
    names = listed(map(voice.name, winners))
    return f"ends the game as a win for {names}, {max(totals)} to {own}"
