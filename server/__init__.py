"""Admission and transport: gRPC, HTTP and the web page."""
