"""Everything that is kept on the device."""
