"""What any game needs: the protocol, chance, records and links."""
