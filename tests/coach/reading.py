"""Plays a line as a reader would, from its English alone. It shares no code with the coach.

The seats must be unnamed. A reader knows two things that the words leave unsaid: a turn with no
action left ends, and a move with no more pieces named is done.
"""

import re
from itertools import pairwise

from tests.coach.support import played

NUMBERS = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
NUMBERS |= {"eight": 8, "nine": 9}
MARKERS = {
    "extra-office": "extra",
    "remove-3": "remove3",
    "move-3": "move3",
    "3-actions": "actions3",
    "4-actions": "actions4",
}
VERBS = "take|place|put|pick up|move|displace|claim|use|end|jump|walk|settle|leave"
ORDER = re.compile(
    r"(?:Expect (Seat \d|you) to |From there, .*? would |Then |(?:A little b|B)etter: )?"
    rf"((?i:{VERBS}) .*)"
)
PIECES = re.compile(r"(?:(\w+) (?:of )?)??(?:(your|Seat \d's) )?(trader|merchant)s?\b")
POSTS = re.compile(r"(.+?) (?:on|from) (\w+-\w+)( \(ship\))?")


def orders(text):
    """The sentences that give moves, with the seat named, and whether they start a better line."""
    for sentence in re.split(r"\.(?: |$)", text):
        if found := ORDER.fullmatch(sentence):
            moves = found[2][0].lower() + found[2][1:]
            yield found[1], "etter: " in sentence, re.split(rf", (?:then )?(?=(?:{VERBS}) )", moves)


def read(game, sentences, you):
    """The game after these `orders`, which are `you`'s unless they name a seat."""
    for named, _, phrases in sentences:
        seat = you if named in (None, "you") else int(named[-1])
        for last, phrase in pairwise(["", *phrases]):
            route = "".join(re.findall(r"[A-Z]\w+-[A-Z]\w+", last)[-1:])
            steps, pieces = _steps(phrase.replace("claim it ", f"claim {route} "), you)
            draws = game.phase == "action" and "draw" in "".join(steps[:1])
            if draws or game.to_move not in (seat, None):
                assert game.position.actions_left == 0, f"{phrase} is not for seat {seat} to play"
                game = played(game, ["end"])
            game = _finish(played(game, steps), pieces, seat)
            assert game is not None, f"{phrase} cannot be played"
    return game


def assert_told(game, sentences, line, you, *, least):
    """The words lead to where the line stands after `least` of its steps or more, bar an `end`."""
    told = read(game, sentences, you)
    least -= least > 1 and line[least - 1].kind == "end"
    game = played(game, line[:least])
    for step in line[least:]:
        if game.position == told.position:
            return
        game.play(step)
    assert game.position == told.position


def _pieces(text, you):
    for count, owner, shape in PIECES.findall(text):
        seat = "" if not owner else f"p{you if owner == 'your' else owner[5]}:"
        yield from [seat + shape[0]] * (int(count) if count.isdigit() else NUMBERS.get(count, 1))


def _amount(text, you):
    shapes = list(_pieces(text, you))
    return "".join(f"{shapes.count(shape)}{shape}" for shape in "tm" if shape in shapes)


def _at_posts(text, you, *kinds):
    return [
        [f"{kind} {piece} {route}{' ship' * bool(ship)}" for kind in kinds]
        for pieces, route, ship in POSTS.findall(text)
        for piece in _pieces(pieces, you)
    ]


def _marker(name):
    return MARKERS.get(name, name)


def _steps(phrase, you):
    """The steps that open a move, and for each piece that it moves the steps that could do so."""

    def has(pattern):
        return re.fullmatch(pattern, phrase)

    if m := has(r"(claim .*), and (?:decline its .*|use its permanent \S+ marker to (.*))"):
        steps, pieces = _steps(m[2], you) if m[2] else ([], [])
        return _steps(m[1], you)[0] + steps, pieces
    if m := has(r"take income of (.*)"):
        return [f"income {_amount(m[1], you)}"], []
    if m := has(r"displace (.*) from (\S+)( \(ship\))? with a (\w)\w+, paying (.*)"):
        (piece,), ship = _pieces(m[1], you), " ship" * bool(m[3])
        return [f"displace {piece} {m[2]}{ship} with {m[4]} pay {_amount(m[5], you)}"], []
    if m := has(r"claim (\S+) (.*)"):
        return [f"claim {m[1]} {_reward(m[2])}"], []
    if m := has(r"use the swap marker to swap the offices on spaces (\d) and \d of (\w+)"):
        return [f"use swap {m[2]} {m[1]}"], []
    if m := has(r"use the develop marker to develop (\w+)"):
        return [f"use develop {m[1]}"], []
    if m := has(r"use the (\S+) marker(?: to (.*))?"):
        return [f"use {_marker(m[1])}"], _steps(m[2], you)[1] if m[2] else []
    if m := has(r"put the new marker \(say the (\S+) marker\) on (\S+)"):
        return [f"draw {_marker(m[1])}", f"marker {m[2]}"], []
    if m := has(r"put the \S+ marker on (\S+)"):
        return [f"marker {m[1]}"], []
    if m := has(r"(?:end the turn by )?(put|jump|walk)(?:ing)? the pawn \w+ province (\w) .*"):
        return [f"{m[1].replace('put', 'pawn')} {m[2]}"], []
    if m := has(r"settle a (\w)\w+ in (\w+)"):
        return [f"settle {m[2]} {m[1]}"], []
    if has(r"end the turn.*"):
        return ["end"], []
    if has(r"leave it at that"):
        return [], []
    if m := has(r"move (.*) to (\S+)( \(ship\))?"):
        lifts, ship = _at_posts(m[1], you, "lift"), " ship" * bool(m[3])
        return [], lifts + [[f"drop {lift.split()[1]} {m[2]}{ship}"] for (lift,) in lifts]
    if m := has(r"(place|take) (.*)"):
        return [], _at_posts(m[2], you, m[1].replace("take", "remove"))
    m = has(r"(?:pick up (.*?))?(?:(?:, and )?put (.*))?")
    assert m, phrase
    return [], _at_posts(m[1] or "", you, "lift") + _at_posts(m[2] or "", you, "drop", "add")


def _reward(words):
    for pattern, reward in (
        (r"for an office in (\w+)", r"office \1"),
        (r"for an extra office in (\w+), with a merchant", r"extra \1 m"),
        (r"for an extra office in (\w+)", r"extra \1 t"),
        (r"to develop (\w+)", r"develop \1"),
        (r"for the prestige table's (\d+) points", r"table \1"),
        (r"with no reward", "none"),
    ):
        if found := re.fullmatch(pattern, words):
            return found.expand(reward)
    raise AssertionError(words)


def _finish(game, pieces, seat):
    """Move the pieces in any order that is legal, and finish the move."""
    legal = {str(step) for step in game.legal_steps()} if game.to_move == seat else set()
    if not pieces:
        if "done" in legal:
            return played(game, ["done"])
        return None if legal and game.state.mid_move else game
    for index, ways in enumerate(pieces):
        for step in legal.intersection(ways) if ways not in pieces[:index] else ():
            rest = pieces[:index] + pieces[index + 1 :]
            if done := _finish(played(game, [step]), rest, seat):
                return done
    return None
