"""The two ports: gRPC, and HTTP with the page."""
