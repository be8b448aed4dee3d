"""Each city's poster: its picture from static/art, with the lettering set here."""

from functools import cache

from carnival.games.grand.cities import CITIES
from carnival.games.grand.ui.board.paths import CREAM
from carnival.web.html.widgets import escape


@cache
def poster(city: str, small: bool = False) -> str:
    """Decoration, 3 wide by 4 high. A `small` one has the name alone, in bigger letters."""
    name, state, tagline = map(str, CITIES[city].poster)
    size = min(56 if small else 44, 395 // len(name))
    lettering = _line(name, "name", 366 if small else 342, size, CREAM)
    if not small:
        lettering += _line(tagline, "tagline", 365, 16, "#fbdf8a")
        lettering += _line(state.upper(), "state", 383, 12, CREAM)
    return (
        '<svg class="poster" viewBox="0 0 300 400" aria-hidden="true">'
        f'<use href="#poster-{city}"/>{lettering}</svg>'
    )


def _line(text: str, kind: str, y: int, size: int, ink: str) -> str:
    return (
        f'<text class="poster-{kind}" x="150" y="{y}" font-size="{size}" fill="{ink}">'
        f"{escape(text)}</text>"
    )
