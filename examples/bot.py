"""A tournament bot over gRPC, with no rules of its own: it picks from the legal steps.

python examples/bot.py 6000
hansa tournament --bot mine=grpc://127.0.0.1:6000 --bot base=random
"""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc

from hansa import v1

LIKING = {v1.STEP_KIND_CLAIM: 20, v1.STEP_KIND_PLACE: 10, v1.STEP_KIND_INCOME: 5}


def worth(step: v1.Step, position: v1.Position) -> int:
    """Fill the routes where we are ahead, claim them for a reward, and take income when stuck."""
    value = LIKING.get(step.kind, 1 if step.kind == v1.STEP_KIND_END else 0)
    if step.kind == v1.STEP_KIND_PLACE:
        pieces = [p for route in position.routes if route.name == step.route for p in route.pieces]
        value += sum(1 if piece.seat == position.to_move else -3 for piece in pieces)
    return value - (step.reward == v1.REWARD_NONE)


class Bot(v1.HansaServiceServicer):
    def SuggestMove(
        self, request: v1.SuggestMoveRequest, context: grpc.ServicerContext
    ) -> v1.SuggestMoveResponse:
        position = request.game.position
        steps = list(request.legal_steps)
        random.Random(request.seed).shuffle(steps)
        best = max(steps, key=lambda step: worth(step, position))
        return v1.SuggestMoveResponse(steps=[best])


if __name__ == "__main__":
    server = grpc.server(ThreadPoolExecutor(1), options=[("grpc.so_reuseport", 0)])
    v1.add_HansaServiceServicer_to_server(Bot(), server)
    port = server.add_insecure_port(f"127.0.0.1:{sys.argv[1] if sys.argv[1:] else 6000}")
    server.start()
    print(f"grpc://127.0.0.1:{port}", flush=True)
    server.wait_for_termination()
