"""Every variant of Clue Carnival behind the game protocol."""

from carnival.core.errors import BadSetup, IllegalMove
from carnival.core.result import Result, SeatResult
from carnival.core.setup import Setup, check_common
from carnival.games.clue import about
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.moves import parse as parse
from carnival.games.clue.rules.state import State
from carnival.games.clue.rules.state import start as start
from carnival.games.clue.rules.turns import play as play
from carnival.games.clue.rules.variants import LEVELS, VARIANTS
from carnival.games.clue.rules.view import view as view
from carnival.text import msg

MOST = 5


def checked(setup: Setup) -> Setup:
    if setup.game not in VARIANTS:
        raise BadSetup(msg("Clue Carnival has no variant {id}.", id=repr(setup.game[:40])))
    variant, level = VARIANTS[setup.game], setup.options.difficulty if setup.options else ""
    check_common(setup, about.editions(setup.game), variant.fewest, MOST, about.NAME)
    if level and not variant.team:
        reason = msg(
            "{game} has no difficulty: that option is the Team Game's and The Grand Carnival's."
        )
        raise BadSetup(reason.filled(game=about.title(setup.game, None)))
    if level and level not in LEVELS:
        reason = msg("There is no difficulty {id}. Choose from {known}.")
        raise BadSetup(reason.filled(id=repr(level[:40]), known=", ".join(LEVELS)))
    return setup._replace(options=about.Options(level or "normal" if variant.team else ""))


def has_solo(setup: Setup) -> bool:
    return VARIANTS[setup.game].team


def options_number(setup: Setup) -> int:
    return _levels(setup).index(setup.options.difficulty)


def with_options(setup: Setup, number: int) -> Setup:
    if number >= len(_levels(setup)):
        raise BadSetup(msg("This game has no such options."))
    return setup._replace(options=about.Options(_levels(setup)[number]))


def _levels(setup: Setup) -> tuple[str, ...]:
    return LEVELS if VARIANTS[setup.game].team else ("",)


def seat(state: State) -> int | None:
    return None if state.phase == "over" else state.seat


def moves(state: State) -> tuple[Move, ...]:
    return view(state, state.seat).moves()


def revealed(before: State, after: State) -> bool:
    """A roll, a look, an answer, everyone's guesses, or the envelope."""
    return after.phase in ("go", "note", "over") or after.seen != before.seen


def result(state: State) -> Result:
    if state.phase != "over":
        raise IllegalMove(msg("The envelope stays shut until every Guess token is used."))
    truth = tuple(zip(state.variant.kinds, state.envelope, strict=True))
    players = []
    for detective in state.detectives:
        lines = {kind: detective.guesses.count(card) for kind, card in truth}
        players.append(SeatResult(detective.name, sum(lines.values()), lines))
    # A team wins together, and only with every card right.
    longest = len(truth) if state.variant.team else max(player.total for player in players)
    winners = tuple(n for n, player in enumerate(players) if player.total == longest)
    return Result(tuple(players), winners)
