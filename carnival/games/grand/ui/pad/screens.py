"""The pad's two screens: one's own table, and a sheet that came by link."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.core.names import is_stock, shown_name
from carnival.core.setup import Seat, Setup
from carnival.formats.jsonfile import LARGEST
from carnival.games.grand.cities import city_named
from carnival.games.grand.formats.positions import read_position
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.scoring import remarks
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.packs.stored import chosen_pack
from carnival.games.grand.ui.pad import actions as a
from carnival.games.grand.ui.pad import stored
from carnival.games.grand.ui.pad.copying import Copying, Tool, tools_by_key
from carnival.games.grand.ui.pad.keypad import Keypad
from carnival.games.grand.ui.pad.options import UNDO, clean_sheet, options_view, with_option
from carnival.games.grand.ui.pad.scores import KeepBoth, Scores
from carnival.games.grand.ui.pad.sheet_link import entry_for, open_sheet_link
from carnival.games.grand.ui.pad.stored import COPYING, COUNTING, ITEMS, OPTIONS, SHAPE, SHEET
from carnival.games.grand.ui.pad.tally import scored, tally_of
from carnival.games.grand.ui.pad.worksheet import LONGEST_NAME, Edits, Player, Worksheet
from carnival.games.grand.ui.pickers import Choice
from carnival.text import Text, joined, msg
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, icon_button, notice, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE, CLEAN, REDO = msg("Score pad"), msg("Here is a clean sheet."), msg("Redo")


class Copy(Action):
    pass


class Leave(Action):
    """Escape too leaves the pad, though the display is kept on as in a game."""


class Pad(NamedTuple):
    edits: Edits
    chosen: Pack  # the table's too, unless it came with its own
    step: str = OPTIONS
    copying: Copying = Copying()
    keypad: Keypad = Keypad()
    sent_by: str = ""  # the line for which the boards are being copied
    looking: tuple[int | None, str] = (None, "")  # the finished sheet's seat and line
    known: tuple[str, ...] = ()  # the names that this device remembers
    has_previous: bool = False
    trouble: Text = ""  # why a file or the stored table could not be opened
    arriving: str = ""  # a link whose table is to take the pad
    wanted: Setup | None = None  # the game that a clean sheet is to be taken for

    @property
    def route(self) -> routes.Pad:
        work = self.copying.chosen, self.keypad, self.sent_by, self.looking
        return routes.Pad(self.arriving, self.wanted, work)

    @property
    def sheet(self) -> Worksheet:
        return self.edits.now

    @property
    def scores(self) -> Scores:
        seat, line = self.looking
        return Scores(self.sheet, seat if seat in range(len(self.sheet.players)) else None, line)

    @property
    def kept(self) -> stored.StoredPad:
        return stored.StoredPad(self.sheet, self.step, self.edits.seat)

    def update(self, action: Action, fx: Effects) -> "Pad | None":
        if isinstance(action, Refreshed):
            return self.loaded(fx)
        pad = self._updated(action, fx)
        if pad is not None and pad.kept != self.kept:
            tally_of(pad.sheet)  # what cannot be scored is refused before it is kept
            pad._put(stored.IN_HAND, fx)
        return pad

    def _put(self, key: str, fx: Effects) -> None:
        fx.profile.items(ITEMS, SHAPE).put(key, stored.pad_json(self.kept, self.chosen))

    def loaded(self, fx: Effects) -> "Pad":
        """Another tab may have written on the pad, or another pack been chosen."""
        items, position = fx.profile.items(ITEMS, SHAPE), self.sheet.position
        saved, chosen = items.get(stored.IN_HAND), chosen_pack(fx.profile, NEWEST.number)
        pad = self._replace(chosen=chosen, has_previous=items.get(stored.PREVIOUS) is not None)
        pad = pad._replace(known=tuple(fx.profile.players.names))
        if saved is None or saved == stored.pad_json(self.kept, self.chosen):
            pack = chosen if position.pack == self.chosen else position.pack
            return pad._changed(self.sheet._replace(position=position._replace(pack=pack)))
        try:
            sheet, step, seat = stored.read_pad(saved, chosen)
        except CarnivalError as error:
            if items.get(stored.UNREADABLE) != saved:
                items.put(stored.UNREADABLE, saved)
            text = msg("The saved table could not be opened, and has been set aside.")
            if fx.profile.store.fault:
                text = msg("The saved table could not be opened.")
            return pad._replace(trouble=joined((text, error.reason)))
        sheet = sheet._replace(entry=sheet.entry or self.sheet.entry)
        return pad._replace(edits=Edits(sheet, seat), step=step)

    def _changed(self, sheet: Worksheet, cause: str = "") -> "Pad":
        return self._replace(edits=self.edits.changed(sheet, cause))

    def _updated(self, action: Action, fx: Effects) -> "Pad | None":
        sheet, seat = self.sheet, self.edits.seat
        calm = self._replace(copying=Copying(self.copying.chosen, self.copying.focus))
        match action:
            case Entered() if self.arriving:
                pad = self._replace(arriving="")._opened(open_sheet_link(self.arriving), fx)
                pad = pad._at(pad._editing, fx)
                text = msg("This is now on your score pad.")
                fx.messages.toast(text, UNDO, a.Revert(sheet, pad.sheet))
                return pad
            case Entered() if self.wanted:
                clean = clean_sheet(self.wanted, self.chosen)
                pad = self._replace(wanted=None)._opened(clean, fx)._at(OPTIONS, fx)
                if sheet.used:
                    fx.messages.toast(CLEAN, UNDO, a.Revert(sheet, pad.sheet))
                return pad
            case Leave():
                fx.nav.back()
                return self
            case a.Step(step):
                return calm._at(step, fx)
            case a.Seat(other):
                return self._replace(edits=self.edits._replace(seat=other), copying=Copying())
            case a.NextPlayer():
                return self._updated(a.Seat(seat + 1), fx)
            case a.Undo():
                fx.messages.announce(msg("Undone."))
                return calm._replace(edits=self.edits.undone())._pointing(sheet)
            case a.Redo():
                fx.messages.announce(msg("Redone."))
                return calm._replace(edits=self.edits.redone())._pointing(sheet)
            case a.Put(ground):
                player = sheet.players[seat].with_board(ground, self.sent_by)
                return self._changed(sheet.with_player(seat, player))
            case a.Write(written):
                return self._changed(written)
            case a.CopyBoard(other, line):
                wanted = sheet.with_player(other, sheet.players[other].copied_for(line))
                edits = self.edits._replace(seat=other).changed(wanted)
                return self._replace(step=COPYING, edits=edits, copying=Copying(), sent_by=line)
            case Choice():
                cause = str(action) if isinstance(action, a.Name) else ""
                return self._changed(with_option(sheet, action, self.chosen, fx), cause)
            case a.Clear():
                # The same people are likely to play again, so their names stay.
                cleared = sheet.with_players(Player(player.name) for player in sheet.players)
                table = cleared.position._replace(edition=NEWEST)
                pad = self._opened(Worksheet(table), fx)._at(OPTIONS, fx)
                fx.messages.toast(CLEAN, UNDO, a.Revert(sheet, pad.sheet))
                return pad
            case a.Reopen():
                saved = fx.profile.items(ITEMS, SHAPE).get(stored.PREVIOUS)
                return self._opened(stored.read_pad(saved, self.chosen).sheet, fx)._at(SHEET, fx)
            case a.OpenFile():
                fx.files.pick(LARGEST, a.Picked)
                return self
            case a.Picked(name, data):
                return self._read(name, data, fx)
        showing = self.step == SHEET or isinstance(action, KeepBoth)
        if showing and (scores := self.scores.update(action, fx)):
            return self._replace(looking=(scores.seat, scores.line))
        if self.step == COUNTING and (keys := self.keypad.settled(sheet).update(action, sheet, fx)):
            return self._replace(keypad=keys)
        if self.step == COPYING and (copying := self.copying.update(action, sheet.named, seat, fx)):
            return self._replace(copying=copying)
        return None

    @property
    def _editing(self) -> str:
        return COUNTING if self.sheet.by_hand or not self.sheet.used else COPYING

    def _pointing(self, before: Worksheet) -> "Pad":
        """With the keypad on the box that has just changed, if one has."""
        for seat, (old, new) in enumerate(zip(before.players, self.sheet.players, strict=False)):
            for figure in sorted({*old.figures} ^ {*new.figures}):
                return self._replace(keypad=self.keypad.at(self.sheet, figure.line, seat))
        return self

    def _at(self, step: str, fx: Effects) -> "Pad":
        edits = self.edits._replace(seat=0) if self.step == OPTIONS else self.edits
        if step == SHEET:
            edits = edits._replace(now=_identified(self.sheet, fx))
            fx.audio.sound("fanfare")
            fx.messages.announce(remarks.outcome(scored(self.sheet)))
            fx.profile.players.remember(*self.sheet.position.names)
        return self._replace(
            step=step, edits=edits, keypad=Keypad(), sent_by="", looking=(None, "")
        )

    def _opened(self, sheet: Worksheet, fx: Effects) -> "Pad":
        """With another table in this one's place. This one is kept, even over a reload."""
        sheet = sheet.with_players(p._replace(name=p.name[:LONGEST_NAME]) for p in sheet.players)
        tally_of(sheet)
        if self.sheet.used and sheet.players != self.sheet.players:
            self._put(stored.PREVIOUS, fx)
        return self._changed(sheet._replace(entry=sheet.entry or fx.profile.games.new_id()))

    def _read(self, name: str, data: bytes, fx: Effects) -> "Pad":
        try:
            pad = self._opened(Worksheet(read_position(data, self.chosen), entry_for(data)), fx)
        except CarnivalError as error:
            # Too long for a toast, and needed while the file is being put right.
            trouble = joined((name, error.reason), ": ")
            fx.messages.announce(trouble)
            return self._replace(trouble=trouble)
        return pad._replace(trouble="")._at(SHEET, fx)

    def view(self) -> Page:
        keys: dict[str, Action] = {} if self.step == SHEET else {"z": a.Undo(), "y": a.Redo()}
        if self.step == COUNTING:
            keys |= self.keypad.settled(self.sheet).keys(self.sheet)
        if self.step == COPYING:
            tools = tools_by_key(self.sheet.position, self.edits.seat)
            keys |= {key: Tool(tool) for key, tool in tools.items()}
        step = f"{self.step} {self.edits.seat}" if self.step == COPYING else self.step
        return Page("pad", self._body(), TITLE, playing=True, keys=keys, back=Leave(), step=step)

    def _body(self) -> Html:
        edits, sheet = self.edits, self.sheet
        new = button(msg("New table"), a.Clear(), icon_name="plus")
        if self.step == SHEET:
            edit = button(msg("Edit"), a.Step(self._editing), icon_name="edit")
            return self.scores.view((edit, new))
        undo = icon_button("undo", UNDO, a.Undo(), disabled=not edits.past, data_repeat=True)
        redo = icon_button("redo", REDO, a.Redo(), disabled=not edits.future, data_repeat=True)
        set_up = icon_button("settings", msg("City and players"), a.Step(OPTIONS))
        if self.step == COUNTING:
            city = city_named(sheet.position.city).name
            desk = self.keypad.settled(sheet).view(sheet)
            return page(city, desk, tools=(set_up, undo, redo), kind="pad-counting")
        if self.step == COPYING:
            desk = self.copying.view(scored(sheet), edits.seat, bool(self.sent_by or sheet.by_hand))
            name = shown_name(sheet.named.names[edits.seat])
            title = msg("{name}'s Fairground", name=name)
            return page(title, desk, tools=(set_up, undo, redo), kind="pad-copying")
        others = h.div["row"](
            sheet.used and new,
            self.has_previous and button(msg("Last table"), a.Reopen(), icon_name="history"),
            button(msg("Open a file"), a.OpenFile(), icon_name="upload"),
        )
        buttons = (
            button(msg("Copy the boards"), a.Step(COPYING), icon_name="tiles"),
            button(msg("Fill in the sheet"), a.Step(COUNTING), "primary", icon_name="pad"),
        )
        trouble = self.trouble and h.div(notice(self.trouble, "warning"), data_reveal=True)
        body = options_view(sheet.position, self.chosen, self.known), trouble, others
        return page(TITLE, body, tools=(undo, redo), buttons=buttons, kind="pad-options")


def _identified(sheet: Worksheet, fx: Effects) -> Worksheet:
    """Each name is whoever has it on this device, and someone alone with none is its owner."""

    def identified(player: Player, name: str) -> Player:
        if player.person or (is_stock(name) and len(sheet.players) > 1):
            return player
        return player._replace(person=fx.profile.players.seated(Seat(name, "")).person)

    return sheet.with_players(map(identified, sheet.players, sheet.named.names))


def open_pad(route: routes.Pad, fx: Effects) -> Pad:
    chosen = chosen_pack(fx.profile, NEWEST.number)
    blank = clean_sheet(Setup("grand", 0, (Seat(fx.profile.players.me, ""),)), chosen)
    edits = Edits(blank._replace(entry=fx.profile.games.new_id()))
    pad = Pad(edits, chosen, arriving=route.link, wanted=route.game)
    if route.work:
        tool, keypad, sent_by, looking = route.work
        pad = pad._replace(copying=Copying(tool), keypad=keypad, sent_by=sent_by, looking=looking)
    return pad.loaded(fx)


class Received(NamedTuple):
    """Looking at someone's link leaves one's own pad as it is."""

    link: str
    scores: Scores

    @property
    def route(self) -> routes.ReceivedSheet:
        return routes.ReceivedSheet(self.link, self.scores.seat, self.scores.line)

    def update(self, action: Action, fx: Effects) -> "Received | None":
        if isinstance(action, Copy):
            fx.nav.replace(routes.Pad(self.link))
            return self
        scores = self.scores.update(action, fx)
        return None if scores is None else self._replace(scores=scores)

    def view(self) -> Page:
        copy = button(msg("Edit a copy"), Copy(), icon_name="edit")
        return Page("pad", self.scores.view(copy), msg("Score sheet"))


def open_received(route: routes.ReceivedSheet, fx: Effects) -> Received:
    written = open_sheet_link(route.link)
    scored(written)
    return Received(route.link, Scores(written, route.seat, route.line))
