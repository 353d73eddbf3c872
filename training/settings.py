"""What a training run does, and how far it has come."""

from __future__ import annotations

from dataclasses import Field, dataclass, field, fields
from typing import Any

from hansa.engine.errors import InputError
from hansa.engine.maps.boards import Board, find_map, sides_of
from hansa.engine.terms import BASE_MAP, PLAYER_COUNTS, Edition
from hansa.search.network.weights import HIDDEN_WIDTHS, WIDTHS
from hansa.search.styles import ideas_of
from hansa.training.league import League

SHAPE = ("width", "hidden", "seat_width")


def _setting(default: float, low: float, high: float, summary: str) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "summary": summary})


@dataclass(frozen=True)
class Settings:
    """All but the shape may change when a run is resumed."""

    width: int = _setting(128, min(WIDTHS), max(WIDTHS), "of the board part's first layer")
    hidden: int = _setting(64, min(HIDDEN_WIDTHS), max(HIDDEN_WIDTHS), "width of the second layer")
    seat_width: int = _setting(128, min(WIDTHS), max(WIDTHS), "of the seat part's first layer")
    simulations: int = _setting(36, 2, 5000, "the most for a step of self-play")
    generation_games: int = _setting(600, 5, 100_000, "games of self-play between two fits")
    window: int = _setting(15_000, 4, 1_000_000, "the most recent games that are kept to fit on")
    reuse: float = _setting(0.9, 0.01, 100, "how often a position is fitted on, on average")
    learning_rate: float = _setting(0.001, 1e-7, 0.1, "of AdamW")
    style_share: float = _setting(0.35, 0, 1, "of the games, in which a seat has a style")
    match_every: int = _setting(30, 1, 100_000, "generations between matches against the best")
    match_games: int = _setting(600, 4, 100_000, "games in such a match")
    seed: int = _setting(1, 0, 2**32 - 1, "of the games and the fitting")
    boards: tuple[str, ...] = (BASE_MAP,)
    """The maps of self-play."""
    players: tuple[int, ...] = tuple(PLAYER_COUNTS[Edition.CLASSIC])
    styles: tuple[str, ...] = ()
    """Those to meet more often than their results alone would have it."""
    base_share: float = _setting(0.5, 0.01, 0.99, "of the games, if other maps are played too")

    def __post_init__(self) -> None:
        styles = ("+".join(ideas_of(style)) for style in self.styles if style != "none")
        for name, values in (
            ("boards", map(find_map, self.boards)),
            ("players", self.players),
            ("styles", styles),
        ):
            object.__setattr__(self, name, tuple(dict.fromkeys(values)))
        for count in self.players:
            if count not in PLAYER_COUNTS[Edition.CLASSIC]:
                raise InputError(f"players must be from 2 to 5, not {count}", field="players")
        if not self.tables:
            raise InputError("none of these maps is for so many players", field="players")
        for each in numeric_settings():
            low, high = each.metadata["low"], each.metadata["high"]
            if not low <= getattr(self, each.name) <= high:
                raise InputError(
                    f"{each.name} must be from {low:,} to {high:,}, not {getattr(self, each.name)}",
                    field=each.name,
                )
        for name, widths in zip(SHAPE, (WIDTHS, HIDDEN_WIDTHS, WIDTHS), strict=True):
            if getattr(self, name) not in widths:
                raise InputError(f"{name} must be a multiple of {widths.step}", field=name)

    @property
    def shape(self) -> tuple[int, int, int]:
        """The settings that `SHAPE` names."""
        return self.width, self.hidden, self.seat_width

    @property
    def sides(self) -> list[Board]:
        """All that self-play may meet."""
        return [side for name in (BASE_MAP, *self.boards) for side in sides_of(name)]

    @property
    def tables(self) -> list[tuple[str, int]]:
        """Each map with each player count that is played on it."""
        sides = (side for name in self.boards for side in sides_of(name))
        return [(side.name, n) for side in sides for n in side.players if n in self.players]


def numeric_settings() -> list[Field[Any]]:
    """Each has bounds and a summary."""
    return [each for each in fields(Settings) if each.metadata]


@dataclass(frozen=True)
class MatchResult:
    """One candidate against a table of the best network so far."""

    games: int
    """Of self-play, that the candidate had learned from."""
    seconds: float
    gain: float
    """In Elo."""
    rating: float
    """The sum of the gains since the run's start."""


@dataclass
class Progress:
    """What a checkpoint covers."""

    generation: int = 0
    games: int = 0
    seconds: float = 0.0
    inherited_games: int = 0
    """Those behind the network that the run started from."""
    from_nothing: bool = True
    matches: list[MatchResult] = field(default_factory=list)
    league: League = field(default_factory=League)

    @property
    def best_rating(self) -> float:
        """0 is the run's start: the written evaluator, or the network that it started from."""
        return max([0.0, *(match.rating for match in self.matches)])
