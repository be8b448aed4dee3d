"""The list of packs: copy, import, export, choose and delete."""

from carnival.core.errors import BadFile, CarnivalError
from carnival.games.grand.formats.pack_rules import LONGEST_NAME
from carnival.games.grand.formats.packfile import (
    BUILT_IN,
    LARGEST_FILE,
    changed_sections,
    pack_text,
    read_named_pack,
)
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.board import pieces
from carnival.games.grand.ui.packs import stored
from carnival.games.grand.ui.packs.sections import TITLES
from carnival.games.grand.ui.packs.stored import OwnPack
from carnival.web.html.widgets import button, escape, icon_button, notice, page, plural
from carnival.web.screen import Host, Screen
from carnival.web.screens.words import listed

EDITION = OwnPack("", "Built-in", BUILT_IN)


def plain_name(text: str) -> str:
    """Someone's text, made fit to be a pack's name."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:LONGEST_NAME]


def export(host: Host, own: OwnPack) -> None:
    stem = "-".join("".join(c if c.isalnum() else " " for c in own.name.lower()).split())
    host.download(f"{stem or 'pack'}.json", pack_text(own.pack, own.name).encode())


class Listing(Screen):
    name = "packs"
    title = "Components"
    route = "packs"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.complaint = ""

    def _named(self, key: str) -> OwnPack:
        own = stored.load(self.host, key) if key else EDITION
        if own is None:
            raise BadFile("That pack has been deleted in another tab.")
        return own

    def on_copy(self, key: str) -> None:
        own = self._named(key)
        self.host.open("packs", stored.add(self.host, own.name if key else "My box", own.pack).key)

    def on_use(self, key: str) -> None:
        stored.use(self.host, key)
        self.host.announce(f"New games will use {self._named(key).name}.")

    def on_export(self, key: str) -> None:
        export(self.host, self._named(key))

    def on_delete(self, key: str) -> None:
        own = self._named(key)
        stored.remove(self.host, key)
        self.host.toast(f"Deleted {own.name}.", "Undo", lambda: stored.save(self.host, own))

    def on_import(self, _: str) -> None:
        self.host.pick_file(LARGEST_FILE, self._imported)

    def _imported(self, file_name: str, data: bytes) -> None:
        try:
            name, pack = read_named_pack(data)
        except CarnivalError as error:
            # A toast would be gone before the file could be mended.
            self.complaint = f"{file_name} was not imported. {error}"
            self.host.announce(self.complaint)
            return
        self.complaint = ""
        name = name or plain_name(file_name.removesuffix(".json")) or stored.UNNAMED
        same = (own for own in stored.everything(self.host) if own[1:] == (name, pack))
        own = next(same, None) or stored.add(self.host, name, pack)
        stored.use(self.host, own.key)
        self.host.toast(f"Imported {own.name}. New games will use it.")

    def view(self) -> str:
        used = stored.in_use(self.host) or EDITION
        cards = [
            _card(own, own.key == used.key) for own in (EDITION, *stored.everything(self.host))
        ]
        return page(
            self.title,
            (notice(self.complaint, "warning") if self.complaint else "")
            + "<p>The rulebook does not show every tile of The Grand Carnival, so the built-in "
            "ones are our own. If you have the box, make a copy and match it. Games, bots and the "
            "score pad use the pack that you choose, and your links carry it to your friends.</p>"
            f'<ul class="columns plain">{"".join(cards)}</ul>',
            buttons=button("Import a file", "import", icon_name="upload")
            + button("Make my own", "copy", "primary", icon_name="plus"),
        )


def _card(own: OwnPack, used: bool) -> str:
    key, name = own.key, own.name
    if own.problems:
        state = '<span class="tag">Not playable yet</span>'
    elif used:
        state = '<span class="tag">In use</span>'
    else:
        state = button("Use", f"use {key}".strip(), "go", aria_label=f"Use {name}")
    tools = icon_button("download", f"Export {name}", f"export {key}".strip())
    if key:
        tools = (
            button("Edit", f"open packs {key}", icon_name="edit", aria_label=f"Edit {name}")
            + tools
            + icon_button("copy", f"Copy {name}", f"copy {key}")
            + icon_button("trash", f"Delete {name}", f"delete {key}", "danger")
        )
    return (
        f'<li class="card pack{" used" if used else ""}"><h2><bdi>{escape(name)}</bdi></h2>'
        f'<div class="piece-row">{_sample(own.pack)}</div><p>{_contents(own.pack)}</p>'
        f'<div class="row">{tools}<span class="grow"></span>{state}</div></li>'
    )


def _sample(pack: Pack) -> str:
    commonest = sorted(pack.foundations, key=lambda tile: -tile[1])[:2]
    shapes = [shape.squares for shape in pack.attractions if shape.squares.bit_count() > 3][-2:]
    return "".join([pieces.tile(sites) for sites, _ in commonest] + [*map(pieces.shape, shapes)])


def _contents(pack: Pack) -> str:
    counts = (
        plural(sum(copies for _, copies in pack.foundations), "foundation"),
        plural(sum(shape.copies for shape in pack.attractions), "attraction"),
        plural(len(pack.tricks), "trick"),
        plural(len(pack.finales), "finale"),
    )
    changed = [TITLES[section].lower() for section in changed_sections(pack)]
    return f"{listed(counts)}." + (f" Changed: {listed(changed)}." if changed else "")
