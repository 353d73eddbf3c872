"""Confirms reasons and threats by replay. It shares no code with the coach, and works out control,
networks, permits and the East-West gap for itself."""

import re
from collections import Counter

from hansa.engine.position import TRACKS
from tests.coach.support import played


def owners(game, city):
    position = game.position
    pieces = position.extra_offices.get(city, ()) + position.offices.get(city, ())
    return [piece.seat for piece in pieces]


def controller(game, city):
    seats = owners(game, city)
    counts = Counter(seats)
    return next((seat for seat in reversed(seats) if counts[seat] == max(counts.values())), None)


def on_route(game, route):
    position = game.position
    return [p.seat for p in position.routes.get(route, ()) + position.ships.get(route, ())]


def spaces_left(game, city):
    return game.board.cities[city].spaces[len(game.position.offices.get(city, ())) :]


def office_of(claim):
    return None if claim.reward == "develop" else claim.city


def is_complete(game, city):
    return bool(owners(game, city)) and not spaces_left(game, city)


def permit_holder(game, city):
    return next((piece.seat for piece in game.position.offices.get(city, ())[-1:]), None)


def network(game, seat):
    keys = game.position.players[seat - 1].ability("keys")
    return game.scores()[seat - 1].network / int(keys)


def gap(game, seat):
    costs = {
        city: 0 if seat in owners(game, city) else 1 if spaces_left(game, city) else 99
        for city in game.board.cities
    }
    west, east = game.board.east_west
    best = dict.fromkeys(costs, 99) | {west: costs[west]}
    for _ in costs:
        for first, second in (route.cities for route in game.board.routes.values()):
            best[first] = min(best[first], best[second] + costs[first])
            best[second] = min(best[second], best[first] + costs[second])
    return best[east] if best[east] < 99 else None


MEASURES = {
    "points": lambda game, r: getattr(game.scores()[r.seat - 1], r.category),
    "ability": lambda game, r: game.position.players[r.seat - 1].developed[r.ability],
    "complete": lambda game, r: sum(is_complete(game, city) for city in game.board.cities),
    "network": lambda game, r: network(game, r.seat),
    "east-west": lambda game, r: gap(game, r.seat),
    "block": lambda game, r: on_route(game, r.route).count(r.rival),
    "route": lambda game, r: on_route(game, r.route).count(r.seat),
    "supply": lambda game, r: sum(game.position.players[r.seat - 1].supply),
    "actions": lambda game, r: game.position.actions_left,
}


def confirm_reason(game, line, reason):
    """Assert all that a reason's fields state, and that its text says the same."""
    assert 0 <= reason.start < reason.end <= len(line)
    before = played(game, line[: reason.start])
    steps = line[reason.start : reason.end]
    after = played(before, steps)
    seat, route, city = reason.seat, reason.route, reason.city
    assert before.to_move == seat or reason.kind == "points"
    if reason.kind in MEASURES:
        measure = MEASURES[reason.kind]
        assert (measure(before, reason), measure(after, reason)) == (reason.before, reason.after)
        assert reason.before != reason.after or reason.kind == "block"
    match reason.kind:
        case "win" | "end":
            assert after.is_over
            assert (after.winners == (seat,)) == (reason.kind == "win")
            assert after.scores()[seat - 1].total == reason.after
        case "marker":
            assert before.position.markers[route] == reason.marker
            held = [g.position.players[seat - 1].unused_markers for g in (before, after)]
            spent = steps[0].reward == "extra" == reason.marker
            assert held[1].count(reason.marker) == held[0].count(reason.marker) + 1 - spent
        case "control":
            assert controller(before, city) == reason.rival != seat == controller(after, city)
        case "complete":
            assert (is_complete(before, city), is_complete(after, city)) == (False, True)
        case "permit":
            assert any(city in region.permits for region in game.board.regions.values())
            assert permit_holder(before, city) == reason.rival != seat == permit_holder(after, city)
        case "permit-spent":
            assert city in {*after.position.permits_spent} - {*before.position.permits_spent}
            assert city in game.board.regions[game.board.routes[route].region].permits
        case "permanent":
            assert (steps[0].kind, steps[0].route) == ("claim", route)
            assert game.board.routes[route].permanent
        case "east-west":
            assert seat not in before.position.east_west
            assert (seat in after.position.east_west) == (reason.after == 0)
        case "block":
            assert set(on_route(before, route)) == {reason.rival} != {seat}
            assert 2 * reason.before >= game.board.routes[route].posts
            assert reason.after < reason.before or set(on_route(after, route)) != {reason.rival}
        case "route":
            _confirm_aim(after, line[reason.end :], reason)
        case "reach":
            provinces = game.board.provinces
            assert route in provinces[after.position.pawn].routes
            assert not before.position.pawn or route not in provinces[before.position.pawn].routes
        case "lure":
            assert route in after.position.markers.keys() - before.position.markers.keys()
            assert city in game.board.routes[route].cities
            assert controller(after, city) == seat
        case "follow-up":
            claim, *rest = steps
            assert (claim.kind, claim.route, office_of(claim)) == ("claim", route, city)
            assert claim.ability == reason.ability
            assert not rest or game.board.routes[route].permanent
            assert before.turn == seat
            assert before.round - game.round == (seat <= game.turn and game.phase != "pawn")
        case _:
            assert reason.kind in MEASURES
    _confirm_text(after, reason)


def _confirm_aim(game, rest, reason):
    """What is named as an aim is what the seat itself gets by claiming the route in the line."""
    if not (reason.city or reason.ability or reason.marker):
        return
    for step in rest:
        assert reason.seat in on_route(game, reason.route)
        if (step.kind, step.route) == ("claim", reason.route):
            assert (game.to_move, office_of(step), step.ability) == (
                reason.seat,
                reason.city,
                reason.ability,
            )
            assert reason.marker in (None, game.position.markers.get(reason.route))
            return
        game = played(game, [step])
    raise AssertionError("the line does not pursue the aim")


def _confirm_text(after, reason):
    """Every number and name in the text is one that the fields, just confirmed, account for."""
    text = re.sub(r"\d-actions|(re)?move-3|(move|keep|send)-2", "", reason.text)
    seats = {int(seat) for seat in re.findall(r"Seat (\d)", text)}
    assert seats <= {reason.seat, reason.rival, *after.winners}
    assert reason.rival is None or reason.rival in seats or re.search(r"\byour?\b", text)
    allowed = {reason.before, reason.after}
    match reason.kind:
        case "points":
            allowed = {abs(reason.after - reason.before)}
            assert text.startswith(("Loses", "Takes")) == (reason.after < reason.before)
        case "ability":
            track = TRACKS[reason.ability][reason.before : reason.after + 2]
            allowed = {int(value) for value in track if value.isdigit()}
            assert reason.ability in text
        case "block" | "route":
            allowed.add(after.board.routes[reason.route].posts)
            full = set(on_route(after, reason.route)) == {reason.seat} and reason.after == max(
                allowed
            )
            assert text.startswith("Fills") == (full and reason.kind == "route")
        case "complete":
            allowed.add(after.board.complete_cities)
        case "win" | "end":
            allowed = {score.total for score in after.scores()}
    assert set(map(int, re.findall(r"\d+", re.sub(r"Seat \d", "", text)))) <= allowed
    named = {city for city in after.board.cities if re.search(rf"\b{city}\b", text)}
    assert named <= {reason.city, *(reason.route or "").split("-")}


def confirm_threat(game, plan, threat):
    """Assert that the rival can play the threat in their next turn, and that it does the deed."""
    lead_in = threat.lead_in
    if not threat.answered:
        assert lead_in[: len(plan)] == plan
    before = played(game, lead_in)
    after = played(before, threat.steps)
    assert before.to_move == before.turn == threat.seat != game.to_move
    assert before.round - game.round <= 1
    assert not any(step.kind in ("end", "draw") for step in threat.steps[:-1])
    claims = [step.route for step in threat.steps if step.kind == "claim"]
    assert threat.route == (claims[-1] if claims else "")
    match threat.kind:
        case "win" | "end":
            assert after.is_over
            assert (after.winners == (threat.seat,)) == (threat.kind == "win")
        case "east-west":
            assert threat.seat in after.position.east_west - before.position.east_west
            gain = (
                after.scores()[threat.seat - 1].prestige - before.scores()[threat.seat - 1].prestige
            )
            assert gain >= 2
        case "claim":
            posts = game.board.routes[threat.route].posts
            assert on_route(before, threat.route) == [threat.seat] * posts
