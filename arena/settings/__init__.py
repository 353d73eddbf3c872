"""A tournament's settings: read, checked, combined and saved."""
