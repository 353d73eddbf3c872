"""Hints, game reviews and the picture of the board."""
