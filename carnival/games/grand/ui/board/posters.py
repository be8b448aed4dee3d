"""Each city's poster: its picture from static/art, with the lettering set here."""

from carnival.games.grand.cities import CITIES
from carnival.games.grand.ui.board.paths import CREAM
from carnival.text import per_language
from carnival.web.html import Html, h


@per_language(32)
def poster(city: str, small: bool = False) -> Html:
    """Decoration, 3 wide by 4 high. A `small` one has the name alone, in bigger letters."""
    name, state, tagline = map(str, CITIES[city].poster)
    size = min(56 if small else 44, 395 // len(name))
    lines = [_line(name, "name", 366 if small else 342, size, CREAM)]
    if not small:
        lines.append(_line(tagline, "tagline", 365, 16, "#fbdf8a"))
        lines.append(_line(state.upper(), "state", 383, 12, CREAM))
    picture = h.use(href=f"#poster-{city}")
    return h.svg["poster"](picture, lines, viewBox="0 0 300 400", aria_hidden=True)


def _line(text: str, kind: str, y: int, size: int, ink: str) -> Html:
    return h.text[f"poster-{kind}"](text, x=150, y=y, font_size=size, fill=ink)
