"""Packs on this device. One that is half edited is kept too, though it cannot be played yet."""

from typing import NamedTuple

from carnival.core.errors import CarnivalError
from carnival.games.grand.formats.packfile import BUILT_IN, changes_json
from carnival.games.grand.model.pack import Pack
from carnival.web.screen import Host

SHELF, CHOICE = "packs", "pack-choice"
UNNAMED = "My box"


class OwnPack(NamedTuple):
    key: str
    name: str
    pack: Pack

    @property
    def problems(self) -> dict[str, str]:
        from carnival.games.grand.formats.pack_rules import problems

        return problems(self.pack)


def load(host: Host, key: str) -> OwnPack | None:
    document = host.shelf(SHELF).get(key)
    if document is None:
        return None
    from carnival.games.grand.formats.pack_reader import draft_from_json

    try:
        name, pack = draft_from_json(document, BUILT_IN)
    except CarnivalError:
        return None  # It stays in storage, where an export still finds it.
    return OwnPack(key, name or UNNAMED, pack)


def everything(host: Host) -> list[OwnPack]:
    shelf = host.shelf(SHELF).keys()
    found = [own for key in shelf if (own := load(host, key))]
    return sorted(found, key=lambda own: (own.name.casefold(), own.key))


def save(host: Host, own: OwnPack) -> None:
    host.shelf(SHELF).put(own.key, changes_json(own.pack) | {"name": own.name})


def add(host: Host, name: str, pack: Pack) -> OwnPack:
    """Under a number as well, if the name is taken."""
    from carnival.games.grand.formats.pack_rules import LONGEST_NAME

    taken = [own.name for own in everything(host)]
    numbered = [f"{name[: LONGEST_NAME - 4]} {n}" for n in range(2, len(taken) + 2)]
    free = next(choice for choice in (name, *numbered) if choice not in taken)
    own = OwnPack(f"{host.new_seed():x}", free, pack)
    save(host, own)
    return own


def remove(host: Host, key: str) -> None:
    host.shelf(SHELF).remove(key)


def in_use(host: Host) -> OwnPack | None:
    """The pack marked for use, while it is there and playable."""
    own = load(host, str(host.shelf(CHOICE).get("key", "")))
    return own if own and not own.problems else None


def use(host: Host, key: str) -> None:
    """An empty key goes back to the built-in pack."""
    host.shelf(CHOICE).put("key", key)
