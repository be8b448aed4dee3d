"""What any game needs: the protocol, chance, set-ups and records. It knows no game."""
