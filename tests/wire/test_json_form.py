import json
from contextvars import Context

import pytest
from google.protobuf import json_format

from hansa import InputError, v1
from hansa.engine.pauses import on_pause
from hansa.wire.json_form import message_from_json, message_to_json
from hansa.wire.messages.games import history_to_proto, state_to_proto
from tests.wire.samples import random_game


def read(text):
    return message_from_json(text if isinstance(text, bytes) else text.encode(), v1.AnalyzeRequest)


@pytest.mark.parametrize(
    "text",
    [
        '{"budget": {"timeMs": 100}, "bot": "BOT_GREEDY"}',
        '{"budget": {"time_ms": "100"}, "bot": 3, "seed": null}',
        '\ufeff{"budget":\r\n{"timeMs": 1e2}, "bot": "BOT_GREEDY"}',
        '{"budget": {"timeMs": 100}, "bot": "BOT_GREEDY"}'.encode("utf-16"),
        '{"budget": {"timeMs": 100}, "bot": "BOT_GREEDY"}\r\n'.encode("utf-16-be"),
    ],
)
def test_it_reads_each_spelling_of_a_request(text):
    assert read(text) == v1.AnalyzeRequest(budget={"time_ms": 100}, bot="BOT_GREEDY")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"budgit": {}}', 'Did you mean "budget"?'),
        (
            '{"budget": {"time": 5}}',
            'budget.time: Budget has no field "time". Did you mean "timeMs"',
        ),
        ('{"game": {"position": {"seats": [{}, {"suply": {}}]}}}', "seats[1].suply"),
        ('{"zzz": 1}', "It has game, budget"),
        ('{"bot": "greedy"}', 'Did you mean "BOT_GREEDY"?'),
        ('{"bot": []}', "choose from BOT_HANSA"),
        ('{"game": "rules: classic"}', 'game must be an object, such as {"record": ...}'),
        ('{"firstSteps": ["end"]}', 'firstSteps[0] must be an object, such as {"text": ...}'),
        ('{"firstSteps": {}}', "firstSteps must be a list"),
        ('{"seed": -1}', "seed must be a whole number"),
        ('{"seed": true}', "seed must be a whole number"),
        ('{"seed": 1' + "0" * 400 + "}", "seed must be a whole number"),
        ('{"budget": {"timeMs": "2s"}}', "budget.timeMs must be a whole number"),
        ('{"wholeTurn": "yes"}', "true or false"),
        ('{"game": {"record": 3}}', "game.record must be a string"),
        ('{"game": {"record": "\\ud800"}}', "surrogate"),
        ('{"seed": 1, "seed": 2}', "given twice"),
        ('{"seed": 1,}', "not JSON"),
        ("[" * 100_000, "not JSON"),
        (b'{"seed": "\xff"}', "not JSON"),
        ("[]", "must be a JSON object"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(InputError) as raised:
        read(text)
    assert words in str(raised.value)


def test_a_large_message_is_converted_in_parts_to_the_same_json():
    game = random_game(1, 400)
    message = v1.PlayStepsResponse(state=state_to_proto(game), history=history_to_proto(game))
    message.history.entries.extend([*message.history.entries] * 3)
    message.steps.add()
    assert message.ByteSize() > 40_000
    text = message_to_json(message)
    assert json.loads(text) == json_format.MessageToDict(message)
    assert message_from_json(text, v1.PlayStepsResponse) == message


def test_a_long_list_can_be_left_before_its_end():
    def read_until_a_pause():
        on_pause.set(lambda: 1 / 0)
        message_from_json(b"[" + b"[]," * 20_000 + b"not JSON", v1.PlayStepsRequest)

    with pytest.raises(ZeroDivisionError):
        Context().run(read_until_a_pause)


def test_a_long_text_is_read_as_strictly_as_a_short_one():
    def read_game(**game):
        return message_from_json(json.dumps({"game": game}).encode(), v1.PlayStepsRequest).game

    text = "Lübeck, 漢薩\n" * 20_000
    assert read_game(record=text).record == text
    with pytest.raises(InputError, match="surrogate"):
        read_game(record=text + "\ud800")
