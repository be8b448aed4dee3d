"""All that is decided before the first move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from carnival.core.chance import SPAN
from carnival.core.errors import BadSetup, NewerVersion
from carnival.text import Text, msg

# Links store positions in these two tuples, so they only ever grow at the end.
BOTS = ("random", "easy", "medium", "hard")
COLOURS = ("red", "blue", "yellow", "green", "purple")
LONGEST_NAME = 32
MOST_RENAMES = 10**9
NEWER_GAME = msg("This game was made by a newer version of Carnival. Update to open it.")


class Seat(NamedTuple):
    name: str
    colour: str
    bot: str = ""  # empty for a person
    person: str = ""  # their identity, if they have one
    renames: int = 0  # how often they had changed their name, so that the latest one can be told


class Setup(NamedTuple):
    game: str
    seed: int
    seats: tuple[Seat, ...]
    options: Any = None  # the game's own `about.Options`; `checked` fills in None
    edition: int = 0  # 0 asks for the newest, which `registry.checked` fills in


def flat_options(setup: Setup) -> dict[str, Any]:
    """The options that are set, as the keys of a save. `registry.options_from` reads them."""
    options = setup.options._asdict() if setup.options else {}
    return {name: value for name, value in options.items() if value not in ("", None)}


def seats_for(*bots: str) -> tuple[Seat, ...]:
    """Seats with stock names and colours: `seats_for("", "medium")` is a person and a bot."""
    return tuple(
        Seat(f"Player {index + 1}", COLOURS[index % len(COLOURS)], bot)
        for index, bot in enumerate(bots)
    )


def check_edition(edition: int, editions: Sequence[int]) -> None:
    if edition > editions[-1]:
        raise NewerVersion(NEWER_GAME)
    if edition not in editions:
        raise BadSetup(msg("There is no edition {edition} of this game.", edition=edition))


def check_common(setup: Setup, editions: Sequence[int], fewest: int, most: int, name: Text) -> None:
    """Refuse what is wrong with a set-up whatever the game."""
    check_edition(setup.edition, editions)
    if not 0 <= setup.seed < SPAN:
        raise BadSetup(msg("A seed is a whole number from 0 to {largest}.", largest=SPAN - 1))
    if not fewest <= len(setup.seats) <= most:
        reason = msg("{game} seats {fewest} to {most} players, not {seats}.")
        raise BadSetup(reason.filled(game=name, fewest=fewest, most=most, seats=len(setup.seats)))
    for seat in setup.seats:
        _check_seat(seat)
    if len({seat.colour for seat in setup.seats}) < len(setup.seats):
        raise BadSetup(msg("Each player needs a colour of their own."))


def _check_seat(seat: Seat) -> None:
    if seat.bot and seat.bot not in BOTS:
        reason = msg("There is no bot {id}. Choose from {known}.")
        raise BadSetup(reason.filled(id=repr(seat.bot), known=", ".join(BOTS)))
    if seat.colour not in COLOURS:
        reason = msg("There is no colour {id}. Choose from {known}.")
        raise BadSetup(reason.filled(id=repr(seat.colour), known=", ".join(COLOURS)))
    if len(seat.name) > LONGEST_NAME:
        raise BadSetup(msg("A name has at most {most} characters.", most=LONGEST_NAME))
