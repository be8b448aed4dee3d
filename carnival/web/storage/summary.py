"""What lists and statistics know about a game, without loading its rules."""

from typing import Any, NamedTuple

from carnival import registry
from carnival.core.errors import BadFile, NewerVersion
from carnival.core.setup import BOTS, COLOURS, NEWER_GAME, Seat
from carnival.formats.jsonfile import loads
from carnival.formats.notes import Notes, read_notes
from carnival.registry import GAMES
from carnival.text import Text, msg

FORMAT = "carnival-save"
VERSION = 2
DAMAGED_SAVE = msg("This save is damaged.")


class Summary(NamedTuple):
    id: str
    game: str
    options: Any
    seats: tuple[Seat, ...]
    updated: int  # seconds since 1970
    moves: int
    notes: Notes
    seed: int
    edition: int
    revision: int
    hints: int
    seat: int | None = None  # whose move it is
    totals: tuple[int, ...] = ()  # empty until the game is over
    winners: tuple[int, ...] = ()
    solo_score: int | None = None

    @property
    def title(self) -> Text:
        return registry.about(self.game).title(self.game, self.options)

    @property
    def over(self) -> bool:
        return bool(self.totals)

    @property
    def people(self) -> list[int]:
        """The seats of those who play on this device."""
        return [n for n, seat in enumerate(self.seats) if not seat.bot and n not in self.notes.away]

    @property
    def by_link(self) -> bool:
        return self.notes.link is not None

    @property
    def waiting_for(self) -> Seat | None:
        """The friend elsewhere whose turn it is."""
        seat = self.seat
        return self.seats[seat] if seat is not None and seat in self.notes.away else None


def read_summary(game_id: str, text: str) -> Summary:
    """Raises `NewerVersion` or `BadFile`. The moves are checked only when the game is opened."""
    try:
        save = loads(text)
        _check_version(save)
        setup, result = save["setup"], save.get("result") or {}
        summary = Summary(
            game_id,
            setup["game"],
            registry.options_from(setup["game"], setup),
            tuple(Seat(**seat) for seat in setup["seats"]),
            save["updated"],
            int(save["packed"].partition(" ")[0]) if "packed" in save else len(save["moves"]),
            read_notes(save["notes"]),
            int(setup["seed"]),
            setup["edition"],
            save["revision"],
            save.get("hints", 0),
            result.get("to_play"),
            tuple(result.get("totals", ())),
            tuple(result.get("winners", ())),
            result.get("solo_score"),
        )
        if _sound(summary, save["notes"]):
            return summary
    except NewerVersion:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        pass
    raise BadFile(DAMAGED_SAVE)


def _check_version(save: Any) -> None:
    name, _, version = save["format"].partition("/")
    if name != FORMAT or int(version) < 1:
        raise ValueError(name)
    if int(version) > VERSION or _newer_edition(save["setup"]):
        raise NewerVersion(NEWER_GAME)


def _newer_edition(setup: Any) -> bool:
    """A game that we do not know can only have come with a later edition than the first."""
    game = setup.get("game")
    return bool(setup["edition"] > (registry.newest_edition(game) if game in GAMES else 1))


def _sound(game: Summary, notes: dict[str, str]) -> bool:
    texts = [*notes.values()]
    defaults = game.options._field_defaults
    texts += [getattr(game.options, name) for name in defaults if defaults[name] == ""]
    texts += [seat.name + seat.person for seat in game.seats]
    seats = [game.seat or 0, *game.winners]
    numbers = [game.updated, game.revision, game.solo_score or 0, *game.totals, *seats]
    numbers += [game.hints, *(seat.renames for seat in game.seats)]
    "".join(texts).encode()  # refuses anything but text, and half a character
    return (
        all(type(number) is int and abs(number) < 1 << 37 for number in numbers)
        and 0 < len(game.seats) <= len(COLOURS)
        and all(seat.colour in COLOURS and seat.bot in ("", *BOTS) for seat in game.seats)
        and len(game.totals) in (0, len(game.seats))
        and all(0 <= seat < len(game.seats) for seat in seats)
    )
