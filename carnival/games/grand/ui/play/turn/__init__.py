"""A turn being put together from taps."""
