"""Confirms causes by replay, as coach.proto defines them. It shares no code with the coach."""

import re
from contextlib import suppress

from hansa.engine.errors import IllegalStepError
from tests.coach.facts import controller, is_complete, on_route
from tests.coach.support import played


class Replayed:
    """A cause's line, with the game before each step and after the last."""

    def __init__(self, game, line):
        self.line, self.games = line, [game]
        for step in line:
            self.games.append(played(self.games[-1], [step]))
        self.end = self.games[-1]

    def last(self, kind, seat, route=None):
        """The index of a seat's last step of a kind."""
        found = self.all(kind, seat, route)
        assert found
        return found[-1]

    def all(self, kinds, seat, route=None):
        return [
            index
            for index, step in enumerate(self.line)
            if step.kind in kinds.split()
            and self.games[index].to_move == seat
            and route in (None, step.route)
        ]

    def count(self, index, route, seat):
        return on_route(self.games[index], route).count(seat)

    def on_board(self, index, seat):
        return sum(self.count(index, route, seat) for route in self.end.board.routes)

    def supply(self, index, seat):
        return sum(self.games[index].position.players[seat - 1].supply)


def confirm_cause(game, cause, own, better=()):
    """`own` is the plan or the move with what is expected next, and `better` the better turn."""
    line = Replayed(game, cause.line)
    seat, rival, route = cause.seat, cause.rival, cause.route
    counts, puts = (cause.before, cause.after), "place displace drop add"
    posts = game.board.routes[route].posts if route else None
    assert seat == game.to_move != rival
    if cause.kind not in ("otherwise", "delay"):
        source = better if cause.kind == "misses" else own
        assert cause.line == source[: len(cause.line)]
    match cause.kind:
        case "otherwise":
            claim = line.last("claim", rival, route)
            assert not line.all("place displace claim income use", seat)
            assert _fails(_passed(played(game, _turn_of(game, own)), rival), _turn_to(line, claim))
        case "allows":
            claim = line.last("claim", rival, route)
            start, steps = _passed(played(game, better), rival), _turn_to(line, claim)
            assert (
                _fails(start, steps) or line.end.winners == (rival,) != played(start, steps).winners
            )
            assert line.count(0, route, seat) == cause.before
        case "squat":
            assert line.all(puts, seat, route)
            assert sorted(on_route(line.end, route)) == sorted([seat] + [rival] * cause.before)
            assert cause.before + 1 == posts
        case "bait" | "costly":
            pusher, pushed = (rival, seat) if cause.kind == "bait" else (seat, rival)
            push = line.last("displace", pusher, route)
            assert line.line[push].owner == pushed
            assert (line.on_board(push, pushed), line.on_board(-1, pushed)) == counts
            assert cause.after > cause.before
        case "free-fill":
            answer = line.last("displace", seat) + 1 if rival else 0
            assert line.games[answer].phase == "displaced"
            assert tuple(line.count(i, route, rival or seat) for i in (answer, -1)) == counts
            assert cause.before < cause.after == posts
        case "trap" | "trapped":
            user, victim = (seat, rival) if cause.kind == "trap" else (rival, seat)
            use = line.last("use", user)
            assert line.line[use].marker == cause.marker in ("remove3", "move3")
            assert line.all(puts, victim, route)[0] < use
            assert (line.count(use, route, victim), line.count(-1, route, victim)) == counts
        case "break-up":
            assert any(
                line.count(i, route, seat) == posts
                for i in line.all("lift use", seat) + line.all("claim", seat)
            )
            assert (posts, line.count(-1, route, seat)) == counts
            assert cause.after < posts
        case "toll" | "pays-toll":
            payer, paid = (rival, seat) if cause.kind == "toll" else (seat, rival)
            before = line.games[line.last("claim", payer, route)]
            assert controller(before, cause.city) == paid
            assert cause.city in game.board.routes[route].cities
            assert line.end.scores()[paid - 1].prestige > before.scores()[paid - 1].prestige
        case "hasten":
            assert tuple(_progress(each, cause.ending) for each in (game, line.end)) == counts
            assert line.end.leaders == (rival or seat,)
        case "delay":
            line.last("claim", seat, route)
            assert line.end.is_over
            assert seat not in line.end.winners
            assert not played(game, _turn_of(game, own)).is_over
        case "misses":
            claim = line.line[line.last("claim", seat, route)]
            turn = _turn_of(game, own)
            assert claim not in turn or line.end.winners == (seat,) != played(game, turn).winners
        case "idle":
            assert line.games[line.last("end", seat)].position.actions_left == cause.before > 0
        case "refill":
            income = line.all("income", seat)[0]
            spending = [i for i in line.all("place displace", seat) if i > income]
            spent = sum(line.supply(i, seat) - line.supply(i + 1, seat) for i in spending)
            assert (line.supply(income, seat), spent) == counts
            assert cause.after > cause.before
        case "gathers":
            assert line.all(puts, seat, route)[0] < line.last("lift", seat, route)
            line.last("drop", seat, cause.target)
            assert line.count(-1, cause.target, seat) == cause.after
        case "exposed":
            firsts = line.all(puts, rival, route)
            assert any(on_route(line.games[i], route) == [seat] * cause.before for i in firsts)
            assert line.count(-1, route, seat) == cause.after
        case "slower":
            assert on_route(played(game, better), route).count(seat) == cause.before
            assert line.count(-1, route, seat) == cause.after < cause.before
        case "runs-dry":
            assert sum(played(game, better).position.players[seat - 1].supply) == cause.before
            assert line.supply(-1, seat) == cause.after == 0
        case _:
            raise AssertionError(f"nothing confirms {cause.kind}")
    _confirm_text(line, cause)


def _confirm_text(line, cause):
    """Every number, seat and route in the text is one that the fields account for."""
    board, claims = line.end.board, [step for step in line.line if step.kind == "claim"]
    text = re.sub(r"\d-actions|(re)?move-3", "", cause.text)
    seats = {int(seat) for seat in re.findall(r"Seat (\d)", text)}
    assert seats <= {cause.seat, cause.rival, *line.end.winners}
    routes = {route for route in board.routes if route in text}
    assert routes <= {cause.route, cause.target}
    allowed = {cause.before, cause.after, *(board.routes[route].posts for route in routes)}
    allowed |= {20, board.complete_cities} if cause.ending else {s.points for s in claims[-1:]}
    assert set(map(int, re.findall(r"\d+", re.sub(r"Seat \d", "", text)))) <= allowed


def _progress(game, ending):
    return {
        "prestige": max(score.prestige for score in game.scores()),
        "cities": sum(is_complete(game, city) for city in game.board.cities),
        "markers": game.position.pile,
    }[ending]


def _turn_of(game, line):
    """The mover's part of a line: to the end of its turn, or its one move out of turn."""
    seat, start, in_turn = game.to_move, game, game.turn == game.to_move
    in_turn &= game.phase not in ("marker", "pawn")
    for count, step in enumerate(line, 1):
        game = played(game, [step])
        if in_turn and (game.turn != seat or game.phase in ("draw", "over")):
            return line[:count]
        if not in_turn and (game.to_move != seat or start.phase != "displaced"):
            return line[:count]
    return line


def _turn_to(line, index):
    """The steps of one turn, from its start or the first chance to act in it to the line's end."""
    turn = line.games[index]
    return next(
        line.line[first:]
        for first, game in enumerate(line.games)
        if (game.round, game.turn, game.phase) == (turn.round, turn.turn, "action")
    )


def _passed(game, seat):
    while (game.turn, game.phase) != (seat, "action"):
        steps = game.legal_steps()
        idle = [step for kind in ("end", "done") for step in steps if step.kind == kind]
        game = played(game, (idle or steps)[:1])
    return game


def _fails(game, steps):
    with suppress(IllegalStepError):
        played(game, steps)
        return False
    return True
