"""A game whose seats are on several devices, with a link for each turn."""
