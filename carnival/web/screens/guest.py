"""Inside another app's browser, such as a messenger's, whose storage is its own."""

from binascii import crc32
from typing import NamedTuple

from carnival import registry
from carnival.formats import links
from carnival.text import msg
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, dialog, field
from carnival.web.runtime.screen import Effects
from carnival.web.storage.open_save import OpenSave
from carnival.web.values import Action, Edit

CARRY_ON = msg("Carry on in your browser")
_STAYS = msg("Games played here stay in this app.")


class CarryOn(Action):
    pass


class CopyGame(Action):
    pass


class GameLink(Edit):
    pass


class Moving(NamedTuple):
    url: str  # of the game as it stands, unless it has secrets

    def view(self) -> Html:
        if not self.url:
            way = msg("Export this game. Then open Carnival in your own browser, and import it.")
            return dialog(CARRY_ON, h.p(_STAYS, " ", way))
        way = msg("Copy this link, and paste it into your own browser to go on from this move.")
        link = field(msg("Link"), GameLink(), self.url, hide_label=True, readonly=True)
        copy = button(msg("Copy link"), CopyGame(), "go", icon_name="copy")
        return dialog(CARRY_ON, h.div["stack"](h.p(_STAYS, " ", way), link), copy)

    def update(self, action: Action, fx: Effects) -> "Moving | None":
        if isinstance(action, CopyGame):
            fx.files.copy(self.url, msg("Link copied."))
        return self if isinstance(action, CopyGame | GameLink) else None


def tell_once(fx: Effects) -> None:
    told = fx.profile.items("settings")
    if fx.env.in_another_app() and not told.get("told-of-app"):
        told.put("told-of-app", True)
        fx.messages.toast(_STAYS, CARRY_ON, CarryOn())


def offer_move(fx: Effects, save: OpenSave) -> None:
    tag = save.notes.link.tag if save.notes.link else crc32(save.id.encode()) % links.TAGS
    travels = registry.has(save.match.setup.game, "ui.by_link")
    fx.nav.show(Moving(fx.files.url(links.turn_link(save.match, tag)) if travels else ""))
