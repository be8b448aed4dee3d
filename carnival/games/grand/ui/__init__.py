"""The Grand Carnival on the page."""
