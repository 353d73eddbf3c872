"""A PettingZoo game in which the network's favourite step meets two random players.

python examples/pettingzoo_game.py
"""

import hansa
import hansa.pettingzoo

env = hansa.pettingzoo.env(players=3, board="base")
env.reset(seed=1)
for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(agent, reward)
        action = None
    elif agent == "player_0":
        action = hansa.evaluate([env.game]).priors[0].argmax()
    else:
        action = env.action_space(agent).sample(observation["action_mask"])
    env.step(action)
