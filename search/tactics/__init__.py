"""Direct looks at one turn: how to fill a route, what would end the game, and how to win."""
