"""Who may search, when, and for how long."""
