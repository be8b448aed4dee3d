"""A finished Fairground as a picture to keep."""

from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.ui.board.fairground import scene
from carnival.games.grand.ui.board.paths import INK
from carnival.web.markup import escape
from carnival.web.screen import Host

WIDTH, HEIGHT = 1440, 2040


def picture(ground: Fairground, name: str, city: str, caption: str) -> str:
    """`caption` is one line, such as "87 points"."""
    billing = CITIES[city].poster
    where = str(billing.tagline) if city == "base" else f"{billing.name}, {billing.state}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="keepsake" viewBox="0 0 960 1360" '
        f'width="{WIDTH}" height="{HEIGHT}"><rect width="960" height="1360" fill="#f6ecd6"/>'
        '<rect x="18" y="18" width="924" height="1324" rx="14" fill="none" stroke="#b8302c" '
        'stroke-width="10"/><rect x="32" y="32" width="896" height="1296" rx="6" fill="none" '
        f'stroke="{INK}" stroke-width="2"/>'
        f"{_line(f'{name} presents', 82, 30, INK)}"
        f"{_line('The Grand Carnival', 150, 68, '#b8302c', 'sign')}"
        f'<g transform="translate(80 298)">{scene(ground, key="keepsake")}</g>'
        f"{_line(where, 1256, 46, '#1d6b6b', 'sign')}{_line(caption, 1302, 28, INK)}</svg>"
    )


def _line(text: str, y: int, size: int, ink: str, kind: str = "") -> str:
    """Smaller when long, so that it stays within the border."""
    size = min(size, 1400 // max(len(text), 1))
    return (
        f'<text class="{kind}" x="480" y="{y}" fill="{ink}" '
        f'style="font-size:{size}px;letter-spacing:0">{escape(text)}</text>'
    )


def save_picture(host: Host, ground: Fairground, name: str, city: str, caption: str) -> None:
    svg = picture(ground, name, city, caption)
    host.download_picture(f"carnival-{city}.png", svg, WIDTH, HEIGHT)
