"""What a player knows without learning: the written evaluator, specialists and distances."""
