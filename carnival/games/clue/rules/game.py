"""Both variants of Clue Carnival behind the game protocol."""

from carnival.core.errors import BadSetup, IllegalMove
from carnival.core.result import Result, SeatResult
from carnival.core.setup import Setup, check_common
from carnival.games.clue import about
from carnival.games.clue.rules.moves import Move, parse
from carnival.games.clue.rules.state import State
from carnival.games.clue.rules.state import deal as start
from carnival.games.clue.rules.turns import play
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import view

__all__ = [
    "checked",
    "has_solo",
    "moves",
    "options_number",
    "parse",
    "play",
    "result",
    "revealed",
    "seat",
    "start",
    "view",
    "with_options",
]

FEWEST, MOST = 2, 5


def checked(setup: Setup) -> Setup:
    if setup.game not in VARIANTS:
        raise BadSetup(f"Clue Carnival has no variant {setup.game!r}.")
    check_common(setup, about.editions(setup.game), FEWEST, MOST, about.NAME)
    if setup.options and setup.options.difficulty:
        raise BadSetup("Clue Carnival has no difficulty: that option is The Grand Carnival's.")
    return setup._replace(options=about.Options())


def has_solo(setup: Setup) -> bool:
    return False


def options_number(setup: Setup) -> int:
    return 0


def with_options(setup: Setup, number: int) -> Setup:
    if number:
        raise BadSetup("Clue Carnival has no options.")
    return setup


def seat(state: State) -> int | None:
    return None if state.phase == "over" else state.seat


def moves(state: State) -> tuple[Move, ...]:
    return view(state, state.seat).moves()


def revealed(before: State, after: State) -> bool:
    """A roll, a look, an answer, or the envelope."""
    return after.phase in ("go", "note", "over")


def result(state: State) -> Result:
    if state.phase != "over":
        raise IllegalMove("The envelope stays shut until every Guess token is used.")
    truth = tuple(zip(state.variant.kinds, state.envelope, strict=True))
    players = []
    for detective in state.detectives:
        lines = {kind: detective.guesses.count(card) for kind, card in truth}
        players.append(SeatResult(detective.name, sum(lines.values()), lines))
    longest = max(player.total for player in players)
    winners = tuple(n for n, player in enumerate(players) if player.total == longest)
    return Result(tuple(players), winners)
