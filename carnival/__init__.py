"""Carnival: two board games on one tablet. The public API is `carnival.api`."""

__version__ = "1.0.0"
