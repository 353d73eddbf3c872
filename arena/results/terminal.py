"""A report as text for a terminal."""

from __future__ import annotations

from hansa.arena.results.report import Report
from hansa.coach.output.tables import table
from hansa.engine.terms import BASE_MAP


def format_report(report: Report) -> str:
    """The standings, best first, then the results by seat and anything that went wrong."""
    bots, settings = ranked(report), report["settings"]
    played = f"{report['games']:,}"
    if not report["finished"]:
        played += f" of {settings['games']:,}"
    title = f"{played} games, {settings['players']} players, {settings['rules']} rules"
    title += ": " if settings["board"] == BASE_MAP else f", board {settings['board']}: "
    title += f"{_figure(report['mean_rounds'], '.1f')} rounds a game, {report['capped']:,} capped"
    standings = [
        ["Bot", "Games", "Wins", "95% interval", "Fair", "x fair", "Elo", "95% interval"],
        *map(_standing_row, bots),
    ]
    seats = [f"Wins p{seat}" for seat in range(1, settings["players"] + 1)]
    details = [
        ["Bot", "Score", "Place", *seats, "ms a move", "Longest", "Forfeits"],
        *map(_detail_row, bots),
    ]
    parts = [title, table(standings), table(details)]
    if forfeits := [_forfeits(bot) for bot in bots if bot["forfeits"]]:
        parts.append("\n".join(forfeits))
    if report["sprt"]:
        parts.append(_verdict(report))
    return "\n\n".join([*parts, *report["notes"]])


def ranked(report: Report) -> list[Report]:
    """The bots by rating, with any that have none last."""
    return sorted(report["bots"], key=lambda bot: (bot["elo"] is None, -(bot["elo"] or 0)))


def _standing_row(bot: Report) -> list[str]:
    rated, played = bot["elo"] is not None, bot["games"] > 0
    return [
        bot["name"],
        f"{bot['games']:,}",
        _figure(bot["win_share"], ".1%"),
        f"{bot['win_share_low']:.1%} to {bot['win_share_high']:.1%}" if played else "-",
        _figure(bot["fair_share"], ".1%"),
        f"{bot['win_share'] / bot['fair_share']:.2f}" if played else "-",
        _figure(bot["elo"], "+z.0f"),
        f"{bot['elo_low']:+z.0f} to {bot['elo_high']:+z.0f}" if rated else "-",
    ]


def _detail_row(bot: Report) -> list[str]:
    return [
        bot["name"],
        _figure(bot["mean_score"], ".1f"),
        _figure(bot["mean_place"], ".2f"),
        *(_figure(seat["win_share"], ".1%") for seat in bot["seats"]),
        _figure(bot["mean_move_ms"], ".2f"),
        f"{bot['longest_move_ms']:.1f}",
        f"{bot['forfeits']:,}",
    ]


def _forfeits(bot: Report) -> str:
    counts = ", ".join(f"{count:,} {fault}" for fault, count in bot["faults"].items() if count)
    return f"Forfeits by {bot['name']}: {counts}"


def _verdict(report: Report) -> str:
    test = report["sprt"]
    lower, upper = test["llr_bounds"]
    return (
        f"SPRT of {report['bots'][0]['name']}, {test['h0']:g} against {test['h1']:g} times the "
        f"fair share: {test['verdict']} after {test['games']:,} games "
        f"(LLR {test['llr']:+.2f}, bounds {lower:+.2f} and {upper:+.2f})"
    )


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
