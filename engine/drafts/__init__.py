"""From a position as someone states it to a checked one."""
