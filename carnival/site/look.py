"""The site's style sheet, fonts, drawings and icons."""

import re
from pathlib import Path

from carnival.site.files import ASSETS, Site, add_asset
from carnival.site.project import MODULES, STATIC, cached, digest, run_tool, scratch

FACES = (
    "rye/400.css",
    "atkinson-hyperlegible/400.css",
    "atkinson-hyperlegible/700.css",
)
WHOLE_PICTURES = ("icon.svg", "preview.svg")
FONTS = MODULES / "@fontsource"


def style_sheet(site: Site) -> str:
    """Join every sheet into one, and add the fonts that it names."""
    sheets = sorted((STATIC / "css").glob("*.css"), key=lambda s: (s.name != "base.css", s.name))
    texts = [_font_faces(site, FONTS / face) for face in FACES]
    texts += [sheet.read_text("utf-8") for sheet in sheets]
    text = re.sub(r"(?s)/\*.*?\*/", "", "\n".join(texts))
    return add_asset(site, "style.css", _unindented(text).encode())


def sprite() -> str:
    """The inside of every drawing file, for `<use href="#id">`."""
    files = sorted((STATIC / "art").glob("*.svg"))
    return "\n".join(_inside(file) for file in files if file.name not in WHOLE_PICTURES)


def drawings() -> dict[str, str]:
    """Each drawing's markup by the ids in it, so that the page can set out some before others."""
    found: dict[str, str] = {}
    text, depth, start = re.sub(r"</?defs>", "", sprite()), 0, 0
    for tag in re.finditer(r"<(/?)[^>]*?(/?)>", text):
        if not depth:
            start = tag.start()
        depth += -1 if tag[1] else 0 if tag[2] else 1
        if not depth and (ids := re.findall(r'\sid="([^"]+)"', text[start : tag.end()])):
            found[" ".join(ids)] = text[start : tag.end()]
    return found


def picture(name: str) -> bytes:
    """A whole picture, made to stand alone by adding the drawings that it uses."""
    text = (STATIC / "art" / name).read_text("utf-8")
    own = set(re.findall(r'\bid="([^"]+)"', text))
    if set(re.findall(r'(?:href="|url\()#([^")]+)', text)) <= own:
        return text.encode()
    start, _, end = text.rpartition("</svg>")
    return f"{start}<defs>{sprite()}</defs></svg>{end}".encode()


def png(svg: bytes, width: int) -> bytes:
    def draw() -> bytes:
        with scratch() as name:
            source, target = Path(name, "in.svg"), Path(name, "out.png")
            source.write_bytes(svg)
            fonts = sorted(FONTS.glob("*/files/*-latin-[47]00-normal.woff2"))
            run_tool("raster.mjs", source, target, str(width), *fonts)
            return target.read_bytes()

    return cached(f"{digest(svg)}-{width}.png", draw)


def _font_faces(site: Site, sheet: Path) -> str:
    def source(match: re.Match[str]) -> str:
        font = sheet.parent / match[1]
        path = add_asset(site, font.name, font.read_bytes())
        return f"src: url({path.removeprefix(f'{ASSETS}/')}) format('woff2');"

    text = sheet.read_text("utf-8")
    if sheet.parent.name == "atkinson-hyperlegible":  # digits.css says why it has no zero
        text = text.replace("U+0000-00FF", "U+0000-002F,U+0031-00FF")
    return re.sub(r"src: url\((\S+\.woff2)\).*;", source, text)


def _inside(drawing: Path) -> str:
    text = re.sub(r"(?s)<!--.*?-->", "", drawing.read_text("utf-8"))
    start = text.index(">", text.index("<svg")) + 1
    return _unindented(text[start : text.rindex("</svg>")])


def _unindented(text: str) -> str:
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())
