"""What tells one game, or one person, from every other: letters and digits drawn at random."""


def identity_from(entropy: int) -> str:
    """From 64 random bits."""
    return f"{entropy >> 16:012x}"


def is_identity(text: str) -> bool:
    return text.isascii() and text.isalnum() and text == text.lower() and len(text) <= 32


def line_id(identity: str, line: int) -> str:
    """A game that was played on differently in two places is kept once for each line, from 1."""
    return f"{identity[:26]}line{line}" if line > 1 else identity


def identity_of(game_id: str) -> str:
    identity, _, line = game_id.rpartition("line")
    return identity if identity and line.isdigit() else game_id
