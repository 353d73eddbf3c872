"""The search itself: nodes, simulations, proofs and the steps to consider."""
