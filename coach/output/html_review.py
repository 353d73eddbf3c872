"""A review as one HTML file, which runs no script and loads nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from hansa.coach.analysis.played_moves import Replay
from hansa.coach.output import summaries
from hansa.coach.picture.board import render_board
from hansa.coach.picture.palette import FAINT_INK, INK, LAND, PAPER, seat_tones
from hansa.coach.results import Review, ReviewedMove
from hansa.coach.wording.catalogue import DEFAULT_LANGUAGE
from hansa.coach.wording.comments import mover
from hansa.coach.wording.voice import Voice, notation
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
.verdict {{ padding: .05rem .45rem; border-radius: 1rem; font-size: .85rem;
  white-space: nowrap }}
.best {{ background: #d7ebd0 }} .good {{ background: #e8eedd }}
.forced, .decided {{ color: {FAINT_INK} }}
.inaccuracy {{ background: #f8e6a8 }} .mistake {{ background: #f5bf86 }}
.blunder {{ background: #b3261e; color: white }}
:target {{ outline: 2px solid {INK} }}
@media (max-width: 40rem) {{
  .moves tr {{ display: flex; flex-wrap: wrap }}
  .moves .steps {{ order: 1; flex-basis: 100% }}
  .moves th {{ flex: 1 }}
}}
"""


def review_html(game: Game, review: Review, language: str = DEFAULT_LANGUAGE) -> str:
    """The whole page: result, charts, accuracy, turning points with pictures, and every move."""
    voice = Voice.of(game, language)
    say, tones = voice.say, seat_tones(game.colours, game.rules.players)
    dots = "".join(
        f".p{seat} {{ background: {tone.fill} }}\n" for seat, tone in enumerate(tones, 1)
    )
    heading = escape(say("review-title", players=say.listed(voice.names)))
    notes = [_standing(game, voice), *summaries.notes(review, voice), *review.assumptions]
    record = f"<summary>{escape(say('head-record'))}</summary><pre>{escape(game.record())}</pre>"
    lines = [
        f'<!doctype html>\n<html lang="{say.language}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{heading}</title>\n<style>{_STYLE}{dots}</style>\n</head>\n<body>",
        f"<h1>{heading}</h1>",
        *(f"<p>{escape(note)}</p>" for note in notes),
        _heading(say("head-chances")),
        f"<figure>{review.chart_svg}</figure>",
        _heading(say("head-accuracy")),
        *_table(review, summaries.accuracy_rows(review, voice)),
        f'<p class="faint">{escape(say("review-luck"))}</p>',
        *_worst_moves(review, voice),
        _heading(say("head-score", over=game.is_over)),
        *_table(review, summaries.score_rows(game, review, voice)),
        f"<figure>{review.score_chart_svg}</figure>",
        *_turning_points(game, review, voice),
        *_moves(review.moves, voice),
        _heading(say("head-position", over=game.is_over)),
        f"<figure>{render_board(game, language=language)}</figure>",
        f"<details>{record}</details>",
        f'<p class="faint">{escape(say("review-credit"))}</p>',
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def _standing(game: Game, voice: Voice) -> str:
    scores = (f"{name} {s.total}" for name, s in zip(voice.names, game.scores(), strict=True))
    return voice.say(
        "review-standing",
        over=game.is_over,
        winners=voice.several(game.winners) if game.winners else None,
        round=game.round,
        scores=voice.say("word-comma").join(scores),
    )


def _table(review: Review, rows: summaries.Rows) -> Iterator[str]:
    yield '<div class="wide"><table class="seats">'
    yield f"<tr>{''.join(f'<th>{escape(head)}</th>' for head in rows[0])}</tr>"
    for seat, (name, *figures) in zip(review.seats, rows[1:], strict=True):
        cells = "".join(f"<td>{escape(figure)}</td>" for figure in figures)
        yield f"<tr>{_seat_cell(seat.seat, name)}{cells}</tr>"
    yield "</table></div>"


def _link(move: ReviewedMove, voice: Voice) -> str:
    return f'<a href="#move-{move.number}">{escape(voice.say("review-move", move=move.number))}</a>'


def _worst_moves(review: Review, voice: Voice) -> Iterator[str]:
    if moves := summaries.worst_moves(review):
        yield f"{_heading(voice.say('head-worst'))}\n<table>"
        for move in moves:
            yield (
                f'<tr>{_seat_cell(move.seat, voice.name(move.seat))}<td class="seat">'
                f"{_link(move, voice)}</td><td>{escape(summaries.fault(move, voice))}</td></tr>"
            )
        yield "</table>"


def _turning_points(game: Game, review: Review, voice: Voice) -> Iterator[str]:
    by_number, replay, say = {move.number: move for move in review.moves}, Replay(game), voice.say
    if review.turning_points:
        yield _heading(say("head-turning-points"))
    for point in review.turning_points:
        move = by_number[point.move]
        position = replay.before(move.entry)
        yield f"<h3>{_link(move, voice)} \N{MIDDLE DOT} {escape(point.text)}</h3>"
        yield f'<p>{escape(move.text)}</p>\n<div class="pair">'
        for label, steps in (("head-played", move.steps), ("head-better", move.better)):
            caption = escape(say("head-label", label=say(label)) + notation(steps))
            picture = render_board(position, steps, language=say.language)
            yield f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
        yield "</div>"


def _moves(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[str]:
    say = voice.say
    yield f'{_heading(say("head-moves"))}\n<table class="moves">'
    for (turn, round_), group in groupby(moves, lambda move: (move.turn, move.round)):
        head = escape(say("review-turn", turn=turn, round=round_))
        yield f'<tr class="turn"><th colspan="5">{head}</th></tr>'
        for move in group:
            steps = f"<code>{escape(notation(move.steps))}</code>"
            if move.verdict.is_error:
                steps += f"<p>{escape(move.text)}</p>"
            if move.better and summaries.has_loss(move):
                better = f"<code>{escape(notation(move.better))}</code>"
                steps += f'<p class="faint">{escape(summaries.loss(move, voice))}{better}</p>'
            verdict = escape(summaries.verdict(move, voice))
            chance = escape(voice.percent(move.seats[move.seat - 1].win_chance))
            yield (
                f'<tr id="move-{move.number}"><td class="number faint">{move.number}</td>'
                f'{_seat_cell(move.seat, mover(move, voice))}<td class="steps">{steps}</td>'
                f'<td><span class="verdict {summaries.grade(move)}">{verdict}</span></td>'
                f'<td class="number faint" title="{escape(say("head-chance"))}">{chance}</td></tr>'
            )
    yield "</table>"


def _seat_cell(seat: int, name: str) -> str:
    return f'<td class="seat"><span class="dot p{seat}"></span>{escape(name)}</td>'
