"""Finds the facts behind hints and reviews."""
