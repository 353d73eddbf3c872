"""The Cython that decides the rules: structs, legal steps, play, scoring and chance."""
