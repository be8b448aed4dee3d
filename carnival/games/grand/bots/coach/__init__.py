"""Help for a person: hints and the review."""
