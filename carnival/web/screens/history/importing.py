"""An import as the player sees it: its progress, and what came of it."""

from collections.abc import Generator, Iterable, Iterator
from typing import Any, NamedTuple

from carnival.text import Text, joined, listed, msg, plural
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, card, notice
from carnival.web.play.game_ui import fronts
from carnival.web.runtime.screen import Effects
from carnival.web.storage import stored_leagues as leagues
from carnival.web.storage.items import ItemKind
from carnival.web.storage.players import PEOPLE, distinct, merge_rosters
from carnival.web.storage.profile import Profile
from carnival.web.storage.store import UNFINISHED_IMPORT
from carnival.web.storage.transfer import Import
from carnival.web.values import Action

PROBLEMS_SHOWN = 10
_NOT_ALL = msg("Not everything was imported")
PAINT_EVERY = 0.2  # seconds


class Progressed(Action):
    pass


class Imported(Action):
    pass


class StopImport(Action):
    pass


class CloseReport(Action):
    pass


class Progress(NamedTuple):
    read: int
    total: int

    def view(self) -> Html:
        title = msg("Importing")
        words = msg("Checking game {number} of {total}.", number=self.read, total=self.total)
        body = (
            h.progress["import-bar"](max=self.total, value=self.read, aria_label=title),
            h.p(words if self.total else msg("Reading the file…")),
            h.div["row"](button(msg("Stop"), StopImport())),
        )
        return card(title, body)


class Report(NamedTuple):
    title: Text
    lines: tuple[Text, ...]
    warnings: tuple[Text, ...]

    def view(self) -> Html:
        done = h.div["row"](button(msg("Done"), CloseReport(), "go", data_autofocus=True))
        warnings = (notice(text, "warning") for text in self.warnings)
        return card(self.title, (map(h.p, self.lines), warnings, done))


def _merged_setting(key: str, ours: Any, theirs: Any) -> dict[str, Any] | None:
    if key == "players" and isinstance(ours, list) and isinstance(theirs, list):
        return {key: distinct(*ours, *theirs)}
    return {key: theirs} if ours == "" else None


def item_kinds() -> dict[str, ItemKind]:
    kinds = {"settings": ItemKind(msg("Settings"), _merged_setting)}
    kinds[PEOPLE] = ItemKind(msg("Players"), merge_rosters)
    kinds[leagues.ITEMS] = ItemKind(msg("Leagues"), leagues.merge_items)
    for game in fronts():
        kinds |= game.records().item_kinds
    return kinds


def kind_names(names: Iterable[str]) -> Text:
    kinds, other = item_kinds(), ItemKind(msg("Other data"))
    return listed(dict.fromkeys(kinds.get(name, other).label for name in sorted(names)))


def begin_import(fx: Effects, name: str, data: bytes) -> None:
    """It goes on if the player leaves the screen."""
    running = fx.profile.last_import = Import(fx.profile.games, fx.profile.bin, item_kinds(), name)

    def work() -> Generator[Action | None, None, None]:
        shown = fx.env.clock()
        for _ in running.work(data):
            if due := fx.env.clock() > shown + PAINT_EVERY:
                shown = fx.env.clock()
            yield Progressed() if due else None

    fx.tasks.run(work(), lambda _: Imported(), lasting=True)


def state_of(profile: Profile) -> Progress | Report | None:
    if (running := profile.last_import) is None:
        cut = profile.unfinished_import()
        return Report(_NOT_ALL, (), (cut,)) if cut else None
    if not running.over:
        return Progress(running.read, running.total)
    if running.refusal:
        refusal = joined((running.name, running.refusal), ": ")
        return Report(msg("Nothing was imported"), (), (refusal,))
    warnings = tuple(_warnings(running))
    title = _NOT_ALL if warnings else msg("Import finished")
    return Report(title, tuple(_arrivals(running)), warnings)


def _arrivals(done: Import) -> Iterator[Text]:
    yield plural("{count} game added.", "{count} games added.", done.added)
    if done.advanced:
        yield plural(
            "{count} game brought up to date.", "{count} games brought up to date.", done.advanced
        )
    if done.known:
        yield plural("{count} game already here.", "{count} games already here.", done.known)
    if done.items_added:
        yield msg("Also added: {things}.", things=kind_names(done.items_added))
    if done.items_differing:
        yield msg(
            "Different on this device: {things}. The file’s version is in the bin, to swap in.",
            things=kind_names(done.items_differing),
        )
    if done.aside:
        yield plural(
            "{count} unreadable save set aside.", "{count} unreadable saves set aside.", done.aside
        )


def _warnings(done: Import) -> Iterator[Text]:
    left = done.total - done.settled
    if done.full or done.items_left:
        yield msg("Storage is full. Keep the file, and import it again when there is room.")
    elif done.stopped:
        yield msg("You stopped the import. Import the same file again to go on.")
    if left:
        yield plural(
            "{count} game was not imported: number {first}, the last in the file.",
            "{count} games were not imported: from number {first} to the end of the file.",
            left,
            first=done.settled + 1,
        )
    if done.items_left:
        yield msg("Not imported: {things}.", things=kind_names(done.items_left))
    if done.unstored:
        yield msg("This browser blocks storage. What came in lasts only until you close the page.")
    yield from done.problems[:PROBLEMS_SHOWN]
    if (more := len(done.problems) - PROBLEMS_SHOWN) > 0:
        yield plural("{count} more could not be read.", "{count} more could not be read.", more)


def update_import(action: Action, fx: Effects) -> bool:
    """Whether the action was an import's."""
    profile = fx.profile
    match action:
        case StopImport() if profile.last_import:
            profile.last_import.stopped = True
        case Imported() if isinstance(report := state_of(profile), Report):
            fx.messages.toast(report.title if report.warnings else report.lines[0])
        case CloseReport():
            profile.last_import = None
            profile.store.remove(UNFINISHED_IMPORT)
        case _:
            return isinstance(action, Progressed | StopImport | Imported)
    return True
