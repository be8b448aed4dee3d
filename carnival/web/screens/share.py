"""The dialog that hands a link on: by share sheet, by copying, as a QR code or read aloud."""

from itertools import groupby
from typing import TYPE_CHECKING

from carnival.core.match import Match
from carnival.core.setup import LONGEST_NAME, Setup, flat_options
from carnival.registry import about
from carnival.web.html.widgets import button, dialog, escape, field
from carnival.web.screen import Panel
from carnival.web.screens.words import clean_name, has_stock_name

if TYPE_CHECKING:
    from carnival.web.app import App

LONGEST_QR = 1000  # beyond this, a tablet's camera cannot tell the squares apart
QUIET = 4


def qr_code(url: str) -> str:
    if len(url.encode()) > LONGEST_QR:
        return ""
    from segno import make_qr

    # Trying all eight masks would take most of a second for a result link.
    rows = make_qr(url, error="l", mask=2).matrix
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(rows) + 2 * QUIET
    return (
        f'<svg class="qr" viewBox="-{QUIET} -{QUIET} {side} {side}" role="img" '
        f'aria-label="QR code of the link"><path d="{"".join(strokes)}"/></svg>'
    )


class Share(Panel):
    def __init__(self, app: "App", title: str, link: str, text: str = "", code: str = "") -> None:
        super().__init__(app)
        self.app = app
        self.title = title
        self.text = text
        self.code = code
        self.show(link)

    def show(self, link: str) -> None:
        self.url = self.app.device.page.site_url() + link
        self._qr = qr_code(self.url)

    def lead(self) -> str:
        return f"<p>{escape(self.text)}</p>" if self.text else ""

    def view(self) -> str:
        ways = button("Copy link", "share-copy", "wide", icon_name="copy")
        if self.app.device.outbox.can_share():
            ways = button("Share…", "share-sheet", "go wide", icon_name="share") + ways
        link = field("Link", "share-link", self.url, hide_label=True, readonly=True)
        code = (
            '<div class="share-code"><p class="eyebrow">Or read out this code</p>'
            f"<p><code>{self.code}</code></p></div>"
        )
        scan = f"<figure>{self._qr}<figcaption>Or scan it with another device</figcaption></figure>"
        return dialog(
            self.title,
            f'<div class="share"><div class="stack">{self.lead()}{ways}{link}'
            f"{code if self.code else ''}</div>{scan if self._qr else ''}</div>",
            kind="roomy",
        )

    def on_share_copy(self, _: str) -> None:
        self.app.copy(self.url, "Link")

    def on_share_sheet(self, _: str) -> None:
        self.app.device.outbox.share(self.text, self.url)


class ShareResult(Share):
    """A lone person can sign the result, so that it does not arrive from "Player 1"."""

    def __init__(self, app: "App", match: Match, link: str, seat: int) -> None:
        total = str(about(match.setup.game).points(match.result().players[seat].total))
        title = str(about(match.setup.game).title(match.setup.game, match.setup.options))
        super().__init__(app, "Share the result", link, f"{total} in {title}. Can you beat it?")
        self.match = match
        self.seat = seat
        self.name = ""

    def lead(self) -> str:
        seats = self.match.setup.seats
        if [seat.bot for seat in seats].count("") != 1 or not has_stock_name(seats[self.seat]):
            return super().lead()
        return super().lead() + field(
            "Sign it", "share-name", self.name, maxlength=LONGEST_NAME, placeholder="Your name"
        )

    def edit(self, name: str, value: str) -> None:
        from carnival.formats.links import result_link

        self.name = value[:LONGEST_NAME]
        self.app.settings.change("name", clean_name(self.name))
        seats = list(self.match.setup.seats)
        seats[self.seat] = seats[self.seat]._replace(
            name=clean_name(self.name) or seats[self.seat].name
        )
        signed = self.match._replace(setup=self.match.setup._replace(seats=tuple(seats)))
        self.show(result_link(signed))


def share_challenge(app: "App", setup: Setup) -> None:
    from carnival.formats.links import challenge_link, short_code

    text = f"Play the same deal of {str(about(setup.game).title(setup.game, setup.options))}."
    code = "" if "pack" in flat_options(setup) else short_code(setup)
    app.open_panel(Share(app, "Send a challenge", challenge_link(setup), text, code))
