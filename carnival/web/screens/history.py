"""Your games: those in progress and those finished, with export, import and delete."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.formats.exports import LARGEST, read_archive
from carnival.text import Text, dates, joined, msg, plural
from carnival.web import routes
from carnival.web.actions import Close, ExportAll, Open, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import (
    button,
    card,
    control,
    dialog,
    drawing,
    icon_button,
    notice,
    page,
    player,
)
from carnival.web.runtime.downloads import download_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.slot import read_save
from carnival.web.storage.summary import Summary
from carnival.web.storage.transfer import Merge
from carnival.web.values import Action

PAGE = 20
PROBLEMS_SHOWN = 10


class More(Action):
    kind: str


class Export(Action):
    id: str


class ExportRaw(Action):
    key: str


class Delete(Action):
    name: str


class Restore(Action):
    name: str


class Import(Action):
    pass


class Picked(Action):
    name: str
    data: bytes


class Imported(Action):
    merge: Merge


class Row(NamedTuple):
    game: Summary
    when: Text


class Listing(NamedTuple):
    rows: tuple[Row, ...]
    rest: int


class History(NamedTuple):
    playing: Listing
    finished: Listing
    deleted: tuple[str, ...]
    damaged: tuple[str, ...]
    newer: int
    importing: bool = False

    @property
    def route(self) -> routes.Games:
        return routes.Games()

    def view(self) -> Page:
        title, words = msg("Your games"), msg("No games yet. Those you start will be kept here.")
        games: Child = (
            _list(msg("In progress"), "playing", self.playing),
            _list(msg("Finished"), "finished", self.finished),
        )
        if not (self.playing.rows or self.finished.rows):
            games = h.p["empty"](drawing("bigtop"), words)
        ways = (
            button(msg("Import"), Import(), icon_name="upload", disabled=self.importing),
            button(msg("Export everything"), ExportAll(), icon_name="download"),
        )
        tools = button(msg("Statistics"), Open(routes.Statistics()), icon_name="chart")
        body = page(title, (self._notices(), games), tools=tools, buttons=ways, kind="narrow")
        return Page("games", body, title)

    def _notices(self) -> Iterator[Html]:
        if self.importing:
            yield notice(msg("Checking and adding the file’s games…"))
        if deleted := self.deleted:
            undo = button(msg("Undo"), Restore(deleted[-1]), "gold", icon_name="undo", id="restore")
            gone = plural("{count} game deleted.", "{count} games deleted.", len(deleted))
            yield notice(gone, "", undo)
        for key in self.damaged[:PAGE]:
            ways = (
                button(msg("Export"), ExportRaw(key), icon_name="download"),
                icon_button("trash", msg("Delete the damaged save"), Delete(key), "quiet"),
            )
            yield notice(msg("A damaged save was set aside."), "warning", ways)
        if self.newer:
            text = plural(
                "{count} game from a newer version, left untouched. Update to play.",
                "{count} games from a newer version, left untouched. Update to play.",
                self.newer,
            )
            yield notice(text)

    def update(self, action: Action, fx: Effects) -> "History | None":
        library = fx.profile.library
        shown = {"playing": len(self.playing.rows), "finished": len(self.finished.rows)}
        match action:
            case More(kind):
                shown[kind] += 2 * PAGE
            case Export(game_id):
                download_game(fx, read_save(library.text(game_id) or "")[0])
            case ExportRaw(key):
                data = (library.store.get(key) or "").encode(errors="replace")
                fx.files.download("carnival-damaged-save.txt", data, "text/plain")
            case Delete(name):
                library.delete(name)
                fx.messages.toast(msg("Game deleted."), msg("Undo"), Restore(name))
            case Restore(name):
                library.restore(name)
                fx.messages.toast(msg("The game is back."))
            case Import():
                fx.files.pick(LARGEST, Picked)
            case Picked(name, data):
                return self._replace(importing=_began_import(fx, name, data))
            case Imported(merge):
                fx.profile.settings.load()
                fx.nav.show(_report(merge))
                return _read(fx, **shown)
            case Refreshed():
                pass
            case _:
                return None
        return _read(fx, **shown)._replace(importing=self.importing)


def _list(title: Text, kind: str, games: Listing) -> Child:
    label = msg("Show more ({count} left)", count=games.rest)
    more = games.rest > 0 and button(label, More(kind))
    return bool(games.rows) and card(title, (h.ul["saves plain"](map(_row, games.rows)), more))


def _row(row: Row) -> Html:
    game, names = row.game, {"game": row.game.title, "day": row.when}
    moves = plural("{count} move", "{count} moves", game.moves)
    facts = (
        row.when,
        game.solo_title if game.over else moves,
        "daily" in game.notes and msg("Daily"),
    )
    seats = (
        h.span(player(seat), game.over and (" ", h.strong(game.totals[index])))
        for index, seat in enumerate(game.seats)
    )
    body = (
        h.span["save-title"](h.strong(game.title), " ", h.small["soft"](joined(facts, " · "))),
        h.span["save-seats"](seats),
    )
    return h.li["save"](
        control(body, Open(routes.Game(game.id)), "save-open"),
        icon_button("download", msg("Export {game}, {day}", **names), Export(game.id), "quiet"),
        icon_button("trash", msg("Delete {game}, {day}", **names), Delete(game.id), "quiet"),
    )


def _began_import(fx: Effects, name: str, data: bytes) -> bool:
    try:
        merge = Merge(fx.profile.library, read_archive(data))
    except CarnivalError as error:
        said = notice(joined((name, error.reason), ": "), "warning")
        fx.nav.show(dialog(msg("Nothing was imported"), said))
        return False
    fx.tasks.run(merge.work(), lambda _: Imported(merge), lasting=True)
    return True


def _report(merge: Merge) -> Html:
    lines = (
        plural("{count} game added.", "{count} games added.", merge.games),
        merge.known
        and plural("{count} game already here.", "{count} games already here.", merge.known),
        merge.items
        and plural(
            "{count} other item added, such as packs and campaign results.",
            "{count} other items added, such as packs and campaign results.",
            merge.items,
        ),
        merge.aside
        and plural(
            "{count} unreadable save set aside.", "{count} unreadable saves set aside.", merge.aside
        ),
    )
    problems = (notice(text, "warning") for text in merge.problems[:PROBLEMS_SHOWN])
    body = [h.p(line) for line in lines if line], problems
    return dialog(msg("Import"), body, button(msg("Done"), Close(), "go"))


def _read(fx: Effects, playing: int = PAGE, finished: int = PAGE) -> History:
    def listing(games: list[Summary], most: int) -> Listing:
        rows = tuple(
            Row(game, dates.since(fx.env.day_of(game.updated), fx.env.today()))
            for game in games[: max(most, PAGE)]
        )
        return Listing(rows, len(games) - len(rows))

    library = fx.profile.library
    return History(
        listing(library.playing(), playing),
        listing(library.finished(), finished),
        tuple(library.deleted()),
        tuple(library.damaged()),
        len(library.newer()),
    )


def open_history(route: routes.Games, fx: Effects) -> History:
    return _read(fx)
