"""The results as plain data, and the files that are written from it."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from hansa.arena.outcomes import Fault
from hansa.arena.results.folder import GAMES_CSV, RESULTS_CSV, RESULTS_JSON, Folder
from hansa.arena.results.ratings import Rating, rate
from hansa.arena.results.standings import SeatTotals, Standing, Standings
from hansa.arena.settings.description import describe

Report = dict[str, Any]

_BOT_COLUMNS = (
    *("name", "games", "wins", "win_share", "win_share_low", "win_share_high", "fair_share"),
    *("elo", "elo_low", "elo_high", "mean_score", "mean_place"),
    *("moves", "time_ms", "mean_move_ms", "longest_move_ms", "forfeits"),
)
_GAME_COLUMNS = (
    *("game", "seat", "name", "win", "place", "score", "moves", "time_ms", "longest_move_ms"),
    *("fault", "detail", "rounds", "capped"),
)


def make_report(standings: Standings, anchor: int | None = None) -> Report:
    """Everything that `results.json` holds. The bots keep their order."""
    tournament, test = standings.tournament, standings.test
    ratings = rate(standings.finishes, len(standings.bots), anchor)
    names = [entrant.name for entrant in tournament.entrants]
    notes = list(standings.notes)
    if anchor is not None and ratings[anchor] is None:
        notes.append(f"The anchor {names[anchor]} has not met another bot, so the mean is 0.")
        anchor, ratings = None, rate(standings.finishes, len(standings.bots))
    unrated = [name for name, rating in zip(names, ratings, strict=True) if rating is None]
    if 0 < len(unrated) < len(names):
        notes.append(f"No game links these to the rated bots: {', '.join(unrated)}.")
    if test and (forfeits := sum(bot.total.forfeits.total() for bot in standings.bots)):
        notes.append(f"The SPRT counts forfeits as results, and there were {forfeits:,}.")
    return {
        "games": standings.games,
        "finished": standings.is_final,
        "capped": standings.capped,
        "mean_rounds": _rounded(standings.rounds / standings.games if standings.games else None),
        "bots": list(map(_report_bot, names, standings.bots, ratings)),
        "anchor": None if anchor is None else names[anchor],
        "sprt": test
        and {
            "verdict": test.verdict.value,
            "games": test.games,
            "llr": _rounded(test.llr),
            "llr_bounds": list(map(_rounded, test.sprt.bounds)),
            **asdict(test.sprt),
        },
        "notes": notes,
        "settings": describe(tournament),
    }


def _report_bot(name: str, standing: Standing, rating: Rating | None) -> Report:
    total = standing.total
    low, high = standing.interval
    fields = {
        "name": name,
        "games": standing.games,
        "wins": total.wins,
        "win_share": standing.win_share,
        "win_share_low": low,
        "win_share_high": high,
        "fair_share": standing.fair_share,
        "elo": rating and rating.elo,
        "elo_low": rating and rating.low,
        "elo_high": rating and rating.high,
        "mean_score": total.mean_score,
        "mean_place": total.mean_place,
        "moves": total.moves,
        "time_ms": total.time_ms,
        "mean_move_ms": total.mean_move_ms,
        "longest_move_ms": total.longest_ms,
        "forfeits": total.forfeits.total(),
        "faults": {fault.value: total.forfeits[fault] for fault in Fault},
        "seats": [_report_seat(*seat) for seat in enumerate(standing.by_seat, 1)],
    }
    return {name: _rounded(value) for name, value in fields.items()}


def _report_seat(number: int, totals: SeatTotals) -> Report:
    return {
        "seat": number,
        "games": totals.held,
        "wins": _rounded(totals.wins),
        "win_share": _rounded(totals.wins / totals.held if totals.held else None),
        "mean_score": _rounded(totals.mean_score),
        "mean_place": _rounded(totals.mean_place),
    }


def _rounded(value: object) -> object:
    return round(value, 4) + 0.0 if isinstance(value, float) else value


def write_report(folder: Folder, standings: Standings, report: Report) -> None:
    """Write the JSON, a sheet with a row for each bot, and one with a row for each seat played."""
    folder.write_json(RESULTS_JSON, report)
    seats = range(1, standings.tournament.players + 1)
    columns = [*_BOT_COLUMNS, *Fault, *(f"win_share_p{seat}" for seat in seats)]
    rows = (
        [
            *(bot[column] for column in _BOT_COLUMNS),
            *bot["faults"].values(),
            *(seat["win_share"] for seat in bot["seats"]),
        ]
        for bot in report["bots"]
    )
    _write_sheet(folder, RESULTS_CSV, columns, rows)
    _write_sheet(folder, GAMES_CSV, _GAME_COLUMNS, _game_rows(folder, standings))


def _game_rows(folder: Folder, standings: Standings) -> Iterator[Sequence[object]]:
    tournament = standings.tournament
    for number in filter(standings.has, range(1, tournament.games + 1)):
        game = folder.read_outcome(number, tournament.players)
        seats = zip(tournament.seating(number), game.wins, game.seats, strict=True)
        for index, (bot, win, seat) in enumerate(seats, 1):
            yield (
                *(number, index, tournament.entrants[bot].name, _rounded(win)),
                *(seat.place, seat.score, seat.moves, seat.time_ms, seat.longest_ms),
                *(seat.fault, seat.detail, game.rounds, int(game.capped)),
            )


def _write_sheet(
    folder: Folder, name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    with folder.writing(name) as file:
        text = io.TextIOWrapper(file, "utf-8", newline="")
        writer = csv.writer(text)
        writer.writerow(columns)
        writer.writerows(map(_as_text, row) for row in rows)
        text.detach()


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{cell}"
    return cell
