"""Positions and component packs, as files and links."""
