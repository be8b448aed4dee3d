"""Your games: those in progress and those finished, with export, import and delete."""

from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError
from carnival.formats.exports import LARGEST, read_archive
from carnival.text import dates
from carnival.web.html.widgets import (
    button,
    card,
    control,
    dialog,
    drawing,
    escape,
    icon_button,
    notice,
    page,
    plural,
    signed,
)
from carnival.web.screen import Screen
from carnival.web.screens.words import player
from carnival.web.storage.slot import read_save
from carnival.web.storage.summary import Summary
from carnival.web.storage.transfer import Merge, download_game

if TYPE_CHECKING:
    from carnival.web.app import App

PAGE = 20
PROBLEMS_SHOWN = 10


class History(Screen):
    name = route = "games"
    title = "Your games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app
        self.library = app.library
        self.shown = {"playing": PAGE, "finished": PAGE}
        self.importing = False

    def view(self) -> str:
        games = self._list("In progress", "playing", self.library.playing())
        games += self._list("Finished", "finished", self.library.finished())
        words = "No games yet. Those you start will be kept here."
        empty = f'<p class="empty">{drawing("bigtop")}{words}</p>'
        return page(
            self.title,
            self._notices() + (games or empty),
            tools=button("Statistics", "open statistics", icon_name="chart"),
            buttons=button("Import", "import", icon_name="upload", disabled=self.importing)
            + button("Export everything", "export-all", icon_name="download"),
            kind="narrow",
        )

    def _notices(self) -> str:
        notices = [notice("Checking and adding the file’s games…")] if self.importing else []
        if deleted := self.library.deleted():
            undo = button("Undo", f"restore {deleted[-1]}", "gold", icon_name="undo", id="restore")
            notices.append(notice(f"{plural(len(deleted), 'game')} deleted.", "", undo))
        for key in self.library.damaged()[:PAGE]:
            ways = button("Export", f"export-raw {key}", icon_name="download")
            ways += icon_button("trash", "Delete the damaged save", f"delete {key}", "quiet")
            notices.append(notice("A damaged save was set aside.", "warning", ways))
        if newer := len(self.library.newer()):
            text = f"{plural(newer, 'game')} from a newer version, left untouched. Update to play."
            notices.append(notice(text))
        return "".join(notices)

    def _list(self, title: str, kind: str, games: list[Summary]) -> str:
        if not games:
            return ""
        rows = "".join(self._row(game) for game in games[: self.shown[kind]])
        rest = len(games) - self.shown[kind]
        more = button(f"Show more ({rest} left)", f"more {kind}") if rest > 0 else ""
        return card(title, f'<ul class="saves plain">{rows}</ul>{more}')

    def _row(self, game: Summary) -> str:
        title = str(game.title)
        when = str(dates.since(self.app.day_of(game.updated), self.app.today()))
        facts = [when, game.solo_title if game.over else plural(game.moves, "move")]
        facts += ["Daily" if "daily" in game.notes else ""]
        totals = [f" <strong>{signed(total)}</strong>" for total in game.totals]
        seats = "".join(
            f"<span>{player(seat)}{totals[index] if totals else ''}</span>"
            for index, seat in enumerate(game.seats)
        )
        body = (
            f'<span class="save-title"><strong>{escape(title)}</strong> '
            f'<small class="soft">{escape(" · ".join(filter(None, facts)))}</small></span>'
            f'<span class="save-seats">{seats}</span>'
        )
        return (
            f'<li class="save">{control(body, f"resume {game.id}", "save-open")}'
            f"{icon_button('download', f'Export {title}, {when}', f'export {game.id}', 'quiet')}"
            f"{icon_button('trash', f'Delete {title}, {when}', f'delete {game.id}', 'quiet')}</li>"
        )

    def on_more(self, kind: str) -> None:
        self.shown[kind] += 2 * PAGE

    def on_export(self, game_id: str) -> None:
        download_game(self.app, read_save(self.library.text(game_id) or "")[0])

    def on_export_raw(self, key: str) -> None:
        text = self.library.store.get(key) or ""
        self.app.download("carnival-damaged-save.txt", text.encode(errors="replace"), "text/plain")

    def on_delete(self, name: str) -> None:
        self.library.delete(name)
        self.app.toast("Game deleted.", "Undo", lambda: self.library.restore(name))

    def on_restore(self, name: str) -> None:
        self.library.restore(name)
        self.app.toast("The game is back.")

    def on_import(self, _: str) -> None:
        self.app.pick_file(LARGEST, self._import)

    def _import(self, name: str, data: bytes) -> None:
        try:
            merge = Merge(self.library, read_archive(data))
        except CarnivalError as error:
            said = notice(f"{name}: {error}", "warning")
            return self.app.open_dialog(lambda: dialog("Nothing was imported", said))
        self.importing = True
        # With no owner, it goes on if the player leaves this screen.
        self.app.scheduler.run(None, merge.work(), lambda _: self._imported(merge))

    def _imported(self, merge: Merge) -> None:
        self.importing = False
        self.app.settings.load()
        lines = _report(merge)
        if self.app.screen is not self:
            return self.app.toast(lines[0])
        body = "".join(f"<p>{line}</p>" for line in lines)
        body += "".join(notice(text, "warning") for text in merge.problems[:PROBLEMS_SHOWN])
        self.app.open_dialog(lambda: dialog("Import", body, button("Done", "close", "go")))


def _report(merge: Merge) -> list[str]:
    rest = (
        (merge.known, "game", "already here."),
        (merge.items, "other item", "added, such as packs and campaign results."),
        (merge.kept, "item", "skipped: this device has its own under the same name."),
        (merge.aside, "unreadable save", "set aside."),
        (len(merge.problems), "game", "could not be read."),
    )
    lines = [f"{plural(count, thing)} {what}" for count, thing, what in rest if count]
    return [f"{plural(merge.games, 'game')} added.", *lines]


def open_screen(app: "App", _: str) -> Screen:
    return History(app)
