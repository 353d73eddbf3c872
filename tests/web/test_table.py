"""Copying a table: what is stated stays apart from what is worked out."""

import random
from collections import Counter
from functools import partial

import pytest

from hansa.engine.game import Game
from hansa.engine.terms import Piece
from tests.web.visitor import DESKTOP, FOLDER, OPENING, PHONE, expect


def put(visitor, place, *pieces, editor=None):
    visitor.touch(place)
    if editor == "extra" and visitor["[data-key=extras]"].count():
        visitor.touch("[data-key=extras]")
    for seat, shape in pieces:
        visitor.touch(f"#menu [data-editor={editor}] [data-add='p{seat}:{shape}']")
    visitor.press("Close")


def on_route(name):
    return f"[data-route={name}] :is([data-post], [data-piece])"


def in_city(name):
    return f"[data-city={name}] > text"


def pick(visitor, place, key, value):
    visitor.touch(place)
    visitor[f"#menu [data-key='{key}']"].select_option(str(value))
    visitor.press("Close")


def fill_in(visitor, opener, values):
    visitor.form(opener)
    for name, value in values.items():
        control = visitor[f"dialog [name={name}]"]
        if name == "linked":
            control.check()
        elif name == "permit":
            visitor[f"dialog [value={value}]"].check()
        elif control.evaluate("control => control.tagName") == "SELECT":
            # By index, since a track's labels are numbers too.
            values = control.evaluate("list => [...list.options].map(option => option.value)")
            control.select_option(index=values.index(str(value)))
        else:
            control.fill(str(value))
    visitor.press("Apply")
    visitor.until("!aim.forms()")


def entries_of(visitor, game):
    """One thing to enter for each thing on a table: the players' boards first."""
    position, entries = game.position, []

    def add(enter, *arguments, **options):
        entries.append(partial(enter, visitor, *arguments, **options))

    for seat, player in enumerate(position.players, 1):
        board = f"Edit {game.names[seat - 1]}’s board"
        tracks = {str(track): place for track, place in player.developed.items() if place}
        add(fill_in, board, tracks | dict.fromkeys(["linked"] * (seat in position.east_west)))
        held = {"prestige": player.prestige, "used": player.used_markers}
        add(fill_in, board, held | player.supply._asdict() | Counter(player.unused_markers))
    turn = {"turn": position.turn, "actions": position.actions_left, "round": position.round}
    add(fill_in, "Turn", turn)
    for city in position.permits_spent:
        add(fill_in, "Turn", {"permit": city})
    for editor, places in (("route", position.routes), ("ships", position.ships)):
        for route, pieces in places.items():
            add(put, on_route(route), *pieces, editor=editor)
    for city, pieces in position.offices.items():
        add(put, in_city(city), *pieces, editor="city")
    for city, pieces in position.extra_offices.items():
        ordered = pieces if game.board.cities[city].green else pieces[::-1]
        add(put, in_city(city), *ordered, editor="extra")
    for route, marker in position.markers.items():
        add(pick, on_route(route), f"marker {route}", marker)
    for colour, seat in position.table.items():
        add(pick, "[data-table]", f"table {game.board.table_points[colour]}", seat)
    return entries


def copied(visitor, game, rng=None):
    visitor.copy_table(game.rules, names=game.names)
    entries = entries_of(visitor, game)
    if rng:
        rng.shuffle(entries)
    for enter in entries:
        enter()
    return visitor.do("Done editing").saved()


def test_a_whole_table_is_copied_with_the_players_boards_first(visitor):
    game = Game.from_record((FOLDER / "data/table-to-copy.hansa").read_bytes())
    assert copied(visitor, game).position == game.position


def random_table(board, rng):
    """A few things of every kind, which need the abilities that are drawn for their owners."""
    game = Game.new(3, "bigbox", board=board)
    routes, cities = game.board.routes, game.board.cities.values()
    houses = rng.sample([name for name, r in routes.items() if r.posts - r.ships > 2], 3)
    city = rng.choice([city.name for city in cities if len(city.spaces) > 1])
    lines = [
        f"turn p2 actions 1 round {rng.randint(2, 9)}",
        f"seat p1 book +{rng.randint(2, 3)} supply 2t markers swap used 1",
        f"seat p2 actions +{rng.randint(1, 5)} privilege +3 supply {rng.randint(9, 12)}t",
        f"route {houses[0]} p1:m p2:t p1:m",
        f"route {houses[1]} p3:t",
        f"marker {houses[2]} develop",
        f"city {city} p2:t p3:t extra p1:t",
        "table 8 p1",
        *[f"route {name} ship p3:m" for name, route in routes.items() if route.ships][:1],
        *[f"city {city.name} p3:t p2:t" for city in cities if city.green][:1],
        *["city Cardiff p2:t", "turn permits spent Cardiff"] * (board == "britannia"),
    ]
    header = f"rules: bigbox\nplayers: 3\nboard: {board}\nnames: Ann, Bo, Cy\n\n"
    return Game.from_record(header + "\n".join(lines))


@pytest.mark.parametrize(
    ("board", "device"), [("east", PHONE), ("britannia", DESKTOP)], ids=["east", "britannia"]
)
def test_any_order_of_entry_gives_the_same_record(visit, board, device):
    visitor, rng = visit(device).wait(), random.Random(board)
    game = random_table(board, rng)
    first, second = (copied(visitor, game, rng) for _ in range(2))
    assert first.record() == second.record()
    assert first.position == game.position


def test_what_is_typed_stays_and_what_is_assumed_is_marked(visitor):
    visitor.copy_table(Game.new(3).rules, names=["Ann", "Bo", "Cy"])
    expect(visitor["[data-assumed='seat p1 supply']"]).to_contain_text("5 traders and 1 merchant")
    fill_in(visitor, "Turn", {"actions": 1})
    fill_in(visitor, "Edit Ann’s board", {"traders": 2})
    visitor.reload().do("Done editing", "Edit board")
    fill_in(visitor, "Edit Ann’s board", {"actions": 3})
    fill_in(visitor, "Turn", {})
    put(visitor, on_route("Bremen-Minden"), (1, "t"), (1, "t"), editor="route")
    assumed = visitor.wait()["[data-assumed]"].evaluate_all(
        "all => all.map(a => a.dataset.assumed)"
    )
    assert assumed == ["turn", "round", "seat p2 supply", "seat p3 supply", "unseen"]
    game = visitor.do("Done editing").saved()
    assert (game.position.actions_left, game.position.players[0].supply) == (1, (2, 1))
    assert not game.history.entries


HOLD_STORAGE = """() => new Promise(resolve => {
    indexedDB.open("hansa").onsuccess = ({target: {result}}) => {
        const store = result.transaction("games", "readwrite").objectStore("games");
        const hold = () => window.isLetGo || (store.count().onsuccess = hold);
        resolve(void hold());
    };
})"""


@pytest.mark.parametrize(
    ("opener", "name", "key"),
    [
        ("Edit Ann’s board", "prestige", "seat p1 prestige"),
        ("Turn", "round", "round"),
        ("Pile", "swap", "unseen"),
    ],
)
def test_a_form_closes_only_once_what_was_typed_is_stored(visitor, opener, name, key):
    visitor.open(OPENING).do("Edit board").form(opener)
    visitor[f"dialog [name={name}]"].fill("1")
    visitor.page.evaluate(HOLD_STORAGE)
    visitor.press("Apply")
    expect(visitor["dialog .primary"]).to_be_disabled()
    visitor.page.evaluate("window.isLetGo = true")
    visitor.until("!aim.forms()").reload()
    assert [key] in [
        list((row["game"]["draft"] or {}).get("stated", ())) for row in visitor.shelf()
    ]


def test_an_impossible_table_is_shown_explained_and_not_accepted(visitor):
    visitor.open(OPENING).do("Edit board")
    put(visitor, on_route("Bremen-Minden"), (2, "m"), editor="route")
    expect(visitor["#findings .problems"]).to_contain_text("Bo has 2 merchants")
    assert visitor["[data-route=Bremen-Minden] [data-piece='p2:m']"].count() == 1
    expect(visitor.do("Done editing")["#status h2"]).to_have_text("Editing the board")
    fill_in(visitor, "Edit Bo’s board", {"book": 1})
    game = visitor.do("Done editing").saved()
    assert game.history.entries[:-1] == Game.from_record(OPENING).history.entries
    assert game.position.routes["Bremen-Minden"] == (Piece(1, "t"), Piece(2, "m"))
    assert visitor.do("Undo").saved().position == Game.from_record(OPENING).position


def test_what_only_a_misplay_could_reach_is_named(visitor):
    visitor.open(OPENING).do("Edit board")
    fill_in(visitor, "Edit Ann’s board", {"swap": 5, "move3": 1})
    put(visitor, in_city("Brunswick"), (2, "t"), editor="city")
    pick(visitor, on_route("Bremen-Hannover"), "marker Bremen-Hannover", "develop")
    expect(visitor["#findings .oddities li"]).to_have_text(
        [
            "Markers on routes and plates: 4. The rules keep 3 there.",
            "There are 6 of the swap marker, and this edition has 2.",
            "There are 1 of the move-3 marker, and this edition has 0.",
            "Bo’s privilege is too low for the office in Brunswick.",
        ]
    )


def test_no_tap_is_lost_while_a_call_is_under_way(visit):
    visitor = visit(PHONE).wait().open(OPENING).do("Edit board")
    visitor.hold("PlaySteps", "RenderBoard")
    put(visitor, on_route("Bremen-Hannover"), (1, "t"), (1, "t"), (3, "m"), editor="route")
    put(visitor, in_city("Minden"), (2, "t"), editor="city")
    position = visitor.press("Done editing").release().saved().position
    assert position.routes["Bremen-Hannover"] == ((1, "t"), (1, "t"), (3, "m"))
    assert position.offices == {"Minden": ((2, "t"),)}


def test_a_table_for_two_has_its_pawn_and_can_be_played(visitor):
    visitor.copy_table(Game.new(2).rules)
    expect(visitor["[data-assumed=pawn]"]).to_be_visible()
    visitor.touch("[data-province=E] > text")
    game = visitor.do("Done editing").saved()
    assert visitor.lit("route") == set(game.board.provinces["E"].routes)
