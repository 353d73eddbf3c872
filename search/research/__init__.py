"""Games as numbers, for people who train their own bots: actions, observations and batches."""
