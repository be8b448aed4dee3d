"""Numbers as players read them."""

from carnival.text import catalogue

MINUS = "\N{MINUS SIGN}"


def number(value: int) -> str:
    """With a true minus sign, and the language's mark for thousands. A seed has none."""
    language, size = catalogue.in_use(), abs(value)
    digits = f"{size:_}" if language.grouped_from <= size < 10**7 else str(size)
    return MINUS * (value < 0) + digits.replace("_", language.thousands)


def plus(value: int) -> str:
    """A gain or a loss, always with its sign."""
    return f"+{number(value)}" if value >= 0 else number(value)
