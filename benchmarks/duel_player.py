"""One side of duel.py. It uses the public API alone, so it runs on any build of hansa."""

import json
import sys
import time

import hansa


def main() -> None:
    for line in sys.stdin:
        news, options, spent = json.loads(line)
        if isinstance(news, str):
            game = hansa.Game.from_record(news)
        else:
            for step in news:
                game.play(step)
        if clock_ms := options.pop("clock_ms", None):
            options["clock"] = hansa.Clock(max(0, round(clock_ms - 1000 * spent)))
        start = time.process_time()
        reply = hansa.suggest(game, **{"threads": 1, **options})
        seconds = time.process_time() - start
        chances = [seat.win_chance for seat in reply.seats]
        steps = list(map(str, reply.steps))
        print(json.dumps([steps, seconds, chances, reply.stats.leaves]), flush=True)


if __name__ == "__main__":
    main()
