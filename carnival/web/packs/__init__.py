"""An owner's own component packs: keeping, choosing and editing them."""

from carnival.grand.pack import Pack
from carnival.grand.packfile import BUILT_IN
from carnival.web.packs import stored
from carnival.web.screen import Host, Screen


def chosen_pack(host: Host) -> Pack:
    """What new games and the score pad start from."""
    own = stored.in_use(host)
    return own.pack if own else BUILT_IN


def open_screen(host: Host, key: str) -> Screen:
    """The list of packs, or the editor for one."""
    from carnival.web.packs.editor import Editor
    from carnival.web.packs.listing import Listing

    own = stored.load(host, key)
    return Editor(host, own) if own else Listing(host)
