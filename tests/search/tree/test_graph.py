"""A position that several orders of steps reach tells each of them what the others found."""

import math

from hansa.search.bench import middle_games
from tests.search.support import tree_of


def first_seats_score(tree, path):
    return tree.outlook(path)[4][0]


def test_a_well_searched_node_is_worth_the_mean_of_its_children():
    gaps = []
    for game in middle_games()[::2]:
        with tree_of(game) as tree:
            tree.run((), 5000, math.inf, math.inf)
            line = tree.line((), 4)
            for path in (line[:1], line[:2], line[:3]):
                tree.run(path, tree.simulations + 1, math.inf, math.inf)
                visits = {step: count for step, count, _ in tree.branches(path)}
                total = sum(n * first_seats_score(tree, [*path, s]) for s, n in visits.items())
                gaps.append(abs(total / sum(visits.values()) - first_seats_score(tree, path)))
    assert sum(gaps) / len(gaps) < 0.003
