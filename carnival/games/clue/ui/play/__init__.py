"""The table: a turn from the roll to the reveal."""
