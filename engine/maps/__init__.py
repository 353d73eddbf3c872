"""The maps as data: their files, the loader and its checks, and the spellings of their names."""
