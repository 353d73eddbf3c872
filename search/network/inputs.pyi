FAMILIES: list[tuple[int, int, int, int, int, bool]]
INPUT_COUNT: int
BRIEF_INPUTS: int
FACT_COUNT: int
