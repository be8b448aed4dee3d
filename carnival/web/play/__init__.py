"""What any game stands on while it is played, and what it must draw for itself."""
