"""Hints and reviews for a terminal, as HTML, as JSON and as a chart."""
