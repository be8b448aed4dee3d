"""Guided games on the real table."""
