"""Copying a cardboard Fairground by finger."""
