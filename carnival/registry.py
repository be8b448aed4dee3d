"""The one list of games. Each part of a game is imported when it is first asked for."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, cast

from carnival.core.chance import Stream
from carnival.core.errors import BadSetup
from carnival.core.game import About, AnyGame, Bots, Game
from carnival.core.match import Match, Record
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import Thinking, finish
from carnival.text import Text, msg

# Links store places in this table, so it only ever grows at the end.
GAMES = {
    "grand": "carnival.games.grand",
    "clue-simple": "carnival.games.clue",
    "clue-clever": "carnival.games.clue",
    "clue-team": "carnival.games.clue",
}


def part(game_id: str, name: str, protocol: type | None = None) -> Any:
    """A module of a game's package, such as "ui.play", with all that `protocol` asks of it."""
    if game_id not in GAMES:
        reason = msg("There is no game {id}. Choose from {known}.")
        raise BadSetup(reason.filled(id=repr(game_id[:40]), known=", ".join(GAMES)))
    return _module(f"{GAMES[game_id]}.{name}", protocol)


@cache
def _module(path: str, protocol: type | None) -> Any:
    module = import_module(path)
    wanted = [name for name in vars(protocol or object) if not name.startswith("_")]
    if lacking := [name for name in wanted if not hasattr(module, name)]:
        raise TypeError(f"{path} lacks {', '.join(lacking)}")
    return module


def has(game_id: str, name: str) -> bool:
    """Whether the game has a part that it could do without."""
    return find_spec(f"{GAMES[game_id]}.{name}") is not None


def about(game_id: str) -> About:
    return cast("About", part(game_id, "about", About))


def rules(game_id: str) -> AnyGame:
    return cast("AnyGame", part(game_id, "rules.game", Game))


def bots(game_id: str) -> Bots:
    return cast("Bots", part(game_id, "bots", Bots))


def title(setup: Setup) -> Text:
    return about(setup.game).title(setup.game, setup.options)


def newest_edition(game_id: str) -> int:
    return about(game_id).editions(game_id)[-1]


@cache
def option_owners() -> dict[str, About]:
    """Every option's name, with the first game that has it."""
    abouts = [about(game_id) for game_id in reversed(GAMES)]
    return {name: game for game in abouts for name in game.Options._fields}


def options_from(game_id: str, flat: Mapping[str, Any]) -> Any:
    """A game's options from the flat keys of a save, a command or the API. None is absent."""
    game = about(game_id)
    for name, value in flat.items():
        if value and name not in game.Options._fields and (owner := option_owners().get(name)):
            reason = msg("{game} has no {option}: that option is {other}'s.")
            raise BadSetup(reason.filled(game=game.NAME, option=name, other=owner.NAME))
    own = {name: flat[name] for name in game.Options._fields if flat.get(name) is not None}
    return game.Options(**{k: tuple(v) if isinstance(v, list) else v for k, v in own.items()})


def checked(setup: Setup) -> Setup:
    """The set-up with its edition and other defaults filled in, or `BadSetup`."""
    edition = setup.edition or newest_edition(setup.game)
    return rules(setup.game).checked(setup._replace(edition=edition))


def begin(setup: Setup) -> Match:
    return Match.begin(rules(setup.game), checked(setup))


def replay(record: Record) -> Match:
    return Match.replay(rules(record.setup.game), record._replace(setup=checked(record.setup)))


def challenge_setup(setup: Setup) -> Setup:
    """The deal for one person: alone, or against a medium bot where there are no solo rules."""
    seats = seats_for("") if rules(setup.game).has_solo(setup) else seats_for("", "medium")
    return checked(setup._replace(seats=seats))


def stream_for(match: Match) -> Stream:
    """The chance that a bot may use for the decision in hand."""
    return Stream(match.setup.seed, "bot", match.seat or 0, len(match.moves))


def think(match: Match, level: str) -> Thinking[tuple[Any, ...]]:
    """One or more moves for the seat to play, never past a reveal or the end of its turn."""
    seat = match.seat
    if seat is None:
        return ()
    stream = stream_for(match)
    if level == "random":
        return (stream.choice(match.legal_moves()),)
    return (yield from bots(match.setup.game).plan(match.view(seat), level, stream))


def play_out(match: Match) -> Match:
    """Let bots play until the game ends or a person must decide."""
    while (seat := match.seat) is not None and (level := match.setup.seats[seat].bot):
        match = match.play(*finish(think(match, level)))
    return match
