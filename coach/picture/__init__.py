"""The picture of a game, as SVG."""
