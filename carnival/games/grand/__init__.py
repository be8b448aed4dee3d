"""The Grand Carnival with On the Road."""
