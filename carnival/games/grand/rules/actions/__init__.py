"""What each action of a turn offers and does."""
