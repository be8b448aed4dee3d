"""The front of the fair. It reads no finished game and loads no game's rules."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.text import Text, listed, msg, plural
from carnival.web import routes
from carnival.web.actions import Open, Refreshed, Update
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, control, drawing, emblem, icon, icon_button, notice
from carnival.web.play.game_ui import Bill, Sideshow, Visit, fronts
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

SHOWN = 2
SAFARI = msg(
    "Safari clears saves after seven days without a visit. To keep them, tap Share, then Add to "
    "Home Screen. Move your games there with Export and Import, under Your games."
)


class Paste(Action):
    pass


class Understood(Action):
    pass


SIDESHOWS = (
    Sideshow(30, "link", msg("Paste a link or code"), msg("From a friend"), Paste()),
    Sideshow(15, "trophy", msg("With friends"), msg("Leagues and races"), Open(routes.Leagues())),
    Sideshow(40, "history", msg("Your games"), msg("History and files"), Open(routes.Games())),
)


class HomeScreen(NamedTuple):
    bills: tuple[Bill, ...]
    sideshows: tuple[Sideshow, ...]
    seasoned: bool
    playing: tuple[Summary, ...] = ()
    damaged: int = 0
    offline: bool = False
    update_ready: bool = False
    safari: bool = False

    @property
    def route(self) -> routes.Front:
        return routes.Front()

    def view(self) -> Page:
        stalls = h.div["home-stalls"](
            self._notices(),
            _resume(self.playing),
            h.div["home-games"](_bill(bill, self.seasoned) for bill in self.bills),
            h.nav["home-shows"](map(_sideshow, self.sideshows), aria_label=msg("More")),
        )
        body = h.div["home"](_poster(self.offline), stalls)
        return Page("home", body, picture=lambda: body)

    def _notices(self) -> Iterator[Html]:
        if self.update_ready:
            update = button(msg("Update"), Update(), "go")
            yield notice(msg("A new version is ready."), "good", update)
        if self.damaged:
            text = plural(
                "{count} damaged save set aside. The rest are fine.",
                "{count} damaged saves set aside. The rest are fine.",
                self.damaged,
            )
            yield notice(text, "warning", button(msg("Show"), Open(routes.Games())))
        if self.safari:
            yield notice(SAFARI, "", button(msg("Got it"), Understood()))

    def update(self, action: Action, fx: Effects) -> "HomeScreen | None":
        match action:
            case Refreshed():
                return open_home(self.route, fx)
            case Paste():
                from carnival.web.screens.links import PasteDialog

                fx.nav.show(PasteDialog())
            case Understood():
                fx.profile.settings.change("told-of-safari", True)
            case _:
                return None
        return self


def home_for(visit: Visit) -> HomeScreen:
    games = fronts()
    shows = (*SIDESHOWS, *(show for game in games for show in game.sideshows(visit)))
    bills = tuple(game.bill(visit) for game in games)
    return HomeScreen(bills, tuple(sorted(shows, key=lambda show: show.rank)), visit.seasoned)


def open_home(route: routes.Front, fx: Effects) -> HomeScreen:
    profile, playing = fx.profile, tuple(fx.profile.games.playing())
    seasoned = bool(playing or profile.games.finished_count())
    return home_for(Visit(seasoned, fx.env.today(), profile.items))._replace(
        playing=playing,
        damaged=len(profile.games.damaged()),
        offline=fx.env.offline_ready(),
        update_ready=fx.env.update_ready(),
        safari=seasoned and not profile.settings.told_of_safari and fx.env.forgets_after_a_week(),
    )


def _poster(offline: bool) -> Html:
    settings = Open(routes.Settings())
    return h.div["home-poster awning"](
        drawing("home-fair", "home-scene"),
        h.div["home-title"](h.p["home-call"](msg("Step right up")), h.h1("Carnival")),
        offline and h.p["home-offline"](icon("check"), msg("Ready to play offline")),
        icon_button("settings", msg("Settings and about"), settings, "home-settings"),
    )


def _resume(playing: tuple[Summary, ...]) -> Child:
    rest = len(playing) - SHOWN
    more = plural("{count} more", "{count} more", rest)
    return bool(playing) and h.section["home-resume"](
        map(_ticket, playing[:SHOWN]),
        rest > 0 and button(more, Open(routes.Games()), "quiet"),
        aria_label=msg("Games in progress"),
    )


def _ticket(game: Summary) -> Html:
    names: Text = listed(seat.name for seat in game.seats)
    body = (
        h.span["admit-stub"](icon("play")),
        h.span["admit-text"](h.strong(game.title), h.small(h.b(msg("Resume")), " · ", names)),
        h.span["admit-seats"](emblem(seat.colour) for seat in game.seats),
    )
    return control(body, Open(routes.Game(game.id)), "admit", forward=True)


def _bill(bill: Bill, seasoned: bool) -> Html:
    play, learn = msg("Play {game}", game=bill.title), msg("Learn {game}", game=bill.title)
    look = "" if seasoned else "gold"
    ways = h.div["bill-ways"](
        button(msg("Play"), Open(bill.play), f"big {bill.look}", aria_label=play),
        button(msg("Learn"), Open(bill.learn), look, icon_name="hint", aria_label=learn),
    )
    return h.section["bill", f"bill-{bill.symbol}"](
        drawing(f"home-{bill.symbol}", "bill-art"),
        h.div["bill-text"](h.p["eyebrow"](bill.seats), h.h2(bill.title), h.p(bill.pitch), ways),
    )


def _sideshow(show: Sideshow) -> Html:
    words = h.span(h.strong(show.name), h.small(show.line))
    return control((icon(show.icon), words), show.action, "show")
