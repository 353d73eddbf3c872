"""Why a step is illegal, in words. The engine has already refused it: nothing is decided here."""

from __future__ import annotations

from collections import Counter

from hansa.engine.drafts.findings import counted
from hansa.engine.position import TRACKS, Position
from hansa.engine.steps import Step
from hansa.engine.terms import (
    Ability,
    Colour,
    Edition,
    Marker,
    Phase,
    Piece,
    Pieces,
    Reward,
    Shape,
    StepKind,
)

_KINDS_BY_PHASE = {
    Phase.MOVING: (StepKind.LIFT, StepKind.DROP),
    Phase.DISPLACED: (StepKind.DROP, StepKind.ADD, StepKind.LIFT, StepKind.DONE),
    Phase.REMOVING: (StepKind.REMOVE, StepKind.DONE),
    Phase.MOVING3: (StepKind.LIFT, StepKind.DROP, StepKind.DONE),
    Phase.DRAW: (StepKind.DRAW,),
    Phase.MARKER: (StepKind.MARKER,),
    Phase.PAWN: (StepKind.PAWN,),
    Phase.OVER: (),
}
_WAITING_FOR = {
    Phase.MOVING: "{seat} must first drop what it has lifted",
    Phase.DISPLACED: "{seat} must first answer the displacement",
    Phase.REMOVING: "{seat} must first finish its remove3",
    Phase.MOVING3: "{seat} must first finish its move3",
    Phase.DRAW: "a marker from {seat}'s plate must first be drawn",
    Phase.MARKER: "{seat} must first place the marker that it drew",
    Phase.PAWN: "{seat} must first place the pawn",
    Phase.OVER: "the game is over",
}
_NOT_AN_ACTION = {
    StepKind.DROP: "{seat} has no piece in hand",
    StepKind.ADD: "only a displaced player adds pieces",
    StepKind.DONE: 'no move is in progress, and a turn ends with "end"',
    StepKind.REMOVE: 'pieces are removed only after "use remove3"',
    StepKind.DRAW: "a marker is drawn only after the end of a turn that took one",
    StepKind.MARKER: "no marker has been drawn",
    StepKind.PAWN: "the pawn is already placed, and now moves by walk or jump",
}


def why_illegal(position: Position, step: Step) -> str:
    """The first reason that a player would give."""
    return _Refusal(position, step).reason() or "the rules do not allow it here"


def _noun(shape: Shape | None) -> str:
    return shape.name.lower() if shape else "piece"


class _Refusal:
    """Each method returns a reason, or None if it finds nothing wrong."""

    def __init__(self, position: Position, step: Step) -> None:
        self.position, self.step, self.board = position, step, position.board
        self.seat = position.to_move or position.turn
        self.who = f"p{self.seat}"
        self.player = position.players[self.seat - 1]
        self.route = step.route or ""
        self.pieces = position.routes.get(self.route, ())

    def reason(self) -> str | None:
        kind, phase = self.step.kind, self.position.phase
        if phase is Phase.ACTION:
            if kind in _NOT_AN_ACTION:
                return _NOT_AN_ACTION[kind].format(seat=self.who)
            if not self.position.actions_left and kind not in (StepKind.USE, StepKind.WALK):
                return f"{self.who} has no action left"
        elif kind not in _KINDS_BY_PHASE[phase]:
            return _WAITING_FOR[phase].format(seat=self.who)
        check = {
            StepKind.INCOME: self.income,
            StepKind.PLACE: self.place,
            StepKind.DISPLACE: self.displace,
            StepKind.LIFT: self.lift,
            StepKind.DROP: self.drop,
            StepKind.ADD: self.add,
            StepKind.DONE: lambda: f"{self.who} must first drop what it holds",
            StepKind.CLAIM: self.claim,
            StepKind.USE: self.use,
            StepKind.REMOVE: self.no_such_piece,
            StepKind.DRAW: self.draw,
            StepKind.MARKER: self.marker,
        }.get(kind, self.pawn)
        return check()

    def short_of(self, part: str, wanted: Pieces) -> str | None:
        held = getattr(self.player, part)
        if wanted.traders > held.traders or wanted.merchants > held.merchants:
            return f"it takes {wanted}, and {self.who}'s {part} holds {str(held) or 'nothing'}"
        return None

    def one(self, shape: Shape | None) -> Pieces:
        return Pieces(merchants=1) if shape is Shape.MERCHANT else Pieces(traders=1)

    def out_of_reach(self) -> str | None:
        pawn = self.position.pawn
        if pawn and self.route not in self.board.provinces[pawn].routes:
            return f"{self.route} does not border the pawn's province, {pawn}"
        return None

    def full(self) -> str | None:
        is_full = len(self.pieces) == self.board.routes[self.route].posts
        return f"{self.route} has no free post" if is_full else None

    def no_such_piece(self) -> str | None:
        owner = self.step.owner or self.seat
        if (owner, self.step.shape) not in self.pieces:
            return f"p{owner} has no {_noun(self.step.shape)} on {self.route}"
        return None

    def income(self) -> str | None:
        bank, stock = self.player.ability(Ability.BANK), sum(self.player.stock)
        most = min(int(bank), stock) if bank.isdigit() else stock
        amount = "up to " * (self.position.rules.edition is Edition.BIGBOX) + counted(most, "piece")
        return self.short_of("stock", self.step.pieces or Pieces()) or (
            f"with bank {bank} and this stock, {self.who}'s income is {amount}"
        )

    def place(self) -> str | None:
        return (
            self.short_of("supply", self.one(self.step.shape)) or self.out_of_reach() or self.full()
        )

    def displace(self) -> str | None:
        if self.step.owner == self.seat:
            return f"it is {self.who}'s turn, and nobody displaces their own piece"
        own, paid = self.one(self.step.with_shape), self.step.pieces or Pieces()
        return (
            self.no_such_piece()
            or self.out_of_reach()
            or self.short_of("supply", Pieces(own[0] + paid[0], own[1] + paid[1]))
            or "no other route has a free post for the displaced piece"
        )

    def wrong_owner(self) -> str | None:
        own = self.step.owner in (None, self.seat)
        if self.position.phase is Phase.MOVING3:
            return "move3 moves rivals' pieces, each named with its owner" if own else None
        return None if own else f"{self.who} is to move, and moves only its own pieces"

    def lift(self) -> str | None:
        reason = self.wrong_owner() or self.no_such_piece()
        if reason or self.position.phase is not Phase.DISPLACED:
            return reason or "no more pieces may be lifted in this move"
        if any(self.player.stock) or any(self.player.supply):
            return "a displaced player lifts only with an empty stock and supply"
        if self.position.hand:
            return "the piece in hand must be dropped first"
        return "no post is free away from the displacement"

    def too_far(self) -> str:
        origin = self.position.displaced_from
        if self.route == origin:
            return "the route of the displacement cannot take the answer"
        return f"a route nearer to {origin} has a free post"

    def drop(self) -> str | None:
        piece = (self.step.owner or self.seat, self.step.shape)
        if piece not in self.position.hand:
            held = " ".join(map(str, self.position.hand)) or "nothing"
            return self.wrong_owner() or f"{self.who} holds {held}"
        return self.full() or self.too_far()

    def add(self) -> str | None:
        if not self.position.pieces_left:
            return "no more pieces may be added"
        source = "stock" if any(self.player.stock) else "supply"
        reason = self.short_of(source, self.one(self.step.shape)) or self.full()
        posts = {name: route.posts for name, route in self.board.routes.items()}
        free = Counter(posts) - Counter({n: len(p) for n, p in self.position.routes.items()})
        del free[self.position.displaced_from or ""]
        if not reason and free.total() <= len(self.position.hand):
            return "the last free post is needed for the piece in hand"
        return reason or self.too_far()

    def claim(self) -> str | None:
        own = sum(piece.seat == self.seat for piece in self.pieces)
        posts = self.board.routes[self.route].posts
        if own < posts:
            return f"{self.who} holds {own} of the {posts} posts of {self.route}"
        if self.out_of_reach():
            return self.out_of_reach()
        if self.step.reward is Reward.OFFICE:
            return self.office(self.step.city or "")
        if self.step.reward is Reward.EXTRA:
            if Marker.EXTRA not in self.player.unused_markers:
                return f"{self.who} must hold an extra marker before the claim"
            return self.no_such_piece() or f"{self.step.city} has no office yet"
        if self.step.reward is Reward.DEVELOP:
            ends = self.board.routes[self.route].cities
            if all(self.board.cities[city].ability is not self.step.ability for city in ends):
                return f"neither {ends[0]} nor {ends[1]} develops {self.step.ability}"
            return f"{self.who}'s {self.step.ability} is at its top"
        return self.table()

    def lacks_privilege(self, colour: Colour, space: str) -> str | None:
        if TRACKS[Ability.PRIVILEGE].index(colour) <= self.player.developed[Ability.PRIVILEGE]:
            return None
        privilege = self.player.ability(Ability.PRIVILEGE)
        return f"{space} is {colour}, and {self.who}'s privilege is {privilege}"

    def office(self, city: str) -> str | None:
        free = self.board.cities[city].spaces[len(self.position.offices.get(city, ())) :]
        if not free:
            return f"{city} has no free space"
        return self.lacks_privilege(free[0].colour, f"{city}'s next space") or (
            f"{city}'s next space needs a {_noun(free[0].shape)}"
        )

    def table(self) -> str | None:
        if self.route != self.board.table_route:
            return f"only {self.board.table_route} leads to the prestige table"
        if Piece(self.seat, Shape.MERCHANT) not in self.pieces:
            return "the prestige table takes a merchant from the route"
        points = self.step.points
        colour = next(c for c, worth in self.board.table_points.items() if worth == points)
        return (
            self.lacks_privilege(colour, f"the table's {points}")
            or f"the table's {points} is taken"
        )

    def use(self) -> str | None:
        marker, city, space = self.step.marker, self.step.city or "", self.step.space or 0
        if marker not in self.player.unused_markers:
            return f"{self.who} has no unused {marker} marker"
        if marker is Marker.EXTRA:
            return "an extra marker is used as the reward of a claim"
        if marker is Marker.DEVELOP:
            return f"{self.who}'s {self.step.ability} is at its top"
        owners = [
            piece.seat for piece in self.position.offices.get(city, ())[space - 1 : space + 1]
        ]
        if len(owners) < 2:
            return f"{city} has no offices on both printed spaces {space} and {space + 1}"
        if owners[0] == owners[1]:
            return "the two offices have the same owner"
        return f"in {Edition.BIGBOX} one of the two offices must be {self.who}'s"

    def draw(self) -> str | None:
        return f'no {self.step.marker} marker is unseen (if one is, add an "unseen" line to say so)'

    def marker(self) -> str | None:
        if self.route in self.position.markers:
            return f"{self.route} already has a marker"
        if self.pieces:
            return f"{self.route} has pieces on it"
        return f"neither end of {self.route} has a free space"

    def pawn(self) -> str | None:
        if self.position.pawn is None:
            return "only a two-player game has a pawn"
        if self.step.province == self.position.pawn:
            return f"the pawn is already in {self.position.pawn}"
        if self.position.walked:
            return "the pawn has already walked this turn"
        return f"{self.step.province} is more than two borders from {self.position.pawn}"
