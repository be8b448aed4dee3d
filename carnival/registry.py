"""Finds a game by its id, and loads it only then."""

from carnival.core.errors import BadSetup
from carnival.core.game import AnyGame
from carnival.core.match import Match, Record
from carnival.core.setup import GAMES, Setup, seats_for


def game_named(game_id: str) -> AnyGame:
    if game_id == "grand":
        from carnival.games.grand.rules import game as grand

        return grand
    if game_id in GAMES:
        from carnival.games.clue.rules import game as clue

        return clue
    raise BadSetup(f"There is no game {game_id!r}. Choose from {', '.join(GAMES)}.")


def begin(setup: Setup) -> Match:
    return Match.begin(game_named(setup.game), setup)


def replay(record: Record) -> Match:
    return Match.replay(game_named(record.setup.game), record)


def challenge_setup(setup: Setup) -> Setup:
    """The deal for one person: alone, or against a medium bot where there are no solo rules."""
    game = game_named(setup.game)
    seats = seats_for("") if game.has_solo(setup) else seats_for("", "medium")
    return game.checked(setup._replace(seats=seats))
