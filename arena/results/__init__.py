"""What games add up to: the folder that keeps them, standings, ratings and reports."""
