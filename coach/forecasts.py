"""What a forecast reports. Chances are from 0 to 1, and coach.proto has the same fields."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from hansa.engine.terms import Ability, Ending


class Category(StrEnum):
    """A part of the final score, by its name in `Score`."""

    PRESTIGE = "prestige"
    ABILITIES = "abilities"
    MARKERS = "markers"
    TABLE = "table"
    CITIES = "cities"
    NETWORK = "network"
    REGIONS = "regions"


@dataclass(frozen=True)
class EndingForecast:
    """The chance that an ending holds when the game is over."""

    ending: Ending
    chance: float


@dataclass(frozen=True)
class PointsForecast:
    """A seat's mean final points in one category."""

    category: Category
    points: float


@dataclass(frozen=True)
class AbilityForecast:
    """An ability's median final place on its track, from 0, and the chance that it is the top."""

    ability: Ability
    place: int
    top: float


@dataclass(frozen=True)
class SeatForecast:
    """One seat at the end of the game."""

    seat: int
    points: tuple[PointsForecast, ...]
    abilities: tuple[AbilityForecast, ...]
    east_west: float


@dataclass(frozen=True)
class CityForecast:
    """The chance that each seat controls a city at the end. The rest is nobody's."""

    city: str
    control: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class Goal:
    """A part of a game plan, and how often it comes about in the better half of a seat's games."""

    category: Category | None = None
    city: str | None = None
    ability: Ability | None = None
    east_west: bool = False
    chance: float
    points: float | None = None
    """With `category`, the mean points still to be gained in it."""


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """How the game is likely to go on, from games played out quickly."""

    games: int
    last_round: int
    """Half the games end by this round, a tenth by the earliest and nine tenths by the latest."""
    earliest_round: int
    latest_round: int
    endings: tuple[EndingForecast, ...]
    seats: tuple[SeatForecast, ...]
    cities: tuple[CityForecast, ...]
    goals: tuple[Goal, ...]
    text: str = ""
    game_plan: str = ""

    @property
    def control(self) -> dict[str, tuple[float, ...]]:
        """The chances of `cities` by name, as the picture takes them."""
        return {city.city: city.control for city in self.cities}
