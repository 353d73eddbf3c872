"""Where everything stands on a map, worked out for any board."""
