"""Which turns a bot tries, and how far ahead."""
