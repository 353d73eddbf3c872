"""The search itself: nodes, simulations, proofs, candidates and the look for a win."""
