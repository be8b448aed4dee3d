"""Export files, handed to the player."""

from carnival.formats.exports import SavedGame, game_json, write_export
from carnival.text import dates
from carnival.web.runtime.screen import Effects
from carnival.web.storage.transfer import everything


def download_game(fx: Effects, game: SavedGame) -> None:
    saved = game_json(game)
    name = saved["setup"].get("city") or game.record.setup.game
    fx.files.download(f"carnival-{name}-{dates.iso(fx.env.today())}.json", write_export([saved]))


def download_everything(fx: Effects) -> None:
    for number, data in enumerate(everything(fx.profile.games), 1):
        part = f"-{number}" if number > 1 else ""
        fx.files.download(f"carnival-everything-{dates.iso(fx.env.today())}{part}.json", data)
