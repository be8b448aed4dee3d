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
from carnival.web.html.widgets import button, dialog, field, qr_code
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
    # An owner who has no name yet is asked for it, as someone else now needs it.
    signing: Callable[[], str] | None = None  # the link under their name of the moment
    name: str = ""

    def view(self) -> Html:
        label, hint = msg("Sign it"), msg("Your name")
        name = field(label, ShareName(), self.name, maxlength=LONGEST_NAME, placeholder=hint)
        sheet = button(msg("Share…"), ShareSheet(), "go", icon_name="share")
        copy = button(msg("Copy link"), ShareCopy(), icon_name="copy")
        ways = h.div["stack"](
            self.text and h.p(self.text),
            self.signing and name,
            h.div["share-ways"](self.can_share and sheet, copy),
            field(msg("Link"), ShareLink(), self.url, hide_label=True, readonly=True),
            read_aloud(self.code),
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
            case ShareName() if self.signing:
                typed = action.text[:LONGEST_NAME]
                fx.profile.players.set_me(typed, introducing=True)
                return self._replace(name=typed, url=fx.files.url(self.signing()))
            case ShareLink():
                pass
            case _:
                return None
        return self


def read_aloud(code: str) -> Child:
    label = h.p["eyebrow"](msg("Or read out this code"))
    return code and h.div["share-code"](label, h.p(h.code(code)))


def show_signed(fx: Effects, share: Share, link: Callable[[], str]) -> None:
    fx.nav.show(share if fx.profile.players.me else share._replace(signing=link))


def _about_deal(text: Text, setup: Setup) -> Text:
    return joined((text, links.changed_components(setup) and CHANGED_COMPONENTS))


def sharing(fx: Effects, title: Text, link: str, text: Text = "", code: str = "") -> Share:
    return Share(title, fx.files.url(link), text, fx.files.can_share(), code)


def _share_game(
    fx: Effects, title: Text, text: Text, match: Match, link_of: Callable[[Match], str]
) -> None:
    """A friend's game is passed on as it is, with nothing to sign."""

    def signed() -> str:
        return link_of(renamed(fx.profile.games, match) or match)

    share = sharing(fx, title, signed(), text)
    if any(map(fx.profile.players.roster.is_me, match.setup.seats)):
        show_signed(fx, share, signed)
    else:
        fx.nav.show(share)


def share_result(fx: Effects, match: Match) -> None:
    setup, total = match.setup, match.result().players[links.sender_seat(match)].total
    points = registry.about(setup.game).points(total)
    text = msg("{points} in {game}. Can you beat it?", points=points, game=registry.title(setup))
    _share_game(fx, msg("Share the result"), _about_deal(text, setup), match, links.result_link)


def share_turn(fx: Effects, match: Match, tag: int) -> None:
    game = registry.title(match.setup)
    text = msg("Our game of {game} is over. See how it ended!", game=game)
    if match.seat is not None:
        name = match.setup.seats[match.seat].name
        text = msg("{name}, it is your turn in {game}.", name=shown_name(name), game=game)
        text = msg("It is your turn in {game}.", game=game) if is_stock(name) else text
    _share_game(fx, msg("Send the link"), text, match, lambda now: links.turn_link(now, tag))


def share_challenge(fx: Effects, setup: Setup) -> None:
    setup = links.for_one(setup)
    text = msg("Play the same deal of {game}.", game=registry.title(setup))

    def signed() -> str:
        return links.challenge_link(setup, fx.profile.players.me)

    code = "" if links.changed_components(setup) else links.short_code(setup)
    share = sharing(fx, msg("Send a challenge"), signed(), _about_deal(text, setup), code)
    racing = Open(routes.Race(links.challenge_link(setup)))
    race = button(msg("Race at the table"), racing, icon_name="flag")
    show_signed(fx, share._replace(buttons=race), signed)
