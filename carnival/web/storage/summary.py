"""What lists and statistics know about a game, without loading its rules."""

import json
from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import BadFile, NewerVersion
from carnival.core.setup import BOTS, COLOURS, Seat
from carnival.registry import GAMES
from carnival.text import Text

FORMAT = "carnival-save"
VERSION = 1


class Summary(NamedTuple):
    id: str
    game: str
    options: Any
    seats: tuple[Seat, ...]
    updated: int  # seconds since 1970
    moves: int
    notes: dict[str, str]
    totals: tuple[int, ...] = ()  # empty until the game is over
    winners: tuple[int, ...] = ()
    solo_score: int | None = None
    solo_title: str = ""

    @property
    def title(self) -> Text:
        return registry.about(self.game).title(self.game, self.options)

    @property
    def over(self) -> bool:
        return bool(self.totals)

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.bot]


def read_summary(game_id: str, text: str) -> Summary:
    """Raises `NewerVersion` or `BadFile`. The moves are checked only when the game is opened."""
    try:
        save = json.loads(text)
        _check_version(save)
        setup, result = save["setup"], save.get("result") or {}
        summary = Summary(
            game_id,
            setup["game"],
            registry.options_from(setup["game"], setup),
            tuple(Seat(**seat) for seat in setup["seats"]),
            save["updated"],
            len(save["moves"]),
            save["notes"],
            tuple(result.get("totals", ())),
            tuple(result.get("winners", ())),
            result.get("solo_score"),
            result.get("solo_title", ""),
        )
        if type(save["revision"]) is int and _sound(summary):
            return summary
    except NewerVersion:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise BadFile("This save is damaged.")


def _check_version(save: Any) -> None:
    name, _, version = save["format"].partition("/")
    if name != FORMAT or int(version) < 1:
        raise ValueError(name)
    if int(version) > VERSION or _newer_edition(save["setup"]):
        raise NewerVersion("This game was saved by a newer version of Carnival. Update to open it.")


def _newer_edition(setup: Any) -> bool:
    """A game that we do not know can only have come with a later edition than the first."""
    game = setup.get("game")
    return bool(
        setup["edition"] > (registry.about(game).editions(game)[-1] if game in GAMES else 1)
    )


def _sound(game: Summary) -> bool:
    texts = [game.solo_title, *game.notes.values()]
    defaults = game.options._field_defaults
    texts += [getattr(game.options, name) for name in defaults if defaults[name] == ""]
    texts += [seat.name for seat in game.seats]
    numbers = [game.updated, game.solo_score or 0, *game.totals, *game.winners]
    "".join(texts).encode()  # refuses anything but text, and half a character
    return (
        all(type(number) is int and abs(number) < 1 << 37 for number in numbers)
        and 0 < len(game.seats) <= len(COLOURS)
        and all(seat.colour in COLOURS and seat.bot in ("", *BOTS) for seat in game.seats)
        and len(game.totals) in (0, len(game.seats))
        and all(0 <= winner < len(game.seats) for winner in game.winners)
    )
