"""Run with the release's Python, to write release.json.xz. README.md says how."""

import json
import lzma
import random
import sys
import tempfile
from pathlib import Path

import hansa

sys.path.append(str(Path(__file__).parents[2]))

from tests.processes import Server
from tests.promises.likeness import likeness
from tests.promises.observations import ALL, EXACT

TABLES = [("classic", players) for players in (2, 3, 4, 5)] + [("bigbox", 3), ("bigbox", 5)]
NAMES = [
    ("小明", "志豪", "阿強"),
    ("Tom and Jerry", "Smith, Jo", "Zoë #1"),
    ("小明，小红", "甲、乙", 'A "B"; C & D'),
]
HEADERS = {
    "date": "2026-01-05",
    "event": "Club night #3: the final",
    "result": "p1 wins",
    "site": "https://example.org/games?id=4",
    "Time control": "10m+5s",
    "notes": "Bo: a new player",
    "place": "Lübeck",
}


def records():
    """Whole games, a typed position in each phase of them, and all that a header can hold."""
    written, rng = {}, random.Random(1)
    for rules, players in TABLES:
        house = ["keys-score", "finish-turn"] if players == 5 else []
        game = hansa.Game.new(players, rules, house=house, seed=players)
        while not game.is_over:
            written[f"{rules} in {game.phase}"] = game.position_record()
            if game.to_move is None:
                game.play(game.sample_draw(rng))
            elif rng.random() < 0.1:
                game.play(rng.choice(game.legal_steps()))
            else:
                game.play(hansa.suggest(game, simulations=30, seed=1).steps[0])
        written[f"{rules} for {players}"] = game.record()
        written[f"{rules} over"] = game.position_record()
    for names in NAMES:
        game = hansa.Game.new(3, seed=1)
        game.names, game.colours = names, ("red", "blue", "green")
        game.headers.update(HEADERS)
        game.play("place t Hamburg-Stade")
        written[f"with {names[0]}"] = game.record()
    game = hansa.Game.from_record("players: 4\nseat p2 prestige 5\ncity Minden p1 p2 extra p3")
    game.play("place t Bremen-Minden")
    game.correct("route Hamburg-Stade p3:t\nseat p1 prestige 2")
    game.play("income 3t")
    return written | {"corrected": game.record()}


def main():
    here = Path(__file__).parent
    if Path(hansa.__file__).is_relative_to(here.parents[1]):
        sys.exit("This Python loads the checkout, and not the release.")
    written = records()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        seen = {
            observe.__name__: {
                name: likeness(value, exact=observe in EXACT)
                for name, value in observe(written, server, Path(folder))
            }
            for observe in ALL
        }
    text = json.dumps({"records": written, "seen": seen}, ensure_ascii=False)
    (here / "release.json.xz").write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    main()
