"""The front of the fair. It reads no finished game and loads no game's rules."""

from collections.abc import Iterator
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.text import listed, msg, plural
from carnival.web import routes
from carnival.web.actions import Entered, Open, Refreshed, Update
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, control, drawing, emblem, icon, icon_button, notice
from carnival.web.play.game_ui import Bill, Sideshow, Visit, fronts
from carnival.web.play.progress import progress_of, waits, yours_first
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.tidying import Tidied, tidy
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

SHOWN = 2  # games in progress, besides those by link
MOST_SHOWN = 6
TILES_BELOW = 20
SAFARI = msg(
    "Safari clears saves after seven days without a visit. To keep them, tap Share, then Add to "
    "Home Screen, and open it from there once while you are online. It starts empty: move your "
    "games over with Export and Import, under Your games."
)


class Paste(Action):
    pass


class Understood(Action):
    pass


SIDESHOWS = (
    Sideshow(15, "trophy", msg("With friends"), msg("Leagues and races"), Open(routes.Leagues())),
    Sideshow(30, "link", msg("Paste a link or code"), "", Paste()),
    Sideshow(40, "history", msg("Your games"), "", Open(routes.Games())),
)


class HomeScreen(NamedTuple):
    bills: tuple[Bill, ...]
    sideshows: tuple[Sideshow, ...]
    suggestion: Sideshow | None
    playing: tuple[Summary, ...] = ()
    damaged: int = 0
    offline: bool = False
    update_ready: bool = False
    safari: bool = False

    @property
    def route(self) -> routes.Front:
        return routes.Front()

    def view(self) -> Page:
        shows = self.sideshows
        stalls = h.div["home-stalls"](
            self._notices(),
            self.suggestion and _suggested(self.suggestion),
            bool(self.playing) and _resume(self.playing),
            h.div["home-games"](map(_bill, self.bills)),
            h.nav["home-more"](
                h.div["home-shows"](_tile(show) for show in shows if show.rank < TILES_BELOW),
                h.div["home-links"](_link(show) for show in shows if show.rank >= TILES_BELOW),
                aria_label=msg("More"),
            ),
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
            case Entered():
                tidy(fx)
            case Tidied():
                pass
            case Paste():
                from carnival.web.screens.friends.links import PasteDialog

                fx.nav.show(PasteDialog())
            case Understood():
                fx.profile.settings.change("told-of-safari", True)
            case _:
                return None
        return self


def home_for(visit: Visit, family: str = "") -> HomeScreen:
    """`family` is that of the game played last."""
    games = fronts()
    shows = (*SIDESHOWS, *(show for game in games for show in game.sideshows(visit)))
    bills = tuple(game.bill(visit) for game in games)
    favourite = next((bill for bill in bills if bill.symbol == family), bills[0])
    again = Sideshow(0, "play", favourite.title, msg("Play again"), Open(favourite.play))
    ranked = tuple(sorted(shows, key=lambda show: show.rank))
    return HomeScreen(bills, ranked, favourite.suggestion or again)


def open_home(route: routes.Front, fx: Effects) -> HomeScreen:
    profile, playing = fx.profile, tuple(yours_first(fx.profile.games.playing()))
    seasoned = bool(playing or profile.games.finished_count())
    home = home_for(Visit(seasoned, fx.env.today(), profile.items), profile.settings.last_family)
    return home._replace(
        suggestion=None if playing and not waits(playing[0]) else home.suggestion,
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


def _resume(playing: tuple[Summary, ...]) -> Html:
    here = [game for game in playing if not game.by_link][:SHOWN]
    shown = [game for game in playing if game.by_link or game in here][:MOST_SHOWN]
    rest = len(playing) - len(shown)
    more = plural("{count} more game", "{count} more games", rest)
    return h.section["home-resume"](
        (_ticket(game, leads=index == 0) for index, game in enumerate(shown)),
        rest > 0 and button(more, Open(routes.Games()), "quiet"),
        aria_label=msg("Games in progress"),
    )


def _ticket(game: Summary, leads: bool) -> Html:
    names, waiting = listed(shown_name(seat.name) for seat in game.seats), game.waiting_for
    state = progress_of(game) if game.by_link else msg("Resume")
    body = (
        h.span["admit-stub"](icon("link" if waiting else "play")),
        h.span["admit-text"](h.strong(game.title), h.small(h.b(state), " · ", names)),
        h.span["admit-seats"](emblem(seat.colour) for seat in game.seats),
    )
    urgent = not waits(game) and (leads or game.by_link)
    return control(body, Open(routes.Game(game.id)), "admit" + " leads" * urgent, forward=True)


def _suggested(show: Sideshow) -> Html:
    words = h.span["admit-text"](h.strong(show.name), h.span(show.line))
    body = h.span["admit-stub"](icon(show.icon)), words, icon("next")
    return control(body, show.action, "admit leads suggested")


def _bill(bill: Bill) -> Html:
    play, learn = msg("Play {game}", game=bill.title), msg("Learn {game}", game=bill.title)
    ways = h.div["bill-ways"](
        button(msg("Play"), Open(bill.play), f"big {bill.look}", aria_label=play),
        button(msg("Learn"), Open(bill.learn), icon_name="hint", aria_label=learn),
    )
    return h.section["bill", f"bill-{bill.symbol}"](
        drawing(f"home-{bill.symbol}", "bill-art"),
        h.div["bill-text"](h.p["eyebrow"](bill.seats), h.h2(bill.title), h.p(bill.pitch), ways),
    )


def _link(show: Sideshow) -> Html:
    return button(show.name, show.action, "quiet", icon_name=show.icon)


def _tile(show: Sideshow) -> Html:
    words = h.span(h.strong(show.name), h.small(show.line))
    return control((icon(show.icon), words), show.action, "show")
