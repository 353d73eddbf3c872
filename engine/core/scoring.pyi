POINTS_BY_PLACE: tuple[int, ...]
