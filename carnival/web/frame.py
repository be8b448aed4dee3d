"""One paint of the whole page."""

from typing import NamedTuple

from carnival.web.markup import attributes


class Frame(NamedTuple):
    name: str
    body: str
    serial: int = 0  # differs from one screen to the next
    title: str = ""
    moves: int | None = None
    banner: str = ""
    dialog: str = ""
    toast: str = ""
    theme: str = ""
    awake: bool = False

    def markup(self) -> str:
        """The inside of `<div id="app">`."""
        covered = bool(self.dialog)
        main = attributes(data_screen=self.name, data_moves=self.moves, inert=covered)
        return (
            f'<div id="banner"{attributes(inert=covered)}>{self.banner}</div>'
            f'<main id="main"{main}>{self.body}</main>'
            f'<div id="dialog">{self.dialog}</div>'
            f'<div id="toast" class="toasts">{self.toast}</div>'
        )
