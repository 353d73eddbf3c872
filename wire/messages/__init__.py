"""Each kind of value, to and from its proto message."""
