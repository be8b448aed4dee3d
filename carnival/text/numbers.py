"""Numbers as players read them."""

MINUS = "\N{MINUS SIGN}"


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value) if value >= 0 else f"{MINUS}{-value}"


def plus(value: int) -> str:
    """A gain or a loss, always with its sign."""
    return f"+{number(value)}" if value >= 0 else number(value)
