"""One open game and its save. A write never replaces moves that this tab has not seen."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from carnival.core.errors import BadFile, CarnivalError, NewerVersion
from carnival.core.match import Match
from carnival.formats.exports import SavedGame, game_json, read_game, replayed
from carnival.formats.jsonfile import Field, loads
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
    notes: Mapping[str, str]
    updated: int = 0
    text: str | None = None  # as this tab last read or wrote it
    revision: int = 0
    stored: bool = True

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.match.record, self.id, self.updated, tuple(self.notes.items()))

    def stale(self, games: SavedGames) -> bool:
        """Whether another tab has written this game since this one did."""
        return self.text is not None and games.text(self.id) not in (self.text, None)

    def saved(self, games: SavedGames, match: Match, notes: Mapping[str, str]) -> "OpenSave":
        """Unchanged, with nothing written, if this save is stale."""
        return self if self.stale(games) else self._written(games, match, notes)

    def _written(
        self, games: SavedGames, match: Match, notes: Mapping[str, str], *, new: bool = False
    ) -> "OpenSave":
        # A note added to a finished game does not move it to another day.
        time = self.updated if self.text and self.match.over and match.over else games.system.now()
        save = OpenSave(self.id, match, notes, time, revision=self.revision + 1)
        text = save_text(save.game, match, save.revision)
        return save._replace(text=text, stored=games.write(self.id, text, match.over, new=new))

    def caught_up(self, games: SavedGames) -> "OpenSave":
        """The other tab's game, or a new copy of this one if that would lose moves of ours."""
        try:
            theirs = open_save(games, self.id)
        except CarnivalError:
            return new_save(games, self.match, self.notes)
        built_on_ours = self.stored and theirs.revision > self.revision
        if built_on_ours or theirs.match.moves[: len(self.match.moves)] == self.match.moves:
            return theirs
        return new_save(games, self.match, self.notes)


def new_save(
    games: SavedGames, match: Match, notes: Mapping[str, str], game_id: str = ""
) -> OpenSave:
    """A given id takes the place of any game that has it."""
    save = OpenSave(game_id or games.new_id(), match, notes)
    return save._written(games, match, notes, new=not game_id)


def open_save(games: SavedGames, game_id: str) -> OpenSave:
    """Replays the save. One that does not replay is set aside."""
    text = games.text(game_id)
    if text is None:
        raise BadFile(msg("This game is no longer on this device."))
    try:
        revision = read_summary(game_id, text).revision
        game, match = replayed(Field(exported(text)))
    except NewerVersion:
        raise
    except CarnivalError as error:
        games.set_game_aside(game_id)
        reason = msg(
            "This save is damaged, so it was set aside. You can export it from Your games."
        )
        raise BadFile(reason) from error
    return OpenSave(game_id, match, dict(game.notes), game.updated, text, revision)
