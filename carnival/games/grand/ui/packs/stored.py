"""Packs on this device. One that is half edited is kept too, though it cannot be played yet."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.core.errors import BadFile, CarnivalError
from carnival.games.grand.formats.packfile import BUILT_IN, changes_json, differences, pack_text
from carnival.games.grand.model.editions import Edition, edition_numbered
from carnival.games.grand.model.pack import Pack
from carnival.text import Text, msg
from carnival.web.runtime.screen import Effects
from carnival.web.storage.profile import Profile

ITEMS, CHOICE = "packs", "pack-choice"
_DELETED = "deleted-packs"  # how earlier releases marked them
UNNAMED = msg("My box")


class OwnPack(NamedTuple):
    key: str
    name: str
    pack: Pack

    @property
    def problems(self) -> Mapping[str, Text]:
        from carnival.games.grand.formats.pack_rules import problems

        return problems(self.pack)


def load(profile: Profile, key: str) -> OwnPack | None:
    document = profile.items(ITEMS).get(key)
    if document is None or profile.items(_DELETED).get(key):
        return None
    from carnival.games.grand.formats.pack_reader import draft_from_json

    try:
        name, pack = draft_from_json(document, BUILT_IN)
    except CarnivalError:
        return None  # It stays in storage, where an export still finds it.
    return OwnPack(key, name or str(UNNAMED), pack)


def required(profile: Profile, key: str) -> OwnPack:
    """An empty key gives the built-in pack."""
    own = load(profile, key) if key else OwnPack("", str(msg("Built-in")), BUILT_IN)
    if own is None:
        raise BadFile(msg("That pack has been deleted in another tab."))
    return own


def everything(profile: Profile) -> list[OwnPack]:
    items = profile.items(ITEMS).keys()
    found = [own for key in items if (own := load(profile, key))]
    return sorted(found, key=lambda own: (own.name.casefold(), own.key))


def save(profile: Profile, own: OwnPack) -> None:
    profile.items(ITEMS).put(own.key, changes_json(own.pack) | {"name": own.name})


def unsaved(profile: Profile, key: str, name: str, pack: Pack) -> OwnPack:
    """A new pack, under a number as well if the name is taken."""
    from carnival.games.grand.formats.pack_rules import LONGEST_NAME

    taken = [own.name for own in everything(profile)]
    numbered = [f"{name[: LONGEST_NAME - 4]} {n}" for n in range(2, len(taken) + 2)]
    free = next(choice for choice in (name, *numbered) if choice not in taken)
    return OwnPack(key, free, pack)


def add(profile: Profile, seed: int, name: str, pack: Pack) -> OwnPack:
    own = unsaved(profile, f"{seed:x}", name, pack)
    save(profile, own)
    return own


def bin_the_marked(profile: Profile) -> None:
    marks = profile.items(_DELETED)
    for key in marks.keys():  # noqa: SIM118
        document = profile.items(ITEMS).get(key)
        name = document.get("name") if isinstance(document, dict) else ""
        profile.bin.delete_item(ITEMS, key, str(name or UNNAMED))
        marks.remove(key)


def in_use(profile: Profile) -> OwnPack | None:
    """The pack marked for use, while it is there and playable."""
    own = load(profile, str(profile.items(CHOICE).get("key", "")))
    return own if own and not own.problems else None


def use(profile: Profile, key: str) -> None:
    """An empty key goes back to the built-in pack."""
    profile.items(CHOICE).put("key", key)


def chosen_pack(profile: Profile, edition: int) -> Pack:
    """What new games and the score pad start from."""
    own = in_use(profile)
    return own.pack if own else edition_numbered(edition).pack


def chosen_text(profile: Profile, edition: Edition) -> str:
    """That pack, as a set-up holds it."""
    return differences(chosen_pack(profile, edition.number), edition)


def plain_name(text: str) -> str:
    """Someone's text, made fit to be a pack's name."""
    from carnival.games.grand.formats.pack_rules import LONGEST_NAME

    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(words)[:LONGEST_NAME].strip()


def export(fx: Effects, own: OwnPack) -> None:
    stem = "-".join("".join(c if c.isalnum() else " " for c in own.name.lower()).split())
    fx.files.download(f"{stem or 'pack'}.json", pack_text(own.pack, own.name).encode())
