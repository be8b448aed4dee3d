"""What a node is worth to a bot."""
