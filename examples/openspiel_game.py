"""An OpenSpiel game in which our bot meets two of OpenSpiel's random ones.

python examples/openspiel_game.py
"""

import pyspiel

import hansa.openspiel

game = pyspiel.load_game("hansa_teutonica", {"players": 3, "board": "base"})
bots = [
    hansa.openspiel.HansaBot(simulations=100, seed=1),
    pyspiel.make_uniform_random_bot(1, 1),
    pyspiel.make_uniform_random_bot(2, 2),
]
print(pyspiel.evaluate_bots(game.new_initial_state(), bots, 1))
