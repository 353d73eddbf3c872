"""Finds the facts behind hints and reviews, and holds no sentence."""
