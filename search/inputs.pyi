FAMILIES: list[tuple[int, int, int, int, int, bool]]
INPUT_COUNT: int
FACT_COUNT: int
