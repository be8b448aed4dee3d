"""What teaches a newcomer on the real deal."""
