"""How a network numbers its inputs and outputs, and how to find them in another's numbering."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from hansa.search.network.gathering import cells

SEATS = 5
UNUSED = ""
"""A label that only takes up room."""

Sources = list[tuple[int, ...]]
"""For each cell of one table, the cells of another whose mean it is. With none it is 0."""
StandIns = Mapping[tuple[str, str], Sequence[str]]
"""By axis and label, the labels that serve for it in a network that lacks it."""


class About(StrEnum):
    """Whom a family of inputs describes."""

    TABLE = "table"
    MOVER = "mover"
    SEAT = "each seat"
    """It comes once for the mover, then for the seat after it, and so on."""


class Family(NamedTuple):
    """An array of inputs or outputs."""

    name: str
    shape: tuple[int | str, ...]
    """For each axis its length, or the name of its list of labels."""
    about: About = About.TABLE
    counts: bool = False
    """Whether its last axis is a count of one thing."""


@dataclass(frozen=True)
class Table:
    """Families, one after another, with their cells numbered from 1."""

    families: tuple[Family, ...]
    labels: Mapping[str, tuple[str, ...]]

    def lengths(self, family: Family) -> list[int]:
        """Of its axes."""
        return [len(self.labels[axis]) if isinstance(axis, str) else axis for axis in family.shape]

    @cached_property
    def spans(self) -> list[range]:
        """The cells of each family."""
        spans, first = [], 1
        for family in self.families:
            spans.append(range(first, first := first + math.prod(self.lengths(family))))
        return spans

    @property
    def size(self) -> int:
        """Cell 0 included."""
        return self.spans[-1].stop if self.spans else 1

    @cached_property
    def by_name(self) -> dict[str, tuple[Family, range]]:
        """Each family, with its cells."""
        pairs = zip(self.families, self.spans, strict=True)
        return {family.name: (family, span) for family, span in pairs}

    @cached_property
    def counters(self) -> Table:
        """A cell for each run of cells here that counts one thing."""
        runs = [each._replace(shape=each.shape[:-1]) for each in self.families if each.counts]
        return Table(tuple(runs), self.labels)

    def sources_in(self, old: Table, stand_ins: StandIns) -> Sources:
        """Where another table has each of these cells. Their families must `agree`."""
        sources: Sources = [(0,)]
        for family, span in zip(self.families, self.spans, strict=True):
            if family.name not in old.by_name:
                sources += [()] * len(span)
                continue
            twin, twin_span = old.by_name[family.name]
            axes = [
                self._places(axis, old, old_axis, stand_ins)
                for axis, old_axis in zip(family.shape, twin.shape, strict=True)
            ]
            sources += cells(twin_span.start, old.lengths(twin), axes)
        return sources

    def _places(
        self, axis: int | str, old: Table, old_axis: int | str, stand_ins: StandIns
    ) -> Sources:
        if isinstance(axis, int):  # the last place stands for all beyond it
            return [(min(place, int(old_axis) - 1),) for place in range(axis)]
        known = {label: place for place, label in enumerate(old.labels[str(old_axis)])}
        known.pop(UNUSED, None)
        return [
            (known[label],)
            if label in known
            else tuple(known[each] for each in stand_ins.get((axis, label), ()) if each in known)
            for label in self.labels[axis]
        ]


def agree(old: Family, new: Family) -> bool:
    """Whether `new` can read `old`. Only its labels may differ, and its last axis be longer."""
    if old.about != new.about or list(map(type, old.shape)) != list(map(type, new.shape)):
        return False
    return all(
        isinstance(before, str) or before == now or (last and before < int(now))
        for last, before, now in zip(
            [False] * (len(new.shape) - 1) + [True], old.shape, new.shape, strict=True
        )
    )


@dataclass(frozen=True)
class Layout:
    """What each row of a network's first layers, and each output of its prior, stands for."""

    input_families: tuple[Family, ...]
    output_families: tuple[Family, ...]
    labels: Mapping[str, tuple[str, ...]]

    @cached_property
    def inputs(self) -> Table:
        """The rows of the board part."""
        families = [
            each._replace(shape=(SEATS, *each.shape)) if each.about == About.SEAT else each
            for each in self.input_families
        ]
        return Table(tuple(families), self.labels)

    @cached_property
    def facts(self) -> Table:
        """The rows of the seat part. A fact is an input, less the seat that it is about."""
        return Table(self.input_families, self.labels)

    @cached_property
    def outputs(self) -> Table:
        """Those of the prior."""
        return Table(self.output_families, self.labels)

    def to_json(self) -> dict[str, Any]:
        """As a file's header has it."""
        return {
            "labels": dict(self.labels),
            "inputs": [each._asdict() for each in self.input_families],
            "outputs": [{"name": each.name, "shape": each.shape} for each in self.output_families],
        }

    @classmethod
    def from_json(cls, data: Any) -> Layout:
        """Raises ValueError, KeyError or TypeError if it is no layout."""
        labels = {axis: tuple(names) for axis, names in dict(data["labels"]).items()}
        for axis, names in labels.items():
            _check_names(names, f"label of {axis!r:.40}")
        inputs, outputs = (
            tuple(_family(each, labels) for each in data[part]) for part in ("inputs", "outputs")
        )
        for families in (inputs, outputs):
            _check_names([each.name for each in families], "family")
        return cls(inputs, outputs, labels)


def _family(data: Any, labels: Mapping[str, Sequence[str]]) -> Family:
    family = Family(**data)
    shape = tuple(family.shape)
    if not shape or not all(
        axis in labels if isinstance(axis, str) else type(axis) is int and axis > 0
        for axis in shape
    ):
        raise ValueError(f"the family {family.name!r:.40} has no usable shape")
    return Family(family.name, shape, About(family.about), bool(family.counts))


def _check_names(names: Sequence[object], what: str) -> None:
    used = [name for name in names if name != UNUSED]
    if not all(isinstance(name, str) for name in used) or len(set(used)) < len(used):
        raise ValueError(f"each {what} needs a name of its own")
