"""One open game and its save. A write never replaces moves that this tab has not seen."""

import json
from typing import Any

from carnival.core.errors import BadFile, CarnivalError, NewerVersion
from carnival.core.match import Match
from carnival.formats.exports import SavedGame, game_json, read_game
from carnival.formats.jsonfile import Field
from carnival.registry import replay
from carnival.web.storage.library import Library
from carnival.web.storage.summary import FORMAT, VERSION, read_summary

SAVE_ONLY = ("format", "revision", "result")


def save_text(game: SavedGame, match: Match, revision: int) -> str:
    save = {"format": f"{FORMAT}/{VERSION}", "revision": revision, **game_json(game)}
    if match.over:
        result = match.result()
        save["result"] = {"totals": [p.total for p in result.players], "winners": result.winners}
        if solo := result.players[0].solo:
            save["result"].update(solo_score=solo.score, solo_title=solo.title)
    return json.dumps(save, separators=(",", ":"))


def exported(save: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in save.items() if key not in SAVE_ONLY}


def read_save(text: str) -> tuple[SavedGame, int]:
    """The game and its revision."""
    read_summary("", text)
    save = json.loads(text)
    return read_game(Field(exported(save))), save["revision"]


class Slot:
    def __init__(self, library: Library, game_id: str, match: Match, notes: dict[str, str]) -> None:
        self.library = library
        self.id = game_id
        self.match = match
        self.notes = notes
        self._text: str | None = None
        self._revision = 0
        self._stored = True

    @classmethod
    def create(cls, library: Library, match: Match, notes: dict[str, str]) -> "Slot":
        slot = cls(library, library.new_id(), match, notes)
        slot.save(match)
        return slot

    @classmethod
    def open(cls, library: Library, game_id: str) -> "Slot":
        """Replays the save. One that does not replay is set aside."""
        text = library.text(game_id)
        if text is None:
            raise BadFile("This game is no longer on this device.")
        try:
            game, revision = read_save(text)
            slot = cls(library, game_id, replay(game.record), dict(game.notes))
        except NewerVersion:
            raise
        except CarnivalError as error:
            library.set_aside(library.key(game_id))
            raise BadFile(
                "This save is damaged, so it was set aside. You can export it from Your games."
            ) from error
        slot._text, slot._revision = text, revision
        return slot

    @property
    def game(self) -> SavedGame:
        notes = tuple(self.notes.items())
        return SavedGame(self.match.record, self.id, self.library.system.now(), notes)

    @property
    def stale(self) -> bool:
        """Whether another tab has written this game since this one did."""
        return self.library.text(self.id) not in (self._text, None)

    def save(self, match: Match) -> bool:
        """False, with nothing written, if the slot is stale."""
        if self.stale:
            return False
        self.match = match
        self._revision += 1
        self._text = save_text(self.game, match, self._revision)
        self._stored = self.library.write(self.id, self._text, match.over)
        return True

    def caught_up(self) -> "Slot":
        """The other tab's game, or a new copy of this one if that would lose moves of ours."""
        try:
            theirs = Slot.open(self.library, self.id)
        except CarnivalError:
            return Slot.create(self.library, self.match, self.notes)
        built_on_ours = self._stored and theirs._revision > self._revision
        if built_on_ours or theirs.match.moves[: len(self.match.moves)] == self.match.moves:
            return theirs
        return Slot.create(self.library, self.match, self.notes)
