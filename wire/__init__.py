"""Conversion to and from the proto messages, and the client."""
