import pytest

from hansa.engine.game import Game
from hansa.search.options import SPECIALISTS, Bot
from tests.web.stored import recorded, start_of
from tests.web.visitor import LAST_CHANCE, OPENING, PHONE, expect

WATCH_REPLAY = """() => {
    window.replayed = new Set();
    new MutationObserver(() => {
        const shown = document.querySelector("#recap [aria-current] .story");
        if (shown) replayed.add(shown.textContent.trim());
    }).observe(document.querySelector("#recap"), {childList: true});
}"""


@pytest.mark.parametrize(
    ("name", "features"),
    [
        ("corner-4", {"displace", "use", "draw", "marker"}),
        ("east-classic-4p-2", {"ship", "settling", "adding"}),
        ("britannia-bigbox-3p-2", {"ship", "moving2", "adding", "permit"}),
    ],
    ids=["base", "east", "britannia"],
)
def test_each_map_is_played_to_its_end_by_clicks(visitor, name, features):
    game, steps = start_of(name)
    visitor.copy_table(game.rules, taverns=recorded(name)["taverns"])
    met = set()
    for text in steps:
        step = game.legal_step(text)
        new = {step.kind, game.phase, step.ship and "ship"} - met
        if new:
            assert visitor.lit("route") == {legal.route for legal in game.legal_steps()} - {None}
        if new & {"settling", "moving2", "adding"}:
            expect(visitor["#prompt"]).to_contain_text("permanent")
        in_region = step.route and game.board.routes[step.route].region
        if "permit" not in met and in_region and step.kind in ("place", "displace"):
            expect(visitor["#prompt"]).to_contain_text("You have a permit from")
            met.add("permit")
        met |= new
        visitor.play(game, step)

    assert features <= met
    winner = ["Red", "Blue", "Yellow", "Green"][game.winners[0] - 1]
    expect(visitor["#result"]).to_contain_text(winner)
    totals = visitor["#prompt tr:last-child td"].all_inner_texts()
    assert totals == [str(score.total) for score in game.scores()]
    assert ("Regions" in visitor["#prompt"].inner_text()) == bool(game.board.regions)
    assert visitor.steps() == steps


def test_a_walk_that_ends_the_turn_says_so(visitor):
    visitor.form("New game")
    visitor["[name=players]"].select_option("2")
    visitor.page.get_by_label("Seat 2: level").select_option("0")
    visitor.send("Start")
    game = visitor.saved()
    assert visitor.lit("province") == set(game.board.provinces)
    visitor.play(game, "pawn K")
    visitor.touch("[data-province=E] > text")
    expect(visitor["[data-step='walk E']"]).to_have_text("Walk the pawn to E")
    visitor.do("Close").play(game, "walk E", "place t Bremen-Minden", "jump P", "end", "income 3t")
    walk = next(step for step in game.legal_steps() if step.kind == "walk")
    visitor.touch(visitor.target(walk, 2))
    expect(visitor[f"[data-step='{walk}']"]).to_contain_text("and end the turn")
    assert visitor.saved().position == game.position


def test_a_button_that_wastes_a_marker_says_so(visitor):
    record = OPENING.replace("classic", "bigbox").replace("remove3", "move3")
    visitor.open(record + "seat p3 markers move3\n").do("Use the move-3 marker")
    expect(visitor["[data-step=done]"]).to_contain_text("spent for nothing")
    visitor.open(LAST_CHANCE.replace("route", "#") + "seat p1 markers remove3\n")
    expect(visitor["[data-step='use remove3']"]).to_contain_text("spent for nothing")


def test_a_swap_names_the_owners(visitor):
    visitor.open(OPENING + "seat p3 markers swap\ncity Minden p1 p2\n")
    visitor.touch("[data-family='use swap']")
    expect(visitor["#menu .choices"]).to_contain_text("Swap Ann’s and Bo’s offices in Minden")


def test_bots_answer_in_their_styles_and_undo_takes_back_the_persons_move(visitor):
    visitor.form("Settings")
    styles = visitor.page.get_by_label("Seat 3: style")
    offered = styles.locator("option").evaluate_all("all => all.map(option => option.value)")
    assert set(offered) == {Bot.HANSA, *SPECIALISTS}
    styles.select_option("east-west")
    visitor.send("Apply").settings(levels=[0, 1, 2])
    # With no piece on the board, the person cannot be asked to answer a displacement.
    visitor.play(visitor.saved(), "income 3t", "end")
    expect(visitor["#moves"]).to_contain_text("3Ends the turn")
    asked = visitor.page.evaluate("network.requests.SuggestMove")
    assert (asked["bot"], asked["level"]) == ("BOT_EAST_WEST", 2)
    assert visitor.do("Undo").steps() == ["income 3t"]


def test_a_bot_plays_a_game_out(visitor):
    visitor.open(LAST_CHANCE).settings(levels=[0, 7, 1])
    visitor.press("End turn")
    expect(visitor["#result"]).to_have_text("Bo wins")
    assert "Goslar-Magdeburg" in visitor.arrows()


def test_a_tie_break_is_explained_and_the_columns_are_named(visitor):
    position = "seat p1 prestige 20 actions +1\nseat p2 prestige 20\n"
    visitor.open("rules: bigbox\nplayers: 3\nnames: Ann, Bo, Cy\n\n" + position)
    expect(visitor["#result"]).to_have_text("Bo wins")
    expect(visitor["#prompt"]).to_contain_text("Ann and Bo are tied on points")
    expect(visitor["#prompt th .name"]).to_have_text(["Ann", "Bo", "Cy"])


def test_a_new_game_remembers_the_last_table_and_shares_no_colour(visitor):
    visitor.form("New game")
    visitor["[name=board]"].select_option("east")
    expect(visitor["[name=players] option"]).to_have_text(["3", "4", "5"])
    visitor["[name=players]"].select_option("4")
    visitor.page.get_by_label("Seat 1: name").fill("Ann")
    visitor.page.get_by_label("Seat 1: colour").select_option("blue")
    visitor.page.get_by_label("Seat 4: level").select_option("5")
    first = visitor.send("Start").record()
    game = Game.from_record(first)
    assert list(game.colours) == ["blue", "red", "yellow", "green"]
    assert list(game.names) == ["Ann", "Red", "Yellow", "Green"]
    visitor.reload().form("New game")
    again = visitor.send("Start").saved()
    assert (again.rules, again.names, again.colours) == (game.rules, game.names, game.colours)
    assert again.headers["bots"] == "person, hansa 3, hansa 3, hansa 5"


def test_all_that_the_others_did_is_told_drawn_and_replayed(visitor):
    position = "city Goslar p1\nroute Goslar-Magdeburg p2:2t\nmarker Goslar-Magdeburg swap\n"
    steps = [
        "end",
        "claim Goslar-Magdeburg office Magdeburg; end; draw develop; marker Bremen-Minden",
        "place t Hamburg-Stade; place m Emden-Groningen; end",
    ]
    position = position.replace("p2:2t", "p2:t p2:m")
    visitor.open("players: 3\nnames: Ann, Bo, Cy\n\n" + position + "\n".join(steps))
    told = [
        "Claims Goslar-Magdeburg for an office in Magdeburg. "
        "Takes the swap marker. Ann gains 1 prestige.",
        "Puts the new marker on Bremen-Minden.",
        "Places a trader on Hamburg-Stade.",
        "Places a merchant on Emden-Groningen.",
    ]
    expect(visitor["#recap .story"]).to_have_text(told)
    for route in ("Goslar-Magdeburg", "Bremen-Minden", "Hamburg-Stade", "Emden-Groningen"):
        assert route in visitor.arrows()
    visitor.page.evaluate(WATCH_REPLAY)
    visitor.press("Replay").until("replayed.size === 4 && document.querySelector('#past[hidden]')")
    assert visitor.page.evaluate("[...replayed]") == told


def test_taps_wait_their_turn_while_a_call_is_under_way(visit):
    visitor = visit(PHONE).wait().open(OPENING + "end\nlift t Bremen-Minden\n")
    visitor.hold("PlaySteps")
    for route in ("Minden-Münster", "Bremen-Hannover"):
        visitor.touch(f"[data-route={route}] [data-post]")
    visitor.release()
    assert visitor["#menu h2"].inner_text() == "Bremen-Hannover"
    assert visitor.do("Place a trader").steps()[-2:] == [
        "drop t Minden-Münster",
        "place t Bremen-Hannover",
    ]


def test_a_double_click_does_one_thing(visitor):
    visitor.open(OPENING)
    before = visitor.steps()
    visitor["[data-step=end]"].dblclick(delay=100)
    assert visitor.steps() == [*before, "end"]
    visitor.settings(levels=[0, 1, 1])
    visitor.hold("SuggestMove")
    visitor["[data-step=end]"].dblclick(delay=100)
    assert visitor.wait()["#pause"].get_attribute("aria-pressed") == "false"
    for name in ("new", "games", "settings"):
        visitor[f"#{name}"].dblclick()
        expect(visitor.wait()["dialog"]).to_have_count(1)
        visitor.page.keyboard.press("Escape")
