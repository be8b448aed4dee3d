"""The dialog that hands a link on: by share sheet, by copying, as a QR code or read aloud."""

from collections.abc import Callable
from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import is_stock, shown_name
from carnival.core.setup import LONGEST_NAME, Setup
from carnival.formats import links
from carnival.text import Text, joined, msg
from carnival.web import routes
from carnival.web.actions import Open
from carnival.web.html import NOTHING, Child, Html, h
from carnival.web.html.qr import qr_code
from carnival.web.html.widgets import button, dialog, field
from carnival.web.runtime.screen import Effects
from carnival.web.storage.open_save import renamed
from carnival.web.values import Action, Edit

CHANGED_COMPONENTS = msg("This deal uses changed components, not the built-in ones.")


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
    buttons: Html = NOTHING

    def view(self, more: Child = None) -> Html:
        sheet = button(msg("Share…"), ShareSheet(), "go", icon_name="share")
        copy = button(msg("Copy link"), ShareCopy(), icon_name="copy")
        code = h.p["eyebrow"](msg("Or read out this code")), h.p(h.code(self.code))
        ways = h.div["stack"](
            self.text and h.p(self.text),
            more,
            h.div["share-ways"](self.can_share and sheet, copy),
            field(msg("Link"), ShareLink(), self.url, hide_label=True, readonly=True),
            self.code and h.div["share-code"](code),
        )
        qr = qr_code(self.url)
        scan = qr and h.figure(qr, h.figcaption(msg("Or scan it with another device")))
        return dialog(self.title, h.div["share"](ways, scan), self.buttons, "roomy")

    def update(self, action: Action, fx: Effects) -> "Share | None":
        match action:
            case ShareCopy():
                fx.files.copy(joined((self.text, self.url), "\n"), msg("Link copied."))
            case ShareSheet():
                fx.files.share(self.text, self.url)
            case ShareLink():
                pass
            case _:
                return None
        return self


class SignedShare(NamedTuple):
    """An owner who has no name yet is asked for it, as someone else now needs it."""

    share: Share
    link: Callable[[], str]  # as it is under the owner's name of the moment
    name: str = ""

    def view(self) -> Html:
        label, hint = msg("Sign it"), msg("Your name")
        name = field(label, ShareName(), self.name, maxlength=LONGEST_NAME, placeholder=hint)
        return self.share.view(name)

    def update(self, action: Action, fx: Effects) -> "SignedShare | None":
        if not isinstance(action, ShareName):
            return self.share.update(action, fx) and self
        typed = action.text[:LONGEST_NAME]
        fx.profile.players.set_me(typed, introducing=True)
        return self._replace(name=typed, share=self.share._replace(url=fx.files.url(self.link())))


def show_signed(fx: Effects, share: Share, link: Callable[[], str], *, mine: bool = True) -> None:
    asking = mine and not fx.profile.players.me
    fx.nav.show(SignedShare(share, link) if asking else share)


def _about_deal(text: Text, setup: Setup) -> Text:
    return joined((text, links.changed_components(setup) and CHANGED_COMPONENTS))


def sharing(fx: Effects, title: Text, link: str, text: Text = "", code: str = "") -> Share:
    return Share(title, fx.files.url(link), text, fx.files.can_share(), code)


def _labelled(fx: Effects, match: Match) -> Match:
    return renamed(fx.profile.games, match) or match


def _mine(fx: Effects, match: Match) -> bool:
    return any(map(fx.profile.players.roster.is_me, match.setup.seats))


def share_result(fx: Effects, match: Match) -> None:
    setup, about, seat = match.setup, registry.about(match.setup.game), links.sender_seat(match)
    text = msg(
        "{points} in {game}. Can you beat it?",
        points=about.points(match.result().players[seat].total),
        game=about.title(setup.game, setup.options),
    )

    def signed() -> str:
        return links.result_link(_labelled(fx, match))

    share = sharing(fx, msg("Share the result"), signed(), _about_deal(text, setup))
    show_signed(fx, share, signed, mine=_mine(fx, match))


def share_turn(fx: Effects, match: Match, tag: int) -> None:
    setup = match.setup
    game = registry.about(setup.game).title(setup.game, setup.options)
    text = msg("Our game of {game} is over. See how it ended!", game=game)
    if match.seat is not None:
        name = setup.seats[match.seat].name
        text = msg("{name}, it is your turn in {game}.", name=shown_name(name), game=game)
        text = msg("It is your turn in {game}.", game=game) if is_stock(name) else text

    def signed() -> str:
        return links.turn_link(_labelled(fx, match), tag)

    share = sharing(fx, msg("Send the link"), signed(), text)
    show_signed(fx, share, signed, mine=_mine(fx, match))


def share_challenge(fx: Effects, setup: Setup) -> None:
    setup, about = links.for_one(setup), registry.about(setup.game)
    text = msg("Play the same deal of {game}.", game=about.title(setup.game, setup.options))

    def signed() -> str:
        return links.challenge_link(setup, fx.profile.players.me)

    code = "" if links.changed_components(setup) else links.short_code(setup)
    share = sharing(fx, msg("Send a challenge"), signed(), _about_deal(text, setup), code)
    racing = Open(routes.Race(links.challenge_link(setup)))
    race = button(msg("Race at the table"), racing, icon_name="flag")
    show_signed(fx, share._replace(buttons=race), signed)
