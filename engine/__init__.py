"""Boards, positions, legal steps, scoring and records."""
