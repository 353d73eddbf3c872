"""The tree, the evaluators, clocks and levels."""
