"""The loop that runs screens, and the effects that they may ask for."""
