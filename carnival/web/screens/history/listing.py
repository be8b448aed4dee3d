"""Your games: those in progress and those finished, with export, import and delete."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.formats.exports import LARGEST
from carnival.text import Text, dates, joined, msg, plural
from carnival.web import routes
from carnival.web.actions import Entered, ExportAll, Open, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.play.game_ui import front_ui
from carnival.web.play.progress import progress_of, yours_first
from carnival.web.runtime.downloads import download_game
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.history import importing
from carnival.web.screens.history.bin import Rows, bin_card, bin_rows, offer_undo, update_bin
from carnival.web.screens.tidying import tidy
from carnival.web.storage.open_save import open_save
from carnival.web.storage.saved_games import DAMAGED
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

PAGE = 20


class More(Action):
    kind: str


class Export(Action):
    name: str  # a game's id, or a damaged save's key


class Delete(Action):
    name: str


class Import(Action):
    pass


class Picked(Action):
    name: str
    data: bytes


class Listing(NamedTuple):
    rows: tuple[tuple[Summary, Text], ...]  # each with its day
    rest: int


class History(NamedTuple):
    route: routes.Games
    playing: Listing
    finished: Listing
    damaged: tuple[str, ...]
    newer: int
    binned: Rows
    last_import: importing.Progress | importing.Report | None

    def view(self) -> Page:
        title, words = msg("Your games"), msg("No games yet. Those you start will be kept here.")
        games: Child = (
            _list(msg("In progress"), "playing", self.playing),
            _list(msg("Finished"), "finished", self.finished),
        )
        if not (self.playing.rows or self.finished.rows):
            games = h.p["empty"](w.drawing("bigtop"), words)
        busy = isinstance(self.last_import, importing.Progress)
        ways = (
            w.button(msg("Import"), Import(), icon_name="upload", disabled=busy),
            w.button(msg("Export everything"), ExportAll(), icon_name="download", disabled=busy),
        )
        tools = w.button(msg("Statistics"), Open(routes.Statistics()), icon_name="chart")
        lists = self._notices(), games, bin_card(self.binned)
        body = self.last_import.view() if self.last_import else lists
        whole = w.page(title, body, tools=tools, buttons=ways, kind="narrow your-games")
        reporting = isinstance(self.last_import, importing.Report)
        return Page("games", whole, title, back=importing.CloseReport() if reporting else None)

    def _notices(self) -> Iterator[Child]:
        for key in self.damaged[:PAGE]:
            ways = (
                w.button(msg("Export"), Export(key), icon_name="download"),
                w.icon_button("trash", msg("Delete the damaged save"), Delete(key), "quiet"),
            )
            yield w.notice(msg("A damaged save was set aside."), "warning", ways)
        if self.newer:
            text = plural(
                "{count} game from a newer version, left untouched. Update to play.",
                "{count} games from a newer version, left untouched. Update to play.",
                self.newer,
            )
            yield w.notice(text)

    def update(self, action: Action, fx: Effects) -> "History | None":
        playing, finished = self.route.playing, self.route.finished
        match action:
            case More("playing"):
                playing += 2 * PAGE
            case More():
                finished += 2 * PAGE
            case Export(name):
                _export(fx, name)
            case Delete(name) if name.startswith(DAMAGED):
                offer_undo(fx, msg("Deleted."), fx.profile.bin.delete_damaged(name))
            case Delete(name):
                offer_undo(fx, msg("Game deleted."), fx.profile.bin.delete_game(name))
            case Import():
                fx.files.pick(LARGEST, Picked)
            case Picked(name, data):
                importing.begin_import(fx, name, data)
            case Entered():
                tidy(fx)
                return self
            case Refreshed():
                pass
            case _ if not (importing.update_import(action, fx) or update_bin(action, fx)):
                return None
        state = importing.state_of(fx.profile)
        if isinstance(state, importing.Progress):
            return self._replace(last_import=state)
        return open_history(routes.Games(playing, finished), fx)


def _export(fx: Effects, name: str) -> None:
    games = fx.profile.games
    if name.startswith(DAMAGED):
        data = (games.store.get(name) or "").encode(errors="replace")
        fx.files.download("carnival-damaged-save.txt", data, "text/plain")
    else:
        download_game(fx, open_save(games, name).game)


def _list(title: Text, kind: str, games: Listing) -> Child:
    label = plural("Show more ({count} left)", "Show more ({count} left)", games.rest)
    more = games.rest > 0 and w.button(label, More(kind))
    rows = h.ul["saves plain"](_row(*row) for row in games.rows)
    return bool(games.rows) and w.card(title, (rows, more))


def _row(game: Summary, day: Text) -> Html:
    names, front = {"game": game.title, "day": day}, front_ui(game.game)
    records, origin = front.records(), front.origin(game.notes)
    earned, verdict = records.title(game), records.verdict(game) if game.over else ""
    state = (earned.words if earned else verdict) if game.over else progress_of(game)
    watched = game.by_link and not game.people and msg("Watched")
    facts = day, state, origin and origin.tag, watched
    seats = (
        h.span(w.player(seat), game.over and not verdict and (" ", h.strong(game.totals[index])))
        for index, seat in enumerate(game.seats)
    )
    body = (
        h.span["save-title"](h.strong(game.title), " ", h.small["soft"](joined(facts, " · "))),
        h.span["save-seats"](seats),
    )
    return h.li["save"](
        w.control(body, Open(routes.Game(game.id)), "save-open"),
        w.icon_button("download", msg("Export {game}, {day}", **names), Export(game.id), "quiet"),
        w.icon_button("trash", msg("Delete {game}, {day}", **names), Delete(game.id), "quiet"),
    )


def open_history(route: routes.Games, fx: Effects) -> History:
    games, today = fx.profile.games, fx.env.today()

    def listing(shown: list[Summary], count: int) -> Listing:
        rows = tuple((game, dates.since(fx.env.day_of(game.updated), today)) for game in shown)
        return Listing(rows, count - len(rows))

    playing, finished = yours_first(games.playing()), games.finished(PAGE + route.finished)
    more = len(finished) == PAGE + route.finished
    return History(
        route,
        listing(playing[: PAGE + route.playing], len(playing)),
        listing(finished, games.finished_count() if more else 0),
        tuple(games.damaged()),
        len(games.newer()),
        bin_rows(fx),
        importing.state_of(fx.profile),
    )
