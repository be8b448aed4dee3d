"""The pad's two screens: one's own table, and a sheet that came by link."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.formats.jsonfile import LARGEST
from carnival.games.grand.cities import city_named
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.formats.positions_link import open_position_link
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.model.position import Position
from carnival.games.grand.scoring import remarks
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.games.grand.ui.pad import actions as a
from carnival.games.grand.ui.pad import stored
from carnival.games.grand.ui.pad.brush import BLANK
from carnival.games.grand.ui.pad.copying import Copying, Tool, tools_by_key
from carnival.games.grand.ui.pad.edits import Edits
from carnival.games.grand.ui.pad.options import UNDO, options_view, with_option
from carnival.games.grand.ui.pad.scores import Scores, scores_of
from carnival.games.grand.ui.pad.stored import COPYING, OPTIONS, SHEET, STEPS, StoredPad
from carnival.games.grand.ui.pad.worksheet import LONGEST_NAME, Player, Worksheet
from carnival.games.grand.ui.sheet.score_sheet import sheet_for
from carnival.text import Text, joined, msg
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Child, Html
from carnival.web.html.widgets import button, icon_button, notice, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE = msg("Score pad")


class Copy(Action):
    pass


class Pad(NamedTuple):
    edits: Edits
    chosen: Pack  # the table's too, unless it came with its own
    step: str = OPTIONS
    copying: Copying = Copying()
    shown: Scores | None = None
    has_previous: bool = False
    trouble: Text = ""  # why a file or the stored table could not be opened
    arriving: str = ""  # a link whose table is to take the pad

    @property
    def route(self) -> routes.Pad:
        return routes.Pad(self.copying.chosen, self.arriving)

    @property
    def sheet(self) -> Worksheet:
        return self.edits.now

    @property
    def scores(self) -> Scores:
        shown = self.shown
        return shown if shown and shown.written == self.sheet else scores_of(self.sheet)

    @property
    def kept(self) -> StoredPad:
        return StoredPad(self.sheet, self.step, self.edits.seat)

    def update(self, action: Action, fx: Effects) -> "Pad | None":
        if isinstance(action, Refreshed):
            return self.loaded(fx)
        pad = self._updated(action, fx)
        if pad is not None and pad.kept != self.kept:
            sheet_for(pad.sheet.named)  # what cannot be scored is refused before it is kept
            pad._put(stored.IN_HAND, fx)
        return pad

    def _put(self, key: str, fx: Effects) -> None:
        fx.profile.shelf(stored.SHELF).put(key, stored.pad_json(self.kept, self.chosen))

    def loaded(self, fx: Effects) -> "Pad":
        """Another tab may have written on the pad, or another pack been chosen."""
        shelf, position = fx.profile.shelf(stored.SHELF), self.sheet.position
        saved, chosen = shelf.get(stored.IN_HAND), chosen_pack(fx.profile)
        pad = self._replace(chosen=chosen, has_previous=shelf.get(stored.PREVIOUS) is not None)
        if saved is None or saved == stored.pad_json(self.kept, self.chosen):
            pack = chosen if position.pack == self.chosen else position.pack
            return pad._changed(self.sheet._replace(position=position._replace(pack=pack)))
        try:
            sheet, step, seat = stored.read_pad(saved, chosen)
        except CarnivalError as error:
            if shelf.get(stored.UNREADABLE) != saved:
                shelf.put(stored.UNREADABLE, saved)
            text = msg("The saved table could not be opened, and has been set aside.")
            return pad._replace(trouble=joined((text, error.reason)))
        return pad._replace(edits=Edits(sheet, seat), step=step)

    def _changed(self, sheet: Worksheet, cause: str = "") -> "Pad":
        return self._with(self.edits.changed(sheet, cause))

    def _with(self, edits: Edits) -> "Pad":
        return self if edits is self.edits else self._replace(edits=edits)

    def _updated(self, action: Action, fx: Effects) -> "Pad | None":
        sheet, seat = self.sheet, self.edits.seat
        calm = self._replace(copying=Copying(self.copying.chosen, self.copying.focus))
        match action:
            case Entered() if self.arriving:
                received = Worksheet(open_position_link(self.arriving))
                pad = self._replace(arriving="")._opened(received, fx)._at(COPYING, fx)
                text = msg("This is now on your score pad.")
                fx.messages.toast(text, UNDO, a.Revert(sheet, pad.sheet))
                return pad
            case a.Step(step):
                return calm._at(step, fx)
            case a.Seat(other):
                return self._replace(edits=self.edits._replace(seat=other), copying=Copying())
            case a.NextPlayer():
                return self._updated(a.Seat(seat + 1), fx)
            case a.Undo():
                fx.messages.announce(msg("Undone."))
                return calm._with(self.edits.undone())
            case a.Redo():
                fx.messages.announce(msg("Redone."))
                return calm._with(self.edits.redone())
            case a.Put(ground):
                player = sheet.players[seat]._replace(ground=ground)
                return self._changed(sheet.with_player(seat, player))
            case a.Option():
                cause = str(action) if isinstance(action, a.Name) else ""
                return self._changed(with_option(sheet, action, self.chosen, fx), cause)
            case a.Clear():
                # The same people are likely to play again, so their names stay.
                cleared = sheet.with_players(Player(player.name) for player in sheet.players)
                pad = self._opened(cleared._replace(entry=""), fx)._at(OPTIONS, fx)
                fx.messages.toast(msg("The boards are clear."), UNDO, a.Revert(sheet, pad.sheet))
                return pad
            case a.Reopen():
                saved = fx.profile.shelf(stored.SHELF).get(stored.PREVIOUS)
                return self._opened(stored.read_pad(saved, self.chosen).sheet, fx)._at(SHEET, fx)
            case a.OpenFile():
                fx.files.pick(LARGEST, a.Picked)
                return self
            case a.Picked(name, data):
                return self._read(name, data, fx)
        if self.step == SHEET and (scores := self.scores.update(action, fx)):
            return self._replace(shown=scores)
        if self.step == COPYING and (copying := self.copying.update(action, sheet.named, seat, fx)):
            return self._replace(copying=copying)
        return None

    def _at(self, step: str, fx: Effects) -> "Pad":
        if step == SHEET:
            fx.audio.sound("fanfare")
            fx.messages.announce(remarks.outcome(self.scores.panel.sheet))
        edits = self.edits._replace(seat=0) if self.step == OPTIONS else self.edits
        return self._replace(step=step, edits=edits)

    def _opened(self, sheet: Worksheet, fx: Effects) -> "Pad":
        """With another table in this one's place. This one is kept, even over a reload."""
        sheet = sheet.with_players(p._replace(name=p.name[:LONGEST_NAME]) for p in sheet.players)
        sheet_for(sheet.named)
        if self.sheet.used and sheet.players != self.sheet.players:
            self._put(stored.PREVIOUS, fx)
        return self._changed(sheet._replace(entry=sheet.entry or f"{fx.env.new_seed():x}"))

    def _read(self, name: str, data: bytes, fx: Effects) -> "Pad":
        try:
            pad = self._opened(Worksheet(read_position(data, self.chosen)), fx)
        except CarnivalError as error:
            # Too long for a toast, and needed while the file is being put right.
            trouble = joined((name, error.reason), ": ")
            fx.messages.announce(trouble)
            return self._replace(trouble=trouble)
        return pad._replace(trouble="")._at(SHEET, fx)

    def view(self) -> Page:
        keys: dict[str, Action] = {} if self.step == SHEET else {"z": a.Undo(), "y": a.Redo()}
        if self.step == COPYING:
            tools = tools_by_key(self.sheet.position, self.edits.seat)
            keys |= {key: Tool(tool) for key, tool in tools.items()}
        back = None if self.step == OPTIONS else a.Step(STEPS[STEPS.index(self.step) - 1])
        return Page("pad", self._body(), TITLE, playing=True, keys=keys, back=back)

    def _body(self) -> Html:
        edits, new = self.edits, button(msg("New table"), a.Clear(), icon_name="plus")
        if self.step == SHEET:
            return self.scores.view((button(msg("Edit"), a.Step(COPYING), icon_name="edit"), new))
        history = (
            icon_button("undo", UNDO, a.Undo(), disabled=not edits.past, data_repeat=True),
            icon_button("redo", msg("Redo"), a.Redo(), disabled=not edits.future, data_repeat=True),
        )
        table, used = self.sheet.position, self.sheet.used
        if self.step == COPYING:
            title = msg("Score pad: {city}", city=city_named(table.city).name)
            desk = self.copying.view(self.sheet.named, edits.seat)
            return page(title, desk, tools=history, kind="pad-copying")
        onward = msg("Back to the boards") if used else msg("Copy the boards")
        buttons: Child = (
            button(msg("Open a file"), a.OpenFile(), icon_name="upload"),
            self.has_previous and button(msg("Last table"), a.Reopen(), icon_name="history"),
            used and new,
            button(onward, a.Step(COPYING), "primary"),
        )
        body = self.trouble and notice(self.trouble, "warning"), options_view(table, self.chosen)
        return page(TITLE, body, tools=history, buttons=buttons)


def open_pad(route: routes.Pad, fx: Effects) -> Pad:
    chosen = chosen_pack(fx.profile)
    blank = Worksheet(Position("base", (), ("",), (BLANK,), chosen), f"{fx.env.new_seed():x}")
    return Pad(Edits(blank), chosen, copying=Copying(route.tool), arriving=route.link).loaded(fx)


class Received(NamedTuple):
    """Looking at someone's link leaves one's own pad as it is."""

    route: routes.ReceivedSheet
    scores: Scores

    def update(self, action: Action, fx: Effects) -> "Received | None":
        if isinstance(action, Copy):
            fx.nav.replace(routes.Pad(link=self.route.link))
            return self
        scores = self.scores.update(action, fx)
        return None if scores is None else self._replace(scores=scores)

    def view(self) -> Page:
        copy = button(msg("Edit a copy"), Copy(), icon_name="edit")
        return Page("pad", self.scores.view(copy), msg("Score sheet"))


def open_received(route: routes.ReceivedSheet, fx: Effects) -> Received:
    return Received(route, scores_of(Worksheet(open_position_link(route.link))))
