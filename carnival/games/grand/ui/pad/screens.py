"""The pad's two screens: one's own table, and a sheet that came by link."""

from carnival.core.errors import CarnivalError
from carnival.formats.jsonfile import LARGEST
from carnival.games.grand.cities import city_named
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.formats.positions_link import open_position_link, position_link
from carnival.games.grand.scoring import remarks
from carnival.games.grand.ui.pad import changes
from carnival.games.grand.ui.pad.brush import BLANK
from carnival.games.grand.ui.pad.copying import Copying
from carnival.games.grand.ui.pad.draft import COPYING, OPTIONS, SHEET, STEPS, Draft
from carnival.games.grand.ui.pad.options import Options
from carnival.games.grand.ui.pad.scores import Scores
from carnival.web.html.widgets import button, icon_button, notice, page
from carnival.web.screen import Host, Panel, Screen


class Pad(Screen):
    name = route = "pad"
    title = "Score pad"
    awake = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.draft = Draft(host)
        self.options, self.copying = Options(self.draft), Copying(self.draft)
        self._scores: Scores | None = None

    @property
    def scores(self) -> Scores:
        table = changes.named(self.draft.table)
        if not self._scores or self._scores.table != table:
            self._scores = Scores(self.host, table)
        return self._scores

    def inner(self) -> Panel:
        if self.draft.step == SHEET:
            return self.scores
        return self.options if self.draft.step == OPTIONS else self.copying

    def enter(self) -> None:
        self.draft.follow_pack()

    def refresh(self) -> None:
        self.draft.load()

    def on_step(self, step: str) -> None:
        self.draft.go(step, 0 if self.draft.step == OPTIONS else self.draft.seat)
        if step == SHEET:
            self.host.sound("fanfare")
        self.host.replace(self)  # as a new page: from its top, with the focus on its title
        self.inner().enter()

    def on_next_player(self, _: str) -> None:
        self.copying.act("seat", str(self.draft.seat + 1))
        self.host.replace(self)

    def step_back(self) -> bool:
        if place := STEPS.index(self.draft.step):
            self.on_step(STEPS[place - 1])
        return bool(place)

    def on_undo(self, _: str) -> None:
        self.draft.undo()
        self.host.announce("Undone.")

    def on_redo(self, _: str) -> None:
        self.draft.redo()
        self.host.announce("Redone.")

    def key(self, key: str) -> bool:
        verb = {"z": "undo", "y": "redo"}.get(key.lower())
        return self.act(verb, "") if verb and self.draft.step != SHEET else super().key(key)

    def on_clear(self, _: str) -> None:
        """The same people are likely to play again, so only their boards go."""
        table = self.draft.table
        self.draft.open(table._replace(grounds=(BLANK,) * len(table.grounds)))
        self.on_step(OPTIONS)
        self.host.toast("The boards are clear.", "Undo", self.draft.undo)

    def on_reopen(self, _: str) -> None:
        self.draft.reopen()
        self.on_step(SHEET)

    def on_open_file(self, _: str) -> None:
        self.host.pick_file(LARGEST, self._open)

    def _open(self, name: str, data: bytes) -> None:
        try:
            self.draft.open(read_position(data, self.draft.chosen))
        except CarnivalError as error:
            # Too long for a toast, and needed while the file is being put right.
            self.draft.trouble = f"{name}: {error}"
            self.host.announce(self.draft.trouble)
            return
        self.draft.trouble = ""
        self.on_step(SHEET)

    def _history(self) -> str:
        undo = icon_button("undo", "Undo", "undo", disabled=not self.draft.past)
        return undo + icon_button("redo", "Redo", "redo", disabled=not self.draft.future)

    def view(self) -> str:
        draft = self.draft
        if draft.step == SHEET:
            tools = button("Edit", f"step {COPYING}", icon_name="edit")
            return _sheet_page(self.scores, tools + button("New table", "clear", icon_name="plus"))
        if draft.step == COPYING:
            title = f"Score pad: {city_named(draft.table.city).name}"
            return page(title, self.copying.view(), tools=self._history(), kind="pad-copying")
        body = (notice(draft.trouble, "warning") if draft.trouble else "") + self.options.view()
        return page(self.title, body, tools=self._history(), buttons=self._starts())

    def _starts(self) -> str:
        used = self.draft.used
        return (
            button("Open a file", "open-file", icon_name="upload")
            + button("Last table", "reopen", icon_name="history") * self.draft.has_previous
            + button("New table", "clear", icon_name="plus") * used
            + button("Back to the boards" if used else "Copy the boards", "step copying", "primary")
        )


class Received(Screen):
    """Looking at someone's link leaves one's own pad as it is."""

    name = "pad"
    title = "Score sheet"

    def __init__(self, host: Host, link: str) -> None:
        super().__init__(host)
        self.scores = Scores(host, open_position_link(link))
        self.route = f"pad {position_link(self.scores.table)}"

    def inner(self) -> Panel:
        return self.scores

    def on_copy(self, _: str) -> None:
        pad = Pad(self.host)
        pad.draft.open(self.scores.table)
        pad.draft.go(COPYING)
        self.host.replace(pad)
        self.host.toast("This is now on your score pad.", "Undo", pad.draft.undo)

    def view(self) -> str:
        return _sheet_page(self.scores, button("Edit a copy", "copy", icon_name="edit"))


def _sheet_page(scores: Scores, tools: str) -> str:
    title = str(remarks.heading(scores.sheet))
    return page(title, scores.view(), tools=tools, buttons=scores.buttons(), kind="pad-scores")
