"""Help for a person: the guide and the review."""
