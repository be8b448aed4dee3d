"""The list of packs: copy, import, export, choose and delete."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.games.grand.formats.packfile import (
    LARGEST_FILE,
    changed_sections,
    read_named_pack,
)
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.packs.actions import Export, Use
from carnival.games.grand.ui.packs.sections import TITLES, foundation_count
from carnival.games.grand.ui.packs.stored import OwnPack, export, plain_name
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, icon_button, notice, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.history.bin import Rows, bin_card, bin_rows, offer_undo, update_bin
from carnival.web.values import Action

TITLE = msg("Components")
ABOUT = msg(
    "Have the box? Match these pieces to yours. The rulebook does not show every tile, so the "
    "built-in ones are our own. Games, bots and the score pad use the pack that you choose, and "
    "your links carry it to your friends."
)


class Copy(Action):
    key: str = ""  # empty for the built-in pack


class Delete(Action):
    key: str


class Import(Action):
    pass


class Picked(Action):
    file_name: str
    data: bytes


class Listing(NamedTuple):
    route: routes.Packs
    packs: tuple[OwnPack, ...]  # the built-in one first
    binned: Rows
    used: str
    complaint: Text = ""

    def update(self, action: Action, fx: Effects) -> "Listing | None":
        profile = fx.profile
        match action:
            case Refreshed():
                return open_packs(self.route, fx)._replace(complaint=self.complaint)
            case Copy(""):
                fx.nav.open(routes.PackEditor(f"{fx.env.new_seed():x}", new=True))
            case Copy(key):
                copy = stored.add(profile, fx.env.new_seed(), *stored.required(profile, key)[1:])
                fx.nav.open(routes.PackEditor(copy.key))
            case Use(key):
                name = stored.required(profile, key).name
                fx.messages.announce(msg("New games will use {name}.", name=name))
                stored.use(profile, key)
            case Export(key):
                export(fx, stored.required(profile, key))
            case Delete(key):
                name = stored.required(profile, key).name
                gone = profile.bin.delete_item(stored.ITEMS, key, name)
                offer_undo(fx, msg("Deleted {name}.", name=name), gone)
            case Import():
                fx.files.pick(LARGEST_FILE, Picked)
            case Picked(file_name, data):
                return self._replace(complaint=_imported(fx, file_name, data))
            case _ if not update_bin(action, fx):
                return None
        return self

    def view(self) -> Page:
        cards = (_card(own, own.key == self.used) for own in self.packs)
        body = (
            self.complaint and notice(self.complaint, "warning"),
            h.p(ABOUT),
            h.ul["columns plain"](cards),
            bin_card(self.binned),
        )
        buttons = (
            button(msg("Import a file"), Import(), icon_name="upload"),
            button(msg("Make my own"), Copy(), "primary", icon_name="plus"),
        )
        return Page("packs", page(TITLE, body, buttons=buttons), TITLE)


def open_packs(route: routes.Packs, fx: Effects) -> Listing:
    stored.bin_the_marked(fx.profile)
    packs = stored.required(fx.profile, ""), *stored.everything(fx.profile)
    used = stored.in_use(fx.profile)
    return Listing(route, packs, bin_rows(fx, stored.ITEMS), used.key if used else "")


def _imported(fx: Effects, file_name: str, data: bytes) -> Text:
    """What is wrong with the file, if anything. A toast would be gone before it was mended."""
    try:
        name, pack = read_named_pack(data)
    except CarnivalError as error:
        complaint = msg("{file} was not imported. {reason}", file=file_name, reason=error.reason)
        fx.messages.announce(complaint)
        return complaint
    name = name or plain_name(file_name.removesuffix(".json")) or str(stored.UNNAMED)
    same = (own for own in stored.everything(fx.profile) if own[1:] == (name, pack))
    own = next(same, None) or stored.add(fx.profile, fx.env.new_seed(), name, pack)
    stored.use(fx.profile, own.key)
    if fx.profile.store.fault:
        return msg("This device could not save {name}, so keep its file.", name=own.name)
    fx.messages.toast(msg("Imported {name}. New games will use it.", name=own.name))
    return ""


def _card(own: OwnPack, used: bool) -> Html:
    key, name = own.key, own.name
    if own.problems:
        state = h.span["tag"](msg("Not playable yet"))
    elif used:
        state = h.span["tag"](msg("In use"))
    else:
        state = button(msg("Use"), Use(key), "go", aria_label=msg("Use {name}", name=name))
    tools: Child = icon_button("download", msg("Export {name}", name=name), Export(key))
    if key:
        edit, label = Open(routes.PackEditor(key)), msg("Edit {name}", name=name)
        tools = (
            button(msg("Edit"), edit, icon_name="edit", aria_label=label),
            tools,
            icon_button("copy", msg("Copy {name}", name=name), Copy(key)),
            icon_button("trash", msg("Delete {name}", name=name), Delete(key), "danger"),
        )
    return h.li["card pack", used and "used"](
        h.h2(h.bdi(name)),
        h.div["piece-row"](_sample(own.pack)),
        h.p(_contents(own.pack)),
        h.div["row"](tools, h.span["grow"](), state),
    )


def _sample(pack: Pack) -> Child:
    commonest = sorted(pack.foundations, key=lambda tile: -tile[1])[:2]
    shapes = [shape.squares for shape in pack.attractions if shape.squares.bit_count() > 3][-2:]
    return [pieces.tile(sites) for sites, _ in commonest], map(pieces.shape, shapes)


def _contents(pack: Pack) -> Text:
    attractions = sum(shape.copies for shape in pack.attractions)
    counts = (
        foundation_count(pack),
        plural("{count} attraction", "{count} attractions", attractions),
        plural("{count} trick", "{count} tricks", len(pack.tricks)),
        plural("{count} finale", "{count} finales", len(pack.finales)),
    )
    changed = listed(TITLES[section] for section in changed_sections(pack))
    news = changed and msg("Changed: {sections}.", sections=changed)
    return joined((msg("{contents}.", contents=listed(counts)), news))
