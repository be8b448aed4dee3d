"""An `<svg>` of the page as a PNG. An image can load nothing, so it must carry all it needs."""

import re
from binascii import b2a_base64
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable

from carnival.web.browser.bridge import when_settled


def rasterise(
    svg: str, width: int, height: int, done: Callable[[Any], None], failed: Callable[[], None]
) -> None:
    def draw(styles: str) -> None:
        image = js.Image.new()
        image.src = _data_url("image/svg+xml", _whole(svg, styles, width, height).encode())
        when_settled(image.decode(), lambda _: encode(image), failed)

    def encode(image: Any) -> None:
        canvas = js.document.createElement("canvas")
        canvas.width, canvas.height = width, height
        canvas.getContext("2d").drawImage(image, 0, 0, width, height)
        canvas.toBlob(create_once_callable(lambda blob: done(blob) if blob else failed()))

    sheet = js.document.querySelector('link[rel="stylesheet"]').sheet
    styles = "".join(rule.cssText for rule in sheet.cssRules) + "*{animation:none!important}"
    _embed_fonts(styles, re.findall(r'url\("([^"]+\.woff2)"\)', styles), sheet.href, draw)


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b2a_base64(data, newline=False).decode()}"


def _embed_fonts(styles: str, urls: list[str], base: str, done: Callable[[str], None]) -> None:
    """A font that cannot be fetched leaves the picture with a stand-in face."""
    if not urls:
        return done(styles)

    def fetched(response: Any) -> None:
        when_settled(response.arrayBuffer(), read, skip)

    def read(buffer: Any) -> None:
        font = _data_url("font/woff2", buffer.to_bytes())
        _embed_fonts(styles.replace(urls[0], font), urls[1:], base, done)

    def skip() -> None:
        _embed_fonts(styles, urls[1:], base, done)

    when_settled(js.fetch(js.URL.new(urls[0], base).href), fetched, skip)


def _whole(svg: str, styles: str, width: int, height: int) -> str:
    holder = js.document.createElement("template")
    holder.innerHTML = svg
    root = holder.content.querySelector("svg")
    root.setAttribute("width", width)
    root.setAttribute("height", height)
    root.setAttribute("data-theme", "light")
    style = js.document.createElementNS(root.namespaceURI, "style")
    style.textContent = styles
    root.prepend(style, js.document.querySelector("#sprite defs").cloneNode(True))
    return str(js.XMLSerializer.new().serializeToString(root))
