"""JSON over HTTP, as curl and a browser see it."""

import json
import struct

import pytest

from tests.server.probes import GAME, QUICK, fetch, post


def test_a_call_takes_and_gives_the_documented_json(server):
    reply = post(server.http, "SuggestMove", QUICK | {"seed": 1, "threads": 1}).json()
    assert reply["stats"]["simulations"] == 20
    assert [set(seat) for seat in reply["seats"]] == [{"winChance", "expectedScore"}] * 3
    steps = [{"text": step["text"]} for step in reply["steps"]]
    state = post(server.http, "PlaySteps", {"game": GAME, "steps": steps}).json()["state"]
    assert state["record"].endswith(f"{steps[-1]['text']}\n")
    assert state["scores"][0]["total"] == 0
    again = post(server.http, "PlaySteps", {"game": {"position": state["position"]}}).json()
    assert again["state"]["legalSteps"] == state["legalSteps"]


def test_a_stream_is_a_row_of_envelopes(server):
    request = json.dumps(QUICK).encode()
    body = fetch(
        server.http,
        "/hansa.v1.HansaService/Analyze",
        method="POST",
        body=struct.pack(">BI", 0, len(request)) + request,
        headers={"Content-Type": "application/connect+json"},
    ).body
    messages = []
    while body:
        size = struct.unpack(">I", body[1:5])[0]
        messages.append(json.loads(body[5 : 5 + size]))
        body = body[5 + size :]
    assert messages[-2]["finished"]
    assert messages[-1] == {}


def test_an_error_spells_out_its_typed_details(server):
    reply = post(server.http, "SuggestMove", {"game": GAME, "budget": {"timeMS": 5}})
    assert (reply.status, reply.json()["code"]) == (400, "invalid_argument")
    detail = reply.json()["details"][0]
    assert detail["type"] == "hansa.v1.ErrorDetails"
    (problem,) = detail["debug"]["problems"]
    assert (problem["field"], problem["suggestions"]) == ("budget.timeMS", ["timeMs"])


def test_a_misspelt_call_gets_the_nearest_one(server):
    reply = post(server.http, "SugestMove", {})
    assert reply.status == 404
    assert "Did you mean SuggestMove?" in reply.json()["message"]
    assert fetch(server.http, "/hansa.v1.HansaService/GetInfo").status == 405


def test_a_header_in_another_alphabet_does_no_harm(server):
    assert post(server.http, "GetInfo", {}, {"User-Agent": "Lübeck"}).status == 200


def test_the_page_is_served_under_a_policy_that_keeps_it_local(server):
    page = fetch(server.http, "/")
    assert page.headers["Content-Type"].startswith("text/html")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert b"<html" in page.body


@pytest.mark.parametrize("path", ["/../site.py", "/%2e%2e/site.py", "/site.py", "//"])
def test_nothing_but_the_page_is_served(server, path):
    assert fetch(server.http, path).status == 404
