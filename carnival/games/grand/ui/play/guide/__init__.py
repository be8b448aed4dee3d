"""What teaches a newcomer on the real deal: the briefing, tips and advice."""
