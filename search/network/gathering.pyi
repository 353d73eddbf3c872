from typing import Any

PLACES: dict[str, int]

def cells(
    first: int, lengths: list[int], axes: list[list[tuple[int, ...]]]
) -> list[tuple[int, ...]]: ...
def gather_rows(
    rows: memoryview[Any], width: int, sources: list[tuple[int, ...]]
) -> memoryview[Any]: ...
def gather_outputs(
    weights: memoryview[Any],
    scales: memoryview[Any],
    biases: memoryview[Any],
    sources: list[tuple[int, ...]],
) -> tuple[memoryview[Any], memoryview[Any], memoryview[Any]]: ...
