"""What every link opens on: a picture, the game, who sent it, what there is to beat, one button."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, cast

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import is_stock, shown_name
from carnival.core.setup import Setup
from carnival.formats import envelope, links
from carnival.formats.envelope import Envelope
from carnival.text import Text, msg
from carnival.web import routes
from carnival.web.html import Child, Html, fragment, h
from carnival.web.html.widgets import button, drawing
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens.friends.share import CHANGED_COMPONENTS
from carnival.web.values import Action, Route

_CHALLENGE = msg("A friend challenges you!"), msg("{name} challenges you!")
_SHEET = msg("A friend sent you a score sheet."), msg("{name} sent you a score sheet.")
# For each kind of link: without the sender's name, and with it.
SENT = {
    envelope.CHALLENGE: _CHALLENGE,
    envelope.RESULT: _CHALLENGE,
    envelope.TURN: (msg("A friend sent you this game."), msg("{name} sent you this game.")),
    envelope.LEAGUE: (msg("A friend sent you a league."), msg("{name} sent you a league.")),
    envelope.PUZZLE: (msg("A friend sent you a puzzle."), msg("{name} sent you a puzzle.")),
    envelope.POSITION: _SHEET,
    envelope.SHEET: _SHEET,
}
PLAY, LOOK = msg("Play"), msg("See the scores")


class DoorUi(Protocol):
    """A game's `ui/door.py`. One with links of its own kinds also has `own_link(kind, link)`,
    which gives their options and what there is to beat."""

    def early_options(self) -> Sequence[Any]:
        """By their number in a link, modulo 32. The page holds a door for each."""

    def picture(self, options: Any) -> Html: ...

    def aim(self, options: Any, alone: bool) -> Text: ...

    def feat(self, sent: Match, /) -> Text:
        """What there is to beat, where the table will not show points."""

    def stake(self, setup: Setup, fx: Effects) -> Text:
        """What else a game of this deal counts for, as a daily does."""

    def first_steps(self, fx: Effects) -> Route | None:
        """What a newcomer plays first. It ends by going back."""


def door_ui(game_id: str) -> DoorUi:
    return cast("DoorUi", registry.part(game_id, "ui.door", DoorUi))


class Doorway(Route):
    """A link's door, in front of where it leads."""

    _screen = f"{__name__}:open_door"
    link: str
    behind: Route


class Enter(Action):
    pass


class Dismiss(Action):
    pass


class Sign(NamedTuple):
    """What a door says."""

    picture: Child
    game: Text
    sent: Text
    aim: Child
    remark: Text = ""
    label: Text = PLAY

    def view(self, corner: Child = None) -> Html:
        words = h.div["door-words"](
            h.h1(self.game, id="door-title"),
            h.p["door-sent"](self.sent),
            h.p["door-aim"](self.aim),
            self.remark and h.p["door-remark"](self.remark),
        )
        enter = button(self.label, Enter(), "big go", forward=True)
        bill = h.div["door-bill"](h.div["door-picture"](self.picture), words, enter)
        scene = drawing("home-fair", "door-scene")
        return h.div["door"](
            scene, bill, corner, role="dialog", aria_modal=True, aria_labelledby="door-title"
        )


def label_for(kind: str) -> Text:
    return LOOK if SENT[kind] is _SHEET else PLAY


def sign(kind: str, game_id: str, options: Any, aim: Child, sender: str = "") -> Sign:
    unnamed, named = SENT[kind]
    sent = named.filled(name=shown_name(sender)) if sender and not is_stock(sender) else unnamed
    picture, game = door_ui(game_id).picture(options), registry.about(game_id).NAME
    return Sign(picture, game, sent, aim, label=label_for(kind))


def go_in(fx: Effects, game_id: str, place: Route) -> None:
    """On a device that has never played, the game's first steps come in front of it."""
    if steps := door_ui(game_id).first_steps(fx):
        open_route(steps, fx)  # if their code is still on its way, the door must be there to retry
    fx.nav.replace(place)
    if steps:
        fx.nav.open(steps)


class Door(NamedTuple):
    """The screen behind is told nothing, so no bot moves and no story is told until it opens."""

    route: Doorway
    behind: Page
    sign: Sign
    game_id: str = ""  # if there is something to play

    def view(self) -> Page:
        page = self.behind
        body = fragment(self.sign.view(), h.div["behind-door"](page.body.idle(), inert=True))
        return Page(page.name, body, page.title, page.moves, back=Dismiss())

    def update(self, action: Action, fx: Effects) -> "Door | None":
        if not isinstance(action, Enter | Dismiss):
            return None
        if self.game_id and isinstance(action, Enter):
            go_in(fx, self.game_id, self.route.behind)
        else:
            fx.nav.replace(self.route.behind)
        return self


def remark_on(setup: Setup, fx: Effects) -> Text:
    if links.changed_components(setup):
        return CHANGED_COMPONENTS
    return door_ui(setup.game).stake(setup, fx)


def _deal_sign(sealed: Envelope, fx: Effects) -> tuple[str, Sign]:
    match = links.open_link(sealed.link)
    setup, sender = match.setup, sealed.sender or ""
    if sealed.sender is None and (seat := links.last_person(match)) is not None:
        sender = setup.seats[seat].name
    aim = door_ui(setup.game).aim(setup.options, len(setup.seats) == 1)
    said = sign(sealed.kind, setup.game, setup.options, aim, sender)
    return setup.game, said._replace(remark=remark_on(setup, fx))


def _own_sign(sealed: Envelope) -> tuple[str, Sign]:
    game_id = next(game for game in registry.GAMES if hasattr(door_ui(game), "own_link"))
    options, aim = registry.part(game_id, "ui.door").own_link(sealed.kind, sealed.link)
    return game_id, sign(sealed.kind, game_id, options, aim, sealed.sender or "")


def open_door(route: Doorway, fx: Effects) -> Screen:
    sealed = envelope.read(route.link)
    if sealed.kind == envelope.RESULT:  # its invitation is a door, and a race's standings need none
        return open_route(route.behind, fx)
    if sealed.kind == envelope.LEAGUE:
        return open_route(routes.Invitation(sealed.link), fx)
    behind = open_route(route.behind, fx)
    deal = sealed.kind in (envelope.CHALLENGE, envelope.TURN)
    game_id, said = _deal_sign(sealed, fx) if deal else _own_sign(sealed)
    page, route = behind.view(), Doorway(sealed.link, behind.route)
    if page.name == "play":
        return Door(route, page, said, game_id)
    over = said._replace(aim=msg("This game has been played to its end."), remark="", label=LOOK)
    return Door(route, page, over if deal else said)
