"""The dialog that hands a link on: by share sheet, by copying, as a QR code or read aloud."""

from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import clean_name, is_stock
from carnival.core.setup import LONGEST_NAME, Setup
from carnival.formats import deals, links
from carnival.text import Text, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.qr import qr_code
from carnival.web.html.widgets import button, dialog, field
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action, Edit


class ShareCopy(Action):
    pass


class ShareSheet(Action):
    pass


class ShareLink(Edit):
    pass


class ShareName(Edit):
    pass


class Share(NamedTuple):
    title: Text
    url: str
    text: Text
    can_share: bool
    code: str = ""

    def view(self, more: Child = None) -> Html:
        sheet = button(msg("Share…"), ShareSheet(), "go wide", icon_name="share")
        code = h.p["eyebrow"](msg("Or read out this code")), h.p(h.code(self.code))
        ways = h.div["stack"](
            self.text and h.p(self.text),
            more,
            self.can_share and sheet,
            button(msg("Copy link"), ShareCopy(), "wide", icon_name="copy"),
            field(msg("Link"), ShareLink(), self.url, hide_label=True, readonly=True),
            self.code and h.div["share-code"](code),
        )
        qr = qr_code(self.url)
        scan = qr and h.figure(qr, h.figcaption(msg("Or scan it with another device")))
        return dialog(self.title, h.div["share"](ways, scan), kind="roomy")

    def update(self, action: Action, fx: Effects) -> "Share | None":
        match action:
            case ShareCopy():
                fx.files.copy(self.url, msg("Link copied."))
            case ShareSheet():
                fx.files.share(self.text, self.url)
            case ShareLink():
                pass
            case _:
                return None
        return self


class SignedShare(NamedTuple):
    """A lone person can sign the result, so that it does not arrive from "Player 1"."""

    share: Share
    match: Match
    seat: int
    name: str = ""

    def view(self) -> Html:
        more = {"maxlength": LONGEST_NAME, "placeholder": msg("Your name")}
        return self.share.view(field(msg("Sign it"), ShareName(), self.name, **more))

    def update(self, action: Action, fx: Effects) -> "SignedShare | None":
        if not isinstance(action, ShareName):
            return self.share.update(action, fx) and self
        typed, seats = action.text[:LONGEST_NAME], list(self.match.setup.seats)
        fx.profile.players.set_me(name := clean_name(typed))
        seats[self.seat] = seats[self.seat]._replace(name=name or seats[self.seat].name)
        signed = self.match._replace(setup=self.match.setup._replace(seats=tuple(seats)))
        url = fx.files.url(links.result_link(signed))
        return self._replace(name=typed, share=self.share._replace(url=url))


def sharing(fx: Effects, title: Text, link: str, text: Text = "", code: str = "") -> Share:
    return Share(title, fx.files.url(link), text, fx.files.can_share(), code)


def share_result(fx: Effects, match: Match, link: str, seat: int) -> None:
    setup, about = match.setup, registry.about(match.setup.game)
    text = msg(
        "{points} in {game}. Can you beat it?",
        points=about.points(match.result().players[seat].total),
        game=about.title(setup.game, setup.options),
    )
    share = sharing(fx, msg("Share the result"), link, text)
    alone = [other.bot for other in setup.seats].count("") == 1
    unsigned = alone and is_stock(setup.seats[seat].name)
    fx.nav.show(SignedShare(share, match, seat) if unsigned else share)


def share_challenge(fx: Effects, setup: Setup) -> None:
    title = registry.about(setup.game).title(setup.game, setup.options)
    text = msg("Play the same deal of {game}.", game=title)
    code = "" if deals.pack_bytes(setup) else links.short_code(setup)
    fx.nav.show(sharing(fx, msg("Send a challenge"), links.challenge_link(setup), text, code))
