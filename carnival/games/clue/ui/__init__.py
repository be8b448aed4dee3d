"""Clue Carnival on the page. Every prompt is a picture first, for children who cannot read."""
