FAMILIES: list[tuple[int, int, int, bool]]
INPUT_COUNT: int
