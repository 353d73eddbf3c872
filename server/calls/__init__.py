"""The handler of each call."""
