"""A review as one HTML file, which runs no script and loads nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from hansa.coach.analysis.played_moves import positions_before
from hansa.coach.output.terminal import SUMMARY_HEADS, cut_short, loss_text, summary_rows
from hansa.coach.picture.board import render_board
from hansa.coach.picture.palette import FAINT_INK, INK, LAND, PAPER, seat_tones
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.wording.fragments import Voice, listed, notation, percent
from hansa.engine.game import Game

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

_STYLE = f"""
body {{ margin: 0 auto; max-width: 60rem; padding: 1rem; background: #fffdf6; color: {INK};
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word }}
h1, h2, h3 {{ font-family: Georgia, serif; line-height: 1.2 }}
h2 {{ margin-top: 2rem; border-bottom: 2px solid {LAND} }}
a {{ color: inherit }}
svg {{ max-width: 100% }}
figure {{ margin: 0 }}
figure > svg {{ display: block; width: 100%; height: auto }}
figcaption, .faint {{ color: {FAINT_INK}; font-size: .9rem }}
.pair {{ display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)) }}
.wide {{ overflow-x: auto }}
table {{ border-collapse: collapse; width: 100% }}
th, td {{ padding: .25rem .5rem; text-align: left; vertical-align: top }}
.seats td + td, .seats th + th, .number {{ text-align: right }}
.seats td {{ border-top: 1px solid {LAND} }}
.turn th {{ background: {PAPER}; border-top: 1px solid {LAND}; font-size: .9rem }}
.number, .seat {{ white-space: nowrap }}
td p {{ margin: .2rem 0 }}
code {{ font-size: .88rem }}
pre {{ overflow-x: auto }}
.dot {{ display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%;
  border: 1px solid {INK} }}
.verdict {{ padding: .05rem .45rem; border-radius: 1rem; font-size: .85rem }}
.best {{ background: #d7ebd0 }} .good {{ background: #e8eedd }} .forced {{ color: {FAINT_INK} }}
.inaccuracy {{ background: #f8e6a8 }} .mistake {{ background: #f5bf86 }}
.blunder {{ background: #b3261e; color: white }}
:target {{ outline: 2px solid {INK} }}
@media (max-width: 40rem) {{
  .moves tr {{ display: flex; flex-wrap: wrap }}
  .moves .steps {{ order: 1; flex-basis: 100% }}
  .moves th {{ flex: 1 }}
}}
"""


def review_html(game: Game, review: Review) -> str:
    """The whole page: result, accuracy, chart, turning points with pictures, and every move."""
    voice = Voice.of(game)
    tones = seat_tones(game.colours, game.rules.players)
    dots = "".join(
        f".p{seat} {{ background: {tone.fill} }}\n" for seat, tone in enumerate(tones, 1)
    )
    heading = escape(f"Hansa Teutonica: {listed(voice.names)}")
    notes = [_standing(game, voice), *cut_short(review), *review.assumptions]
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{heading}</title>\n<style>{_STYLE}{dots}</style>\n</head>\n<body>",
        f"<h1>{heading}</h1>",
        *(f"<p>{escape(note)}</p>" for note in notes),
        f"<h2>Win chances</h2>\n<figure>{review.chart_svg}</figure>",
        *_accuracy(review),
        *_turning_points(game, review),
        *_moves(review.moves, voice),
        f"<h2>The {'final' if game.is_over else 'last'} position</h2>",
        f"<figure>{render_board(game)}</figure>",
        f"<details><summary>The record</summary><pre>{escape(game.record())}</pre></details>",
        '<p class="faint">Reviewed by hansa, an unofficial AI for the game by Andreas Steding.</p>',
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _standing(game: Game, voice: Voice) -> str:
    scores = ", ".join(f"{n} {s.total}" for n, s in zip(voice.names, game.scores(), strict=True))
    if not game.is_over:
        return f"Unfinished, in round {game.round}. Scores so far: {scores}."
    return f"Won by {listed(map(voice.name, game.winners))} in round {game.round}: {scores}."


def _accuracy(review: Review) -> Iterator[str]:
    yield '<h2>Accuracy</h2>\n<div class="wide"><table class="seats">'
    yield f"<tr>{''.join(f'<th>{head}</th>' for head in SUMMARY_HEADS)}</tr>"
    for seat, (name, *numbers) in zip(review.seats, summary_rows(review), strict=True):
        cells = "".join(f"<td>{number}</td>" for number in numbers)
        yield f"<tr>{_seat_cell(seat.seat, name)}{cells}</tr>"
    yield "</table></div>"


def _turning_points(game: Game, review: Review) -> Iterator[str]:
    by_number = {move.number: move for move in review.moves}
    moves = [by_number[point.move] for point in review.turning_points]
    positions = positions_before(game, [move.entry for move in moves])
    if moves:
        yield "<h2>Turning points</h2>"
    for point, move, position in zip(review.turning_points, moves, positions, strict=True):
        link = f'<a href="#move-{move.number}">Move {move.number}</a>'
        yield f"<h3>{link}, round {move.round}: {escape(point.text)}</h3>"
        shown = [("Played", move.steps)]
        if move.verdict.is_error:
            yield f"<p>{escape(move.text)}</p>"
            shown.append(("Better", move.better))
        yield '<div class="pair">'
        for label, steps in shown:
            caption = f"<figcaption>{label}: {escape(notation(steps))}</figcaption>"
            yield f"<figure>{render_board(position, steps, seats=False)}{caption}</figure>"
        yield "</div>"


def _moves(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[str]:
    yield '<h2>Moves</h2>\n<table class="moves">'
    for (turn, round_), group in groupby(moves, lambda move: (move.turn, move.round)):
        yield f'<tr class="turn"><th colspan="5">Turn {turn}, round {round_}</th></tr>'
        for move in group:
            verdict = "forced" if move.forced else move.verdict
            steps = f"<code>{escape(notation(move.steps))}</code>"
            if move.verdict.is_error:
                steps += f"<p>{escape(move.text)}</p>"
            if move.better:
                better = f"<code>{escape(notation(move.better))}</code>"
                steps += f'<p class="faint">{loss_text(move)}{better}</p>'
            chance = percent(move.seats[move.seat - 1].win_chance)
            yield (
                f'<tr id="move-{move.number}"><td class="number faint">{move.number}</td>'
                f'{_seat_cell(move.seat, voice.name(move.seat))}<td class="steps">{steps}</td>'
                f'<td><span class="verdict {verdict}">{verdict}</span></td>'
                f'<td class="number faint" title="Win chance after the move">{chance}</td></tr>'
            )
    yield "</table>"


def _seat_cell(seat: int, name: str) -> str:
    return f'<td class="seat"><span class="dot p{seat}"></span>{escape(name)}</td>'
