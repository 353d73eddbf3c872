"""OpenSpiel's own MCTS bot, as a server for a tournament.

hansa tournament --simulations 100 --bot ours=hansa \\
    --bot 'mcts=127.0.0.1:{port},command=python examples/openspiel_bot.py {port}'
"""

import sys

import pyspiel
from open_spiel.python.algorithms import mcts

import hansa.openspiel

SIMULATIONS = int(sys.argv[2]) if sys.argv[2:] else 10


def make_bot(game: pyspiel.Game, player: int) -> pyspiel.Bot:
    return mcts.MCTSBot(game, 2.0, SIMULATIONS, mcts.RandomRolloutEvaluator(n_rollouts=1))


hansa.openspiel.serve(make_bot, f"127.0.0.1:{sys.argv[1]}").wait_for_termination()
