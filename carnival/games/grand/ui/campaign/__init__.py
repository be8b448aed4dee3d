"""The tour of the cities."""
