"""Raw calls to a server, over gRPC or HTTP."""
