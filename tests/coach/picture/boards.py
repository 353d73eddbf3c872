"""Boards to draw: every printed side, and changed ones from slight to wild."""

from dataclasses import replace
from itertools import combinations
from random import Random

from hansa.engine.maps.boards import (
    Board,
    City,
    Region,
    Route,
    Space,
    map_names,
    own_board,
    sides_of,
)
from hansa.engine.terms import Ability, Colour, Permanent, Shape

SIDES = [side for name in map_names() for side in sides_of(name)]
SCATTERS = {
    "anywhere": lambda chance, n: (chance.randrange(1001), chance.randrange(1001)),
    "in a heap": lambda chance, n: (500 + n % 6, 500 + n // 6),
    "in a line": lambda chance, n: (30 * n, 7),
    "all but one in a corner": lambda chance, n: (n % 5, n // 5) if n else (1000, 1000),
}


def side_name(board):
    return f"{board.name} {board.side}"


def with_city(board, name, **changes):
    cities = {**board.cities, name: replace(board.cities[name], **changes)}
    return own_board(replace(board, cities=cities))


def invented(seed, scatter="anywhere", cities=32, *, tangled=False):
    """As large as the bounds allow. Routes join near cities, or any two if it is `tangled`."""
    chance = Random(seed)
    spots = list(dict.fromkeys(SCATTERS[scatter](chance, n) for n in range(cities)))
    names = [
        f"{'BCDFGH'[n % 6]}{'aeiouy'[n // 6]}{'x' + 'w' * chance.choice((2, 3, 5, 21))}"
        for n in range(len(spots))
    ]

    def length(pair):
        (ax, ay), (bx, by) = spots[pair[0]], spots[pair[1]]
        return chance.random() if tangled else (ax - bx) ** 2 + (ay - by) ** 2

    pairs, groups, tree = sorted(combinations(range(len(spots)), 2), key=length), {}, []
    for pair in pairs:
        one, other = (groups.setdefault(n, {n}) for n in pair)
        if one is not other:
            tree.append(pair)
            groups |= dict.fromkeys(one | other, one | other)
    pairs = (tree + [pair for pair in pairs if pair not in tree])[:40]
    routes = {}
    for index, pair in enumerate(pairs):
        ends = (names[pair[0]], names[pair[1]])
        routes["-".join(ends)] = Route(
            "-".join(ends),
            index,
            ends,
            posts=chance.randint(2, 4),
            ships=chance.choice((0, 0, 0, 0, 1, 2)),
            permanent=Permanent.MOVE2 if index == 5 else None,
            region="Upland" if index >= max(len(tree), 3) else None,
        )
    upland = tuple(name for name, route in routes.items() if route.region)
    space = Space(Colour.WHITE, Shape.TRADER)
    return own_board(
        Board(
            name="invented",
            side="3-5",
            players=(3, 4, 5),
            cities={
                name: City(
                    name,
                    index,
                    spots[index],
                    (space,) * chance.choice((1, 2, 2, 3, 4, 8)),
                    tuple(chance.sample(list(Ability), chance.choice((0, 0, 0, 1, 2)))),
                )
                for index, name in enumerate(names)
            },
            routes=routes,
            taverns=tuple(routes)[:3],
            east_west=(names[0], names[1]),
            table_route=next(iter(routes)),
            table_city=names[pairs[0][0]],
            table_points=SIDES[0].table_points,
            complete_cities=3,
            regions={
                "Upland": Region("Upland", 0, tuple(names[:5]), upland, (names[2],)),
                "Nowhere": Region("Nowhere", 1, (), (), ()),
            },
        )
    )
