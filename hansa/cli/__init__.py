"""The `hansa` command: one module for each subcommand."""
