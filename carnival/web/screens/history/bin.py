"""The bin as the player sees it, on whichever screen something is deleted."""

from collections.abc import Sequence

from carnival.core.errors import CarnivalError
from carnival.core.names import clean_name, shown_name
from carnival.text import Text, dates, joined, listed, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, card, icon_button
from carnival.web.runtime.screen import Effects
from carnival.web.screens.history.importing import item_kinds, kind_names
from carnival.web.storage.bin import DAMAGED_SAVE, GAME, Binned
from carnival.web.storage.summary import read_summary
from carnival.web.storage.transfer import bring_back
from carnival.web.values import Action

Rows = tuple[tuple[Binned, Text], ...]  # each with its day
_SHOWN = 100


class BringBack(Action):
    name: str


class Forget(Action):
    name: str


class ExportBinned(Action):
    name: str


def bin_rows(fx: Effects, kind: str = "") -> Rows:
    found = [each for each in fx.profile.bin.listed() if kind in ("", each.kind)][:_SHOWN]
    return tuple((each, dates.since(fx.env.day_of(each.time), fx.env.today())) for each in found)


def offer_undo(fx: Effects, text: Text, name: str) -> None:
    """After one of the bin's ways of deleting, which gave `name`."""
    if name:
        fx.messages.toast(text, msg("Undo"), BringBack(name))


def _words(gone: Binned) -> tuple[Text, Text]:
    if gone.kind == GAME:
        try:
            game = read_summary(*next(iter(gone.texts.items())))
            return game.title, listed(shown_name(seat.name) for seat in game.seats)
        except CarnivalError:
            pass
    if gone.kind in (GAME, DAMAGED_SAVE):
        return msg("A damaged save"), ""
    kind = kind_names([gone.kind])
    if gone.differing:
        return kind, msg("The version that is not in use")
    return (clean_name(gone.label), kind) if gone.label else (kind, "")


def _row(gone: Binned, day: Text) -> Html:
    (title, line), name = _words(gone), gone.name
    back = msg("Swap") if gone.differing else msg("Bring back")
    return h.li["save"](
        h.span["save-open"](h.strong(title), h.small["soft"](joined((day, line), " · "))),
        button(back, BringBack(name), icon_name="flip" if gone.differing else "undo"),
        icon_button("close", msg("Delete {name} for good", name=title), Forget(name), "quiet"),
        id=f"binned-{name}",
    )


def bin_card(rows: Sequence[tuple[Binned, Text]]) -> Child:
    lasts = h.p["soft small"](msg("These are kept until their room is needed."))
    items = h.ul["saves plain"](_row(*row) for row in rows)
    return bool(rows) and card(msg("Bin"), (items, lasts))


def update_bin(action: Action, fx: Effects) -> bool:
    """Whether the action was the bin's."""
    if not isinstance(action, BringBack | Forget | ExportBinned):
        return False
    profile = fx.profile
    if not (gone := profile.bin.get(action.name)):
        return True
    if isinstance(action, Forget):
        profile.bin.forget(gone.name)
        offer_undo(fx, msg("Deleted {name} for good.", name=_words(gone)[0]), gone.name)
    elif isinstance(action, ExportBinned):
        from carnival.web.runtime.downloads import download_game
        from carnival.web.storage.open_save import read_save

        download_game(fx, read_save(*gone.texts.values()))
    elif bring_back(profile.games, profile.bin, gone, item_kinds()):
        swapped = msg("Swapped. Swap again to go back.")
        back = msg("{name} is back.", name=_words(gone)[0])
        fx.messages.toast(swapped if gone.differing else back)
    elif gone.kind == GAME:
        full = msg("There is no room to bring it back. Export it now, or make room and undo.")
        fx.messages.toast(full, msg("Export"), ExportBinned(gone.name))
    else:
        fx.messages.toast(msg("Storage is full, so nothing was changed."))
    return True
