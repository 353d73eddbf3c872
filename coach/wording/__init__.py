"""Puts facts into sentences."""
