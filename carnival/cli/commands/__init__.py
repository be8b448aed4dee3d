"""The commands that belong to no game. Each has `add_arguments` and `run`."""
