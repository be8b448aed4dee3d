"""An owner's own component packs: keeping, choosing and editing them."""

from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model.pack import Pack
from carnival.games.grand.ui.packs import stored
from carnival.web.screen import Host, Screen


def chosen_pack(host: Host) -> Pack:
    """What new games and the score pad start from."""
    own = stored.in_use(host)
    return own.pack if own else BUILT_IN


def open_screen(host: Host, key: str) -> Screen:
    """The list of packs, or the editor for one."""
    from carnival.games.grand.ui.packs.editor import Editor
    from carnival.games.grand.ui.packs.listing import Listing

    own = stored.load(host, key)
    return Editor(host, own) if own else Listing(host)
