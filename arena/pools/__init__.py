"""Running many tasks, on this machine's cores or on a Dask cluster."""
