"""Requests with random fields changed get an answer, or a refusal that says why."""

import random
from collections import Counter

import grpc
import pytest

from hansa import v1
from hansa.wire.messages.positions import position_to_proto
from hansa.wire.messages.steps import steps_to_proto
from hansa.wire.transports.transport import METHODS
from tests.processes import PATIENCE
from tests.wire.samples import random_game

NUMBERS = (0, 1, 2, 3, 4, 5, 6, 9, 17, 99, 255, 256, 2**31 - 1)
TEXTS = ("", " ", "A", "Köln", "Hamburg-Stade", "end", "p9", "\0", "\n#;", "<b>", "𝔱" * 3000)
BYTES = (b"", b"\xff\xfe\0", b"players: 3", bytes(range(256)))
SPENDING = ("budget", "threads")


def valid_request(method, rng):
    game = random_game(rng.randrange(1000), rng.randrange(12 if method.streams else 200))
    steps = steps_to_proto(rng.sample(game.legal_steps(), 1))
    as_record = rng.random() < 0.3
    fields = {
        "game": {"record": game.record()} if as_record else {"position": position_to_proto(game)},
        "budget": {"simulations": 20},
        "threads": 1,
        **dict.fromkeys(("steps", "move", "first_steps"), steps),
    }
    known = method.request.DESCRIPTOR.fields_by_name
    request = method.request(**{name: value for name, value in fields.items() if name in known})
    for step in getattr(request, "steps", ()):
        step.ClearField("text")
    return request


def mutate(message, rng):
    present = [field for field, _ in message.ListFields() if field.message_type]
    field = rng.choice(present if present and rng.random() < 0.6 else message.DESCRIPTOR.fields)
    value = getattr(message, field.name)
    if field.name in SPENDING:
        return
    if field.message_type:
        if field.is_repeated:
            value = rng.choice(value) if value and rng.random() < 0.8 else value.add()
        mutate(value, rng)
        return
    kinds = {field.TYPE_STRING: TEXTS, field.TYPE_BYTES: BYTES, field.TYPE_BOOL: (False, True)}
    choices = kinds.get(field.type, NUMBERS)
    if field.is_repeated:
        value.extend(rng.choices(choices, k=rng.randint(1, 3)))
    else:
        setattr(message, field.name, rng.choice(choices))


@pytest.mark.parametrize(
    "name", [name for name in METHODS if name not in ("GetInfo", "TellResult")]
)
def test_no_request_makes_the_service_fail(server, stub, name):
    method, rng, outcomes = METHODS[name], random.Random(name), Counter()
    for _ in range(30):
        request = valid_request(method, rng)
        for _ in range(rng.randint(1, 3)):
            mutate(request, rng)
        try:
            reply = getattr(stub, name)(request, timeout=PATIENCE)
            assert isinstance(list(reply)[-1] if method.streams else reply, method.response)
            outcomes["OK"] += 1
        except grpc.RpcError as error:
            code = error.code().name
            assert code in ("INVALID_ARGUMENT", "FAILED_PRECONDITION"), server.log[-2000:]
            assert 0 < len(error.details()) < 1000
            outcomes["refused"] += 1
    assert outcomes.keys() == {"OK", "refused"}
    assert stub.GetInfo(v1.GetInfoRequest()).version
