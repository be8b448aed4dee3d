"""The site's style sheet, fonts, drawings and icons."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from carnival.site import project
from carnival.site.files import ASSETS, Site, add_asset
from carnival.site.project import MODULES, STATIC, BuildFailed, Source

WHOLE_PICTURES = ("icon.svg", "preview.svg")
FONTS = MODULES / "@fontsource"
SVG = "http://www.w3.org/2000/svg"


def style_sheet(site: Site) -> str:
    """Join every sheet into one, and add the fonts that it names."""
    sheets = sorted((STATIC / "css").glob("*.css"), key=lambda s: (s.name != "base.css", s.name))
    sources = (Source(s.name, s.read_text("utf-8"), s.stem == "loader") for s in sheets)
    text = project.minified(*sources)
    for font in sorted(FONTS.glob("*/files/*.woff2")):
        if font.name.encode() in text:
            path = add_asset(site, font.name, font.read_bytes())
            text = text.replace(font.name.encode(), path.removeprefix(f"{ASSETS}/").encode())
    return add_asset(site, "style.css", text)


def drawings() -> dict[str, str]:
    """Each drawing's markup by the ids in it, so that the page can set out some before others."""
    return {" ".join(_ids(drawing)): _markup(drawing) for drawing in _drawings()}


def sprite() -> str:
    """Every drawing, for `<use href="#id">`."""
    return "".join(map(_markup, _drawings()))


def picture(name: str) -> bytes:
    """A whole picture, made to stand alone by adding the drawings that it uses."""
    root = _parsed(STATIC / "art" / name)
    if {use.attrib["href"][1:] for use in root.iter("use")} - {*_ids(root)}:
        ElementTree.SubElement(root, "defs").extend(_drawings())
    root.set("xmlns", SVG)
    return _markup(root).encode()


def png(svg: bytes, width: int) -> bytes:
    def draw() -> bytes:
        with project.scratch() as name:
            source, target = Path(name, "in.svg"), Path(name, "out.png")
            source.write_bytes(svg)
            fonts = sorted(FONTS.glob("*/files/*-latin-[47]00-normal.woff2"))
            project.run_tool("raster.mjs", source, target, str(width), *fonts)
            return target.read_bytes()

    return project.cached(f"{project.digest(svg)}-{width}.png", draw)


def _drawings() -> list[Element]:
    files = [f for f in sorted((STATIC / "art").glob("*.svg")) if f.name not in WHOLE_PICTURES]
    parts = [part for file in files for part in _parsed(file)]
    return [drawing for part in parts for drawing in (part if part.tag == "defs" else [part])]


def _parsed(file: Path) -> Element:
    """As a page holds it: without the namespace, comments or indentation."""
    try:
        text = ElementTree.canonicalize(from_file=file, strip_text=True)
    except ElementTree.ParseError as error:
        raise BuildFailed(f"{file}: {error}.") from None
    root = ElementTree.fromstring(text)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
    return root


def _ids(drawing: Element) -> list[str]:
    return [element.attrib["id"] for element in drawing.iter() if "id" in element.attrib]


def _markup(element: Element) -> str:
    return ElementTree.tostring(element, "unicode")
