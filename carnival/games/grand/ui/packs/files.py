"""A pack's name, and its way out as a file."""

from carnival.games.grand.formats.pack_rules import LONGEST_NAME
from carnival.games.grand.formats.packfile import pack_text
from carnival.games.grand.ui.packs.stored import OwnPack
from carnival.web.runtime.screen import Effects


def plain_name(text: str) -> str:
    """Someone's text, made fit to be a pack's name."""
    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(words)[:LONGEST_NAME].strip()


def export(fx: Effects, own: OwnPack) -> None:
    stem = "-".join("".join(c if c.isalnum() else " " for c in own.name.lower()).split())
    fx.files.download(f"{stem or 'pack'}.json", pack_text(own.pack, own.name).encode())
