"""One open game and its save. A write never replaces moves that this tab has not seen."""

import json
from typing import Any, NamedTuple

from carnival.core.errors import BadFile, CarnivalError, NewerVersion
from carnival.core.match import Match
from carnival.core.setup import Seat
from carnival.formats.exports import SavedGame, game_json, read_game, replayed
from carnival.formats.jsonfile import Field, loads
from carnival.formats.notes import Notes
from carnival.text import msg
from carnival.web.storage.saved_games import SavedGames
from carnival.web.storage.summary import FORMAT, VERSION, read_summary

SAVE_ONLY = ("format", "revision", "result")


def save_text(game: SavedGame, match: Match, revision: int, *, packed: bool = False) -> str:
    standing: dict[str, Any] = {"to_play": match.seat}
    if match.over:
        result = match.result()
        standing = {"totals": [p.total for p in result.players], "winners": result.winners}
        if solo := result.players[0].solo:
            standing["solo_score"] = solo.score
    head = {"format": f"{FORMAT}/{VERSION}", "revision": revision}
    save = head | game_json(game, match if packed else None) | {"result": standing}
    return json.dumps(save, separators=(",", ":"))


def exported(text: str) -> dict[str, Any]:
    return {key: value for key, value in loads(text).items() if key not in SAVE_ONLY}


def read_save(text: str) -> SavedGame:
    read_summary("", text)
    return read_game(Field(exported(text)))


class OpenSave(NamedTuple):
    id: str
    match: Match
    notes: Notes
    updated: int = 0
    text: str | None = None  # as this tab last read or wrote it
    revision: int = 0
    stored: bool = True

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.match.record, self.id, self.updated, self.notes)

    def rival(self) -> Match | None:
        """The finished game of whoever sent this deal."""
        if not self.notes.rival:
            return None
        from carnival.formats.links import open_link

        try:
            rival = open_link(self.notes.rival)
        except CarnivalError:
            return None
        same_deal = rival.setup._replace(seats=self.match.setup.seats) == self.match.setup
        same_table = len(rival.setup.seats) == len(self.match.setup.seats)
        return rival if rival.over and same_deal and same_table else None

    def stale(self, games: SavedGames) -> bool:
        """Whether another tab has written this game since this one did."""
        return self.text is not None and games.text(self.id) not in (self.text, None)

    def saved(self, games: SavedGames, match: Match, notes: Notes) -> "OpenSave":
        """Unchanged, with nothing written, if this save is stale."""
        if self.stale(games):
            return self
        # A note added to a finished game does not move it to another day.
        time = self.updated if self.match.over and match.over else games.system.now()
        return self._replace(match=match, notes=notes, updated=time).put(games)

    def put(self, games: SavedGames, *, new: bool = False) -> "OpenSave":
        text = save_text(self.game, self.match, revision := self.revision + 1)
        stored = games.write(self.id, text, self.match.over, new=new)
        return self._replace(text=text, revision=revision, stored=stored)


def new_save(games: SavedGames, match: Match, notes: Notes) -> OpenSave:
    """For a game that begins here. One that comes from elsewhere is merged."""
    match = match._replace(id=match.id or games.new_id())
    return OpenSave(match.id, match, notes, games.system.now()).put(games, new=True)


def replayed_save(game_id: str, text: str) -> OpenSave:
    revision = read_summary(game_id, text).revision
    game, match = replayed(Field(exported(text) | {"id": game_id}))
    return OpenSave(game_id, match, game.notes, game.updated, text, revision)


def reseated(match: Match, seats: tuple[Seat, ...]) -> Match:
    """Under a new name the match is played again, because its states hold the names too."""
    setup = match.setup._replace(seats=seats)
    if [seat.name for seat in seats] == [seat.name for seat in match.setup.seats]:
        return match._replace(setup=setup)
    start = Match.begin(match.game, setup)._replace(hints=match.hints, id=match.id)
    return start.play(*match.moves)


def renamed(games: SavedGames, match: Match) -> Match | None:
    """The match under its people's names of today, if any has changed. A friend's stays theirs."""
    seats = match.setup.seats
    strangers = [index for index, seat in enumerate(seats) if not seat.person]
    now = games.players.roster.labelled(seats, strangers)
    return None if now == seats else reseated(match, now)


def open_save(games: SavedGames, game_id: str) -> OpenSave:
    """Replays the save. One that does not replay is set aside."""
    text = games.text(game_id)
    if text is None:
        raise BadFile(msg("This game is no longer on this device."))
    try:
        save = replayed_save(game_id, text)
    except NewerVersion:
        raise
    except CarnivalError as error:
        games.set_game_aside(game_id)
        reason = msg(
            "This save is damaged, so it was set aside. You can export it from Your games."
        )
        raise BadFile(reason) from error
    seats = games.players.own(save.match.setup.seats, save.notes.away)
    return save._replace(match=reseated(save.match, seats))
