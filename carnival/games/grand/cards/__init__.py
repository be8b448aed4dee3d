"""The tricks and the grand finales."""
