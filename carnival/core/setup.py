"""All that is decided before the first move."""

from typing import NamedTuple

from carnival.core.chance import SPAN
from carnival.core.errors import BadSetup, NewerVersion

EDITION = 1
# Links store positions in these three tuples, so they only ever grow at the end.
GAMES = ("grand", "clue-simple", "clue-clever")
BOTS = ("random", "easy", "medium", "hard")
COLOURS = ("red", "blue", "yellow", "green", "purple")
LONGEST_NAME = 32


class Seat(NamedTuple):
    name: str
    colour: str
    bot: str = ""  # empty for a person


class Setup(NamedTuple):
    """The fields from `city` to `pack` belong to The Grand Carnival and are empty elsewhere."""

    game: str
    seed: int
    seats: tuple[Seat, ...]
    city: str = ""
    modules: tuple[str, ...] | None = None  # None asks for the city's own
    difficulty: str = ""
    finales: str = ""
    pack: str = ""  # compact JSON of what differs from the built-in components
    edition: int = EDITION


def seats_for(*bots: str) -> tuple[Seat, ...]:
    """Seats with stock names and colours: `seats_for("", "medium")` is a person and a bot."""
    return tuple(
        Seat(f"Player {index + 1}", COLOURS[index % len(COLOURS)], bot)
        for index, bot in enumerate(bots)
    )


def check_common(setup: Setup, fewest: int, most: int, title: str) -> None:
    """Refuse what is wrong with a set-up whatever the game."""
    if setup.edition > EDITION:
        raise NewerVersion("This game was made by a newer version of Carnival. Update to open it.")
    if setup.edition < 1:
        raise BadSetup(f"There is no edition {setup.edition}.")
    if not 0 <= setup.seed < SPAN:
        raise BadSetup(f"A seed is a whole number from 0 to {SPAN - 1}.")
    if not fewest <= len(setup.seats) <= most:
        raise BadSetup(f"{title} seats {fewest} to {most} players, not {len(setup.seats)}.")
    for seat in setup.seats:
        if seat.bot and seat.bot not in BOTS:
            raise BadSetup(f"There is no bot {seat.bot!r}. Choose from {', '.join(BOTS)}.")
        if seat.colour not in COLOURS:
            raise BadSetup(f"There is no colour {seat.colour!r}. Choose from {', '.join(COLOURS)}.")
        if len(seat.name) > LONGEST_NAME:
            raise BadSetup(f"A name has at most {LONGEST_NAME} characters.")
    if len({seat.colour for seat in setup.seats}) < len(setup.seats):
        raise BadSetup("Each player needs a colour of their own.")
