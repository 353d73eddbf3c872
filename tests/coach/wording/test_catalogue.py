import re
import shutil
from html import unescape

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

import hansa
from hansa.coach.analysis.ideas import Idea, Theme
from hansa.coach.output.html_review import review_html
from hansa.coach.output.terminal import hint_text, review_text
from hansa.coach.wording import catalogue as module
from hansa.coach.wording.catalogue import catalogue, languages, read_language
from hansa.coach.wording.notes import nudge
from hansa.coach.wording.voice import Voice
from tests.coach.support import QUICK, case, stored_positions
from tests.engine.support import refusal

OTHERS = languages()[1:]
NAMES = {"hansa", "teutonica", "andreas", "steding", "big", "box", "coellen"}
ALSO_GERMAN = {
    *("in", "an", "so", "was", "die", "will", "am", "also", "still", "bank", "stand", "west"),
    *("route", "marker", "markers", "prestige", "orange", "hand", "name", "band", "warm", "gut"),
    *("fast", "pause", "rest", "link", "links", "version", "plan", "bring", "start", "moment"),
    *("server", "tab", "browser"),
}


class Contents(Visitor):
    """The text of a message, and the variables that it and the messages that it refers to read."""

    def __init__(self, name, messages):
        self.messages, self.text, self.variables = messages, "", set()
        self.visit(messages[name])

    def visit_TextElement(self, node):
        self.text += f" {node.value}"

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(self.messages[node.id.name])


def contents(language):
    body = catalogue(language).resource.body
    assert not [entry.content for entry in body if isinstance(entry, ast.Junk)]
    entries = [entry for entry in body if isinstance(entry, ast.Message)]
    messages = {entry.id.name: entry.value for entry in entries}
    assert len(messages) == len(entries)
    return {name: Contents(name, messages) for name in messages if not name.startswith("form-")}


def words(text):
    return set(re.findall(r"[^\W\d_\u2e80-\uffff]{2,}", text.casefold()))


def english_in(text, language):
    english = words(" ".join(message.text for message in contents("en").values()))
    return words(text) & english - NAMES - (ALSO_GERMAN if language == "de" else set())


def test_there_are_three_languages():
    assert languages() == ("en", "de", "zh-Hant")


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_every_message_and_reads_no_other_variable(language):
    english, other = contents("en"), contents(language)
    assert other.keys() == english.keys()
    assert {
        n: other[n].variables - english[n].variables
        for n in other
        if not other[n].variables <= english[n].variables
    } == {}


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_no_english(language):
    assert (
        english_in(" ".join(each.text for each in contents(language).values()), language) == set()
    )


@pytest.fixture(scope="module")
def saved():
    return hansa.review(case("level-4-game"), turns=(44, None), simulations=40, seed=1).saved()


@pytest.mark.parametrize("language", OTHERS)
def test_hints_and_reviews_have_no_english(language, saved):
    review = hansa.Review.open(saved, language=language)
    page = re.sub(
        r"(?s)<(style|pre)>.*?</\1>|<[^>]*>", " ", review_html(review.game, review, language)
    )
    texts = [review_text(review.game, review, language), unescape(page)]
    games = [review.game]
    for game in list(stored_positions(1))[::8]:
        asked = {"move": game.legal_steps()[-1], "simulations": 30, "seed": 1}
        texts.append(hint_text(game, hansa.hint(game, language=language, **asked), language))
        games.append(game)
    notation = "income|place|displace|lift|drop|add|done|claim|use|remove|end|walk|jump|pawn|settle"
    text = re.sub(
        rf"\b(?:{notation}|marker)\b(?:\s+(?!claim|displace)(?:[a-z0-9:]+|\w+-\w+|[A-Z]\w*)\b){{0,6}}",
        " ",
        "\n".join(texts),
    )
    assert english_in(text, language) == set()


@pytest.mark.parametrize("language", languages())
def test_every_idea_has_a_nudge_of_its_own(language):
    voice = Voice.of(hansa.Game.new(), language, you=1)
    assert len({nudge(Idea(theme, 2, "swap", "Minden"), voice) for theme in Theme}) == len(Theme)


@pytest.mark.parametrize(
    ("tag", "language"),
    [("", "en"), ("DE", "de"), ("de_AT", "de"), ("zh-TW", "zh-Hant"), ("zh-hant-HK", "zh-Hant")],
)
def test_a_tag_finds_its_catalogue(tag, language):
    assert read_language(tag) == language


@pytest.mark.parametrize("tag", ["fr", "zh-CN", "../en", "x" * 10_000, 7])
def test_another_language_is_refused_with_those_that_there_are(tag):
    error = refusal(hansa.hint, hansa.Game.new(), language=tag)
    assert (error.problems[0].field, "en, de, zh-Hant" in str(error)) == ("language", True)


def test_a_further_language_is_one_file(tmp_path, monkeypatch):
    shutil.copytree(module.FOLDER, tmp_path, dirs_exist_ok=True)
    english = (tmp_path / "en.ftl").read_text(encoding="utf-8")
    dutch = english.replace("trader", "stuk").replace("merchant", "stuk")
    (tmp_path / "nl.ftl").write_text(dutch, encoding="utf-8")
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    assert "stuk" in hansa.hint(hansa.Game.new(seed=1), language="nl", **QUICK).plan[0]


@pytest.mark.parametrize(
    ("names", "colours", "labels"),
    [
        (("Blue", "Red", "Cy"), ("blue", "green", "red"), ("Blue", "Red (green)", "Cy (red)")),
        (("you", "Bo", "Bo"), (), ("you (Seat 1)", "Bo (Seat 2)", "Bo (Seat 3)")),
    ],
)
def test_each_seat_has_a_label_of_its_own_that_says_nothing_twice(names, colours, labels):
    game = hansa.Game.new()
    game.names, game.colours = names, colours
    assert Voice.of(game).names == labels


@pytest.mark.parametrize("language", languages())
def test_a_message_that_is_parsed_alone_is_as_in_the_whole_file(language):
    lazy = module.Catalogue(language)
    entries = [entry for entry in lazy.resource.body if isinstance(entry, ast.Message)]
    assert list(lazy._texts) == [entry.id.name for entry in entries]
    for entry in entries:
        (alone,) = module._parsed(lazy._texts[entry.id.name]).body
        assert alone.value.equals(entry.value)
