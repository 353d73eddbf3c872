"""Bots playing each other: the referee, schedules and ratings."""
