"""Plays a whole game over gRPC, with the generated stubs and no rules of its own.

python examples/client.py [HOST:PORT] [SIMULATIONS]
"""

import sys

import grpc

from hansa import v1

address = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:50051"
budget = v1.Budget(simulations=int(sys.argv[2]) if len(sys.argv) > 2 else 1000)

with grpc.insecure_channel(address) as channel:
    hansa = v1.HansaServiceStub(channel)
    state = hansa.NewGame(v1.NewGameRequest(players=3, seed=1)).state
    while not state.HasField("result") and state.position.round <= 100:
        game = v1.Game(record=state.record)
        move = hansa.SuggestMove(v1.SuggestMoveRequest(game=game, budget=budget, seed=1)).steps
        print(f"p{state.to_move}: {'; '.join(step.text for step in move)}")
        request = v1.PlayStepsRequest(game=game, steps=move, sample_draws=True, seed=1)
        state = hansa.PlaySteps(request).state

print("scores:", *(score.total for score in state.scores))
print("winners:", *state.result.winners)
