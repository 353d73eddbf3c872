"""Inputs to start from, and changes that respect their structure enough to be accepted often."""

import random
from functools import cache

from google.protobuf.message import DecodeError

from hansa import v1
from hansa.engine.maps.boards import board_for, map_names, sides_of
from hansa.engine.position import TRACKS
from hansa.engine.terms import HouseRule, Marker, Permanent, Phase
from hansa.wire.messages.boards import board_to_proto
from hansa.wire.messages.positions import position_to_proto
from tests.engine.support import start_of, stored_games

NUMBERS = (0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 7, 9, 11, 15, 16, 17, 19, 20, 26, 99, 255, 256, 65535)
ODD_WORDS = ("", ":", ";", "#", "\\", '"', ",", "-", "+", "none", "play", "p0", "\u2028", "ﬃ", "٣")


@cache
def starting_inputs():
    """For each target, inputs taken from the stored games, in every phase."""
    rng = random.Random(0)
    inputs = {"record": [], "position": [], "message": []}
    sides = [side for name in map_names() for side in sides_of(name)]
    inputs["board"] = [board_to_proto(side).SerializeToString() for side in sides]
    for stored in stored_games().values():
        game, by_phase = start_of(stored), {}
        for number, ply in enumerate(stored["plies"]):
            if number in (0, 30):
                inputs["record"].append(game.record().encode())
            if game.phase not in by_phase or rng.random() < 0.1:
                by_phase[game.phase] = game.copy()
            game.play(ply["step"])
        for picked in rng.sample([*by_phase.values(), game], 3):
            # With no stock stated, a change to the board seldom makes the position impossible.
            lines = [_without_stock(line) for line in picked.position_record().splitlines()]
            inputs["position"].append("\n".join(lines).encode())
            message = position_to_proto(picked)
            for seat in message.seats:
                seat.ClearField("stock")
            inputs["message"].append(message.SerializeToString())
    return inputs


def _without_stock(line):
    words = line.split()
    if "stock" in words:
        del words[words.index("stock") : words.index("stock") + 2]
    return " ".join(words)


def mutate(target, data, rng):
    change = {"message": _change_position, "board": _change_board}.get(target, _change_text)
    for _ in range(rng.choice((1, 1, 2, 3))):
        data = change(data, rng)
    return data


def _board_in(data):
    """The largest side of the map that an input names."""
    return board_for(5, next((name for name in map_names() if name.encode() in data), "base"))


def _change_text(data, rng):
    lines = data.decode(errors="replace").split("\n")
    board = _board_in(data)
    at = rng.randrange(len(lines))
    roll = rng.random()
    if roll < 0.25:
        lines.insert(at, _line(rng, board))
    elif roll < 0.6:
        lines += [_line(rng, board) for _ in range(rng.choice((1, 1, 2, 4)))]
    elif roll < 0.7:
        del lines[at]
    elif roll < 0.75:
        lines.insert(rng.randrange(len(lines)), lines[at])
    else:
        words = lines[at].split(" ")
        other = rng.choice(
            (ODD_WORDS, NUMBERS, _line(rng, board).split(), rng.choice(lines).split(" "))
        )
        spot = rng.randrange(len(words))
        words[spot : spot + rng.randrange(2)] = [str(rng.choice(other))]
        lines[at] = " ".join(words)
    return "\n".join(lines).encode()


def _line(rng, board):
    """Any position line, or now and then a header or a step."""

    def one(choices):
        return rng.choice(list(choices))

    def some(make, most):
        return " ".join(make() for _ in range(rng.randint(0, most))) or "none"

    def seat():
        return f"p{one((1, 1, 2, 2, 3, 4, 5))}"

    def piece():
        return seat() + one((":t", ":t", ":t", "", ":m"))

    def markers():
        return some(lambda: f"{one((1, 1, 1, 2, 3, 8, 13))} {one(Marker)}", 2)

    route, city, ability = one(board.routes), one(board.cities), one(TRACKS)
    region = one((*board.regions, "Wales"))
    at_sea = one([name for name, route in board.routes.items() if route.ships] or [route])
    forms = (
        lambda: f"route {at_sea} {one(('', piece()))} ship {some(seat, 2)}",
        lambda: f"turn permits spent {one(('London', 'Cardiff Carlisle', 'none', city))}",
        lambda: f"phase adding {one(Permanent)} {one(('', 'of 2t', 'of 1t1m', 'of none'))}",
        lambda: f"hand {some(piece, 3)} carried {region} {some(piece, 2)}",
        lambda: f"city {one(('Waren', 'Dresden', city))} {some(piece, 9)}",
        lambda: f"route {route} {some(piece, 3)}",
        lambda: f"route {route} {seat()}:{board.routes[route].posts}t",
        lambda: f"city {city} {some(piece, 2)}",
        lambda: f"city {city} {piece()} extra {some(piece, 5)}",
        lambda: f"marker {route} {one((*Marker, 'none'))}",
        lambda: f"seat {seat()} {ability} {one(TRACKS[ability])}",
        lambda: f"seat {seat()} keys max actions max privilege max book max bank max",
        lambda: f"seat {seat()} {one(('prestige', 'plate', 'used'))} {one(NUMBERS)}",
        lambda: f"seat {seat()} {one(('supply', 'stock'))} {one(NUMBERS)}t{one((0, 0, 1, 4))}m",
        lambda: f"seat {seat()} {one(('markers', 'used'))} {markers()}",
        lambda: f"unseen {markers()} {one(('', '', 'exhausted'))}",
        lambda: f"table {one((7, 8, 9, 11))} {one((seat(), 'none'))}",
        lambda: f"east-west {some(seat, 5)}",
        lambda: f"turn {one((seat(), ''))} {one(('actions', 'round'))} {one(NUMBERS)}",
        lambda: f"turn {one((seat(), 'walk first', 'walk last', 'walk used'))}",
        lambda: f"phase {one(Phase)} {one(('', '', f'left {rng.randrange(5)}', one(Marker)))}",
        lambda: f"phase displaced {seat()} from {route}; route {route} p1 p2",
        lambda: f"hand {some(piece, 3)} {one(('', f'from t {route}'))}",
        lambda: f"{one(('lifted', 'dropped'))} {one('tm')} {route}",
        lambda: f"pawn {one(('in', ''))} {one('AEKP')}",
        lambda: f"house: {one(HouseRule)}",
        lambda: f"{one(('names', 'colours', 'note', 'p1'))}: {some(lambda: one(ODD_WORDS), 4)}",
        lambda: one(("play", "end", "done", f"place t {route}", f"claim {route} none")),
    )
    return one(forms)()


def _parsed(kind, data):
    try:
        return kind.FromString(data)
    except DecodeError:
        return kind()


def _change_position(data, rng):
    message = _parsed(v1.Position, data)
    _change_field(message, rng, _board_in(data))
    return message.SerializeToString()


def _change_board(data, rng):
    """Any field, or one of the changes that a client is likely to make and that may well pass."""
    message, roll = _parsed(v1.Board, data), rng.random()
    if roll < 0.3 or len(message.cities) < 2 or not message.routes:
        _change_field(message, rng, _board_in(data))
        return message.SerializeToString()
    route, (city, other) = rng.choice(message.routes), rng.sample(list(message.cities), 2)
    if roll < 0.45:
        route.posts, route.ships = rng.randint(2, 4), rng.choice((0, 0, 1, 2))
    elif roll < 0.55:
        route.permanent = rng.randrange(len(Permanent) + 1)
    elif roll < 0.7:
        del city.spaces[:]
        city.green = rng.random() < 0.2
        for _ in range(0 if city.green else rng.choice((1, 2, 8))):
            city.spaces.add(
                colour=rng.choice((1, 1, 2, 4)), shape=rng.randint(1, 2), coin=roll < 0.6
            )
        city.ability, city.second_ability = rng.randrange(6), rng.choice((0, 0, 2))
    elif roll < 0.8:
        message.routes.add(cities=[city.name, other.name], posts=rng.randint(2, 4))
    elif roll < 0.88:
        new = message.cities.add(name="".join(rng.sample("abcdefgh", 5)), spaces=city.spaces)
        new.at.x, new.at.y, new.green = rng.randrange(1001), rng.randrange(1001), city.green
        message.routes.add(cities=[city.name, new.name], posts=rng.randint(2, 4))
    elif roll < 0.94:
        message.routes.remove(route)
    else:
        message.complete_cities = rng.randint(1, 12)
    return message.SerializeToString()


def _change_field(message, rng, board):
    field = rng.choice(list(message.DESCRIPTOR.fields))
    value = getattr(message, field.name)
    if rng.random() < 0.15:
        message.ClearField(field.name)
    elif not field.is_repeated:
        if field.message_type:
            _change_field(value, rng, board)
        else:
            setattr(message, field.name, _scalar(message, field, rng, board))
    elif value and rng.random() < 0.2:
        del value[rng.randrange(len(value))]
    elif not field.message_type:
        value.append(_scalar(message, field, rng, board))
    elif value and rng.random() < 0.6:
        _change_field(rng.choice(value), rng, board)
    else:
        item = value.add()
        for part in item.DESCRIPTOR.fields:
            if not part.message_type and not part.is_repeated:
                setattr(item, part.name, _scalar(item, part, rng, board))


def _scalar(message, field, rng, board):
    if field.type == field.TYPE_STRING:
        names = (
            board.cities
            if "cit" in field.full_name.lower() or "permit" in field.name
            else board.routes
        )
        others = {"pawn": "AEKP", "board": map_names(), "region": ("Wales", "Scotland")}
        names = others.get(field.name, list(names))
        return rng.choice(names if rng.random() < 0.9 else ODD_WORDS)
    if field.type == field.TYPE_BOOL:
        return rng.random() < 0.5
    if field.enum_type:
        return rng.randrange(len(field.enum_type.values) + 1)
    return rng.choice((*NUMBERS, 1, 2, 3, 2**32 - 1))
