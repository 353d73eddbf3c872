"""Why a step is illegal, in words. The engine gives the cause: nothing is decided here."""

from __future__ import annotations

from hansa.engine.core.refusal import Objection
from hansa.engine.core.state import State
from hansa.engine.drafts.findings import counted
from hansa.engine.position import Position
from hansa.engine.steps import Step, decode
from hansa.engine.terms import Ability, Colour, Edition, Phase, Pieces, Shape, StepKind

_WAITING = {
    Phase.MOVING: "{who} must first drop what it has lifted",
    Phase.DISPLACED: "{who} must first answer the displacement",
    Phase.REMOVING: "{who} must first finish its remove3",
    Phase.MOVING3: "{who} must first finish its move3",
    Phase.MOVING2: '{who} must first finish its move2, or decline it with "done"',
    Phase.SETTLING: '{who} must first settle, or decline with "done"',
    Phase.ADDING: '{who} must first finish its {position.adding}, or stop with "done"',
    Phase.DRAW: "a marker from {who}'s plate must first be drawn",
    Phase.MARKER: "{who} must first place the marker that it drew",
    Phase.PAWN: "{who} must first place the pawn",
    Phase.OVER: "the game is over",
}
_NOT_AN_ACTION = {
    StepKind.DROP: "{who} has no piece in hand",
    StepKind.ADD: "only a displaced player adds pieces, or one who has claimed keep2 or send2",
    StepKind.DONE: 'no move is in progress, and a turn ends with "end"',
    StepKind.REMOVE: 'pieces are removed only after "use remove3"',
    StepKind.DRAW: "a marker is drawn only after the end of a turn that took one",
    StepKind.MARKER: "no marker has been drawn",
    StepKind.PAWN: "the pawn is placed once, at the start of a two-player game",
    StepKind.SETTLE: "only a claim of a route with that permanent marker lets a player settle",
}
_SENTENCES = {
    "NO_ACTION_LEFT": "{who} has no action left",
    "HAND_NOT_EMPTY": "{who} must first drop what it holds",
    "SHORT_OF_SUPPLY": "it takes {needed}, and {who}'s supply holds {supply}",
    "SHORT_OF_STOCK": "it takes {needed}, and {who}'s stock holds {stock}",
    "WRONG_INCOME": "with bank {bank} and this stock, {who}'s income is {income}",
    "BEYOND_PAWN": "{step.route} does not border the pawn's province, {position.pawn}",
    "NO_PERMIT": "{step.route} is in {region}, and {who} has no unspent permit for it. "
    "The rightmost office in {permits} gives one",
    "NO_SHIPS": "{step.route} has no ships",
    "TRADER_ON_SHIP": "a ship takes only a merchant",
    "NO_FREE_POST": "{step.route} has no free {post}",
    "NO_SUCH_PIECE": "p{owner} has no {shape} on {posts}",
    "OWN_PIECE": "{who} is to move, and nobody takes their own piece for a rival's",
    "RIVALS_PIECE": "{who} is to move, and moves only its own pieces",
    "OWNER_NOT_NAMED": "a marker moves pieces that are each named with its owner",
    "NO_REFUGE": "no other route has a free post that the piece may go to",
    "NO_MORE_PIECES": "this move may take no more pieces",
    "HAS_PIECES_TO_ADD": "a displaced player lifts only with an empty stock and supply",
    "NOT_IN_HAND": "{who} holds {hand}",
    "SAME_ROUTE": "the route of the displacement cannot take the answer",
    "ACROSS_BORDER": "this piece may not cross the border to {step.route}",
    "NEARER_POST": "a route nearer to {position.displaced_from} has a free post that it fits",
    "STRANDS_HAND": "that post is needed for a piece in hand",
    "NOT_FROM_CLAIM": "keep2 adds only the claim's own pieces, and no such piece is left",
    "NOT_IN_REGION": "send2 adds pieces only in {regions}",
    "ROUTE_NOT_HELD": "{who} holds {argument} of the {route.posts} posts of {step.route}",
    "NO_FREE_SPACE": "{step.city} has no free space",
    "SPACE_PRIVILEGE": "{step.city}'s next space is {colour}, and {who}'s privilege is {privilege}",
    "SPACE_SHAPE": "{step.city}'s next space needs a {shape}",
    "NO_EXTRA_MARKER": "{who} must hold an extra marker before the claim",
    "NO_OFFICE_YET": "{step.city} has no office yet",
    "NO_SUCH_ABILITY": "neither {route.cities[0]} nor {route.cities[1]} develops {step.ability}",
    "AT_TOP": "{who}'s {step.ability} is at its top",
    "NOT_TABLE_ROUTE": "only {position.board.table_route} leads to the prestige table",
    "TABLE_NEEDS_MERCHANT": "the prestige table takes a merchant from the route",
    "TABLE_PRIVILEGE": "that space is {colour}, and {who}'s privilege is {privilege}",
    "TABLE_TAKEN": "the table's {step.points} is taken",
    "NO_SUCH_MARKER": "{who} has no unused {step.marker} marker",
    "EXTRA_IS_A_REWARD": "an extra marker is used as the reward of a claim",
    "SWAP_IN_GREEN": "offices in a green city are never swapped",
    "SWAP_OF_FREE_SPACE": "{step.city} has no offices on both printed spaces {spaces}",
    "SWAP_OF_ONE_OWNER": "the two offices have the same owner",
    "SWAP_OF_RIVALS": "in {position.rules.edition} one of the two offices must be {who}'s",
    "NOT_GREEN": "{step.city} is not a green city",
    "NOT_UNSEEN": 'no {step.marker} marker is unseen (if one is, add an "unseen" line to say so)',
    "ROUTE_HAS_MARKER": "{step.route} already has a marker",
    "ROUTE_HAS_PERMANENT": "{step.route} has a permanent marker",
    "ROUTE_IN_REGION": "{step.route} is in {region}, where no marker goes",
    "ROUTE_HAS_PIECES": "{step.route} has pieces on it",
    "ENDS_ARE_FULL": "neither end of {step.route} has a free space",
    "NO_PAWN": "only a two-player game has a pawn",
    "PAWN_IS_THERE": "the pawn is already in {position.pawn}",
    "HAS_WALKED": "the pawn has already walked this turn",
    "TOO_FAR_TO_WALK": "{step.province} is more than two borders from {position.pawn}",
}


def why_illegal(state: State, position: Position, code: int) -> str:
    """The first reason that a player would give. `position` is the state as Python data."""
    number, argument = state.refusal(code)
    step = decode(state.board, code)
    sentence = sentence_for(Objection(number), position.phase, step.kind)
    return sentence.format_map(_facts(position, step, argument))


def sentence_for(cause: Objection, phase: Phase, kind: StepKind) -> str:
    """With a gap for each fact."""
    if cause.name == "WAITING":
        return _WAITING[phase]
    return _NOT_AN_ACTION[kind] if cause.name == "NOT_AN_ACTION" else _SENTENCES[cause.name]


def _facts(position: Position, step: Step, argument: int) -> dict[str, object]:
    """All that a sentence may name. The argument is read in each way that a cause can mean it."""
    board, seat = position.board, position.to_move or position.turn
    player, route = position.players[seat - 1], board.routes.get(step.route or "")
    region = board.regions[route.region] if route and route.region else None
    post = "ship" if step.ship else "house" if route and route.ships and not step.reward else "post"
    up_to = "up to " * (position.rules.edition is Edition.BIGBOX)
    return {
        "position": position,
        "step": step,
        "route": route,
        "who": f"p{seat}",
        "argument": argument,
        "needed": Pieces(argument % 32, argument // 32),
        "owner": argument // 2 + 1,
        "shape": list(Shape)[argument % 2].name.lower(),
        "colour": list(Colour)[argument % len(Colour)],
        "income": up_to + counted(argument, "piece"),
        "supply": str(player.supply) or "nothing",
        "stock": str(player.stock) or "nothing",
        "hand": " ".join(map(str, position.hand)) or "nothing",
        "bank": player.ability(Ability.BANK),
        "privilege": player.ability(Ability.PRIVILEGE),
        "post": post,
        "posts": step.route if post == "post" else f"a {post} of {step.route}",
        "spaces": step.space and f"{step.space} and {step.space + 1}",
        "region": region and region.name,
        "permits": region and (" or ".join(region.permits) or "no city"),
        "regions": " or ".join(board.regions),
    }
