"""`hansa hint` and `hansa review`, in process and through a service."""

import json
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import hansa
from hansa.coach.output.terminal import hint_text, review_text
from hansa.coach.picture.board import render_board
from tests.coach.support import BEN_ABOUT_TO_WIN, QUICK, WHOEVER_CLAIMS_WINS
from tests.engine.support import refusal, typed

FLAGS = ("--simulations", 200, "--seed", 1)
BLUNDERED = WHOEVER_CLAIMS_WINS + "income 3t; end\nclaim Goslar-Magdeburg none"
ODD_NAMES = ["<script>alert(1)</script>", "=1+1", "\"'><img src=x>&amp;"]


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text, self.links = set(), "", []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_hint_prints_all_three_depths_and_the_threats(run_hansa):
    record = typed(BEN_ABOUT_TO_WIN).record()
    done = run_hansa("hint", "-", *FLAGS, stdin=record)
    assert done.returncode == 0
    for heading in (
        "Nudge: ",
        "Plan for Anna",
        "Watch out",
        "Steps",
        "Win chances: Anna",
        "Forecast",
    ):
        assert heading in done.stdout
    nudge = run_hansa("hint", "-", "--depth", 1, *FLAGS, stdin=record).stdout
    assert done.stdout.startswith(f"Nudge: {nudge.splitlines()[0]}")
    assert "Plan" not in nudge


def test_hint_judges_a_move_in_json(run_hansa):
    record = typed(WHOEVER_CLAIMS_WINS).record()
    hint = json.loads(
        run_hansa("hint", "-", "--move", "end", "--json", *FLAGS, stdin=record).stdout
    )
    assert (hint["judgement"]["steps"], hint["judgement"]["verdict"]) == (["end"], "blunder")
    assert hint["reasons"][-1]["kind"] == "win"
    assert hint["seats"][0]["winChance"] == 1


def test_review_prints_json_and_shows_progress_apart_from_it(run_hansa):
    done = run_hansa("review", "-", "--json", *FLAGS, stdin=typed(BLUNDERED).record())
    moves = json.loads(done.stdout)["moves"]
    assert [(move["steps"], move["verdict"]) for move in moves] == [
        (["income 3t"], "best"),
        (["end"], "blunder"),
        (["claim Goslar-Magdeburg none"], "best"),
    ]
    assert "3/3" in done.stderr


def test_review_prints_the_errors_of_a_seat_in_some_turns(run_hansa):
    flags = ("--seat", "anna", "--turns", "1-", *FLAGS)
    text = run_hansa("review", "-", *flags, stdin=typed(BLUNDERED).record()).stdout
    assert "points against: claim Dortmund-Duisburg" in text
    assert "Turning points" in text
    assert "Turn 2" not in text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--turns", "x"), "is not a range"),
        (("--seat", "Dora"), "choose from 1 to 3"),
        (("--html", "nowhere/page.html"), "there is no folder"),
        (("--html", "game.hansa"), "would overwrite the record"),
        (("--save", "game.hansa"), "would overwrite the record"),
        (("--language", "fr"), "choose from en, de, zh-Hant"),
    ],
)
def test_review_refuses_bad_flags_in_words(run_hansa, tmp_path, flags, words):
    record = typed(BLUNDERED).record()
    (tmp_path / "game.hansa").write_text(record, encoding="utf-8")
    done = run_hansa("review", "game.hansa", *flags, cwd=tmp_path)
    assert done.returncode != 0
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert (tmp_path / "game.hansa").read_text(encoding="utf-8") == record


def test_a_saved_review_opens_as_it_was_and_in_the_language_that_is_set(run_hansa, tmp_path):
    path = tmp_path / "game.review.json"
    first = run_hansa("review", "-", "--save", path, *FLAGS, stdin=typed(BLUNDERED).record())
    assert run_hansa("review", path).stdout == first.stdout != ""
    assert "Wendepunkte" in run_hansa("review", path, env={"HANSA_LANGUAGE": "de"}).stdout
    assert "opens as it is" in run_hansa("review", path, "--turns", 1).stderr


def test_hint_draws_its_steps_and_its_forecast(run_hansa, tmp_path):
    run_hansa("hint", "--svg", tmp_path / "hint.svg", "--forbid", "early-end,displace", *FLAGS)
    game = hansa.Game.new(seed=1)
    hint = hansa.hint(game, forbid=["early-end", "displace"], **QUICK)
    picture = render_board(game, hint.steps, control=hint.forecast.control)
    assert (tmp_path / "hint.svg").read_text(encoding="utf-8") == picture


def test_odd_names_stay_text_in_the_page_the_chart_and_json(run_hansa, tmp_path):
    game = typed(BLUNDERED)
    game.names = ODD_NAMES
    game.colours = ["</style><b>", "red;}body{", "blue"]
    game.headers["event"] = "</pre><script>"
    path = tmp_path / "review.html"
    done = run_hansa("review", "-", "--json", "--html", path, *FLAGS, stdin=game.record())
    page = Page(path.read_text(encoding="utf-8"))
    assert {"svg", "table"} <= page.tags
    assert not {"script", "img", "b", "link"} & page.tags
    assert all(link.startswith("#") for link in page.links)
    review = json.loads(done.stdout)
    chart = "".join(ElementTree.fromstring(review["chartSvg"]).itertext())
    for name, seat in zip(ODD_NAMES, review["seats"], strict=True):
        assert name in page.text
        assert name in chart
        assert seat["name"].startswith(name)


def test_a_name_cannot_drive_the_terminal():
    game = typed(BLUNDERED.replace("Ben", "B\x1b[2Jen\u202e"))
    text = review_text(game, hansa.review(game, **QUICK))
    text += hint_text(start := game.history.start, hansa.hint(start, move="end", **QUICK))
    assert all(letter.isprintable() or letter == "\n" for letter in text)


@pytest.mark.parametrize("transport", ["grpc", "http"])
def test_the_service_answers_as_the_library_does(server, transport):
    threatened, blundered = typed(BEN_ABOUT_TO_WIN), typed(BLUNDERED)
    blundered.names = ODD_NAMES
    with hansa.Client(getattr(server, transport)) as client:
        for asked in (
            {"move": "income 3t; end"},
            {"depth": "nudge"},
            {"level": 3, "language": "de", "forbid": ["displace"]},
        ):
            assert client.hint(threatened, **asked, **QUICK) == hansa.hint(
                threatened, **asked, **QUICK
            )
        done = []
        review = client.review(blundered, on_move=lambda _, *count: done.append(count), **QUICK)
        assert review == hansa.review(blundered, **QUICK)
        assert done == [(1, 3), (2, 3), (3, 3)]
        part = {"seat": "=1+1", "turns": (2, None), "language": "zh-Hant", **QUICK}
        assert client.review(blundered, **part) == hansa.review(blundered, **part)
        assert "is illegal" in str(refusal(client.hint, threatened, move="done"))
        assert "has only 2" in str(refusal(client.review, blundered, turns=5))


@pytest.mark.parametrize(("command", "lines"), [("hint", BEN_ABOUT_TO_WIN), ("review", BLUNDERED)])
def test_the_commands_can_ask_a_service(run_hansa, server, command, lines):
    record = typed(lines).record()
    local = run_hansa(command, "-", *FLAGS, stdin=record)
    remote = run_hansa(command, "-", *FLAGS, "--server", server.grpc, stdin=record)
    assert remote.stdout == local.stdout != ""
