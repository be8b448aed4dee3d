"""Carnival: two board games on one tablet. The public API is `carnival.api`."""

__version__ = "2.0.0"
