"""Screens drawn by the in-memory app and laid out by a real browser, with no wait for Pyodide."""

from contextlib import contextmanager

from carnival.site import look
from carnival.site.files import HEADERS_FILE
from carnival.site.server import SiteServer
from e2e.driver import Tablet

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Still</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="{style}"><div id="app"></div>
<svg width="0" height="0" style="position:absolute" aria-hidden="true">{sprite}</svg>"""
_SHOW = """async markup => {
    document.getElementById("app").innerHTML = markup;
    document.body.offsetWidth;
    await document.fonts.ready;
}"""


@contextmanager
def easel(browser, drawings=True):
    """A tablet on a page with the site's styles, fonts and drawings, and nothing else.

    A drawing's box is the same without it, and far quicker to lay out.
    """
    site = {HEADERS_FILE: b""}
    style = look.style_sheet(site)
    site["index.html"] = _PAGE.format(
        style=style, sprite=look.sprite() if drawings else ""
    ).encode()
    with SiteServer(site) as server:
        tablet = Tablet.new(browser, server.url)
        with tablet.context:
            tablet.page.goto(server.url)
            yield tablet


def show(tablet, markup):
    """`markup` is a `Visitor`'s `html`."""
    tablet.page.evaluate(_SHOW, markup)
    return tablet
