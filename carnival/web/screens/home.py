"""The front of the fair: at most eight controls. It loads no game's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.text import Text, joined, listed, msg, plural
from carnival.web import routes
from carnival.web.actions import Entered, More, Open, Paste, Refreshed, Update
from carnival.web.html import Child, Html, h
from carnival.web.html import widgets as w
from carnival.web.play.game_ui import Poster, Sideshow, Visit, front_ui, fronts, visit_of
from carnival.web.play.progress import progress_of, waits, yours_first
from carnival.web.runtime.screen import Effects, Page
from carnival.web.screens.tidying import tidy
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

SAFARI = msg(
    "Safari clears saves after seven days without a visit. To keep them, tap Share, then Add to "
    "Home Screen, and open it from there once while you are online. It starts empty: move your "
    "games over with Export and Import, under Your games."
)


class Understood(Action):
    pass


SIDESHOWS = (
    Sideshow(10, "history", msg("Your games"), "", Open(routes.Games())),
    Sideshow(15, "trophy", msg("With friends"), msg("Leagues and races"), Open(routes.Leagues())),
    Sideshow(20, "link", msg("Paste a link or code"), "", Paste()),
    Sideshow(90, "settings", msg("Settings and about"), "", Open(routes.Settings())),
)


class HomeScreen(NamedTuple):
    posters: Sequence[Sequence[Poster]]  # by game, its own first
    sideshows: Sequence[Sideshow]
    seasoned: bool
    playing: Sequence[Summary]  # the one to go on with first
    damaged: int = 0
    offline: bool = False
    update_ready: bool = False
    safari: bool = False
    route: routes.Front = routes.Front()

    def view(self) -> Page:
        stalls = h.div["home-stalls"](
            h.div["home-lead"](self._ticket(), self._aside()),
            h.div["home-games"](_poster(own) for own, *_ in self.posters),
            h.div["home-shows"](_poster(show) for _, *shows in self.posters for show in shows),
        )
        body = h.div["home"](_marquee(self.offline), stalls)
        return Page("home", body, picture=lambda: body)

    def _ticket(self) -> Child:
        if self.playing:
            return _resume(self.playing[0])
        name, line = msg("New here? Learn by playing"), msg("One minute, and nothing to read first")
        body = _admission("star", name, line), w.icon("next")
        return not self.seasoned and w.control(body, self.sideshows[0].action, "admit leads")

    def _aside(self) -> Child:
        """Only what is most pressing."""
        if self.update_ready:
            update = w.button(msg("Update"), Update(), "go")
            return w.notice(msg("A new version is ready."), "good", update)
        if self.damaged:
            text = plural(
                "{count} damaged save set aside. The rest are fine.",
                "{count} damaged saves set aside. The rest are fine.",
                self.damaged,
            )
            return w.notice(text, "warning", w.button(msg("Show"), Open(routes.Games())))
        if self.safari:
            return w.notice(SAFARI, "", w.button(msg("Got it"), Understood()))
        more = plural("{count} more game", "{count} more games", len(self.playing) - 1)
        return len(self.playing) > 1 and w.button(more, Open(routes.Games()))

    def update(self, action: Action, fx: Effects) -> "HomeScreen | None":
        match action:
            case Refreshed():
                return open_home(self.route, fx)
            case Entered():
                tidy(fx)
            case More():
                fx.nav.show(_more(self.sideshows))
            case Paste():
                from carnival.web.screens.friends.links import PasteDialog

                fx.nav.show(PasteDialog())
            case Understood():
                fx.profile.settings.change("told-of-safari", True)
            case _:
                return None
        return self


def home_for(visit: Visit) -> HomeScreen:
    shows = [*SIDESHOWS, *(show for game in fronts() for show in game.sideshows(visit))]
    shows.sort(key=lambda show: show.rank)
    posters = [game.posters(visit) for game in fronts()]
    return HomeScreen(posters, shows, visit.seasoned, yours_first(visit.playing))


def open_home(route: routes.Front, fx: Effects) -> HomeScreen:
    home, profile = home_for(visit_of(fx)), fx.profile
    untold = home.seasoned and not profile.settings.told_of_safari
    return home._replace(
        damaged=len(profile.games.damaged()),
        offline=fx.env.offline_ready(),
        update_ready=fx.env.update_ready(),
        safari=untold and fx.env.forgets_after_a_week(),
    )


def _marquee(offline: bool) -> Html:
    return h.div["home-marquee awning"](
        w.drawing("home-fair", "home-scene"),
        h.div["home-title"](h.p["home-call"](msg("Step right up")), h.h1("Carnival")),
        offline and h.p["home-offline"](w.icon("check"), msg("Ready to play offline")),
        w.button(msg("More"), More(), "home-more", icon_name="menu", aria_haspopup="dialog"),
    )


def _admission(sign: str, name: Text, line: Child) -> Child:
    return h.span["admit-stub"](w.icon(sign)), h.span["admit-text"](h.strong(name), h.small(line))


def _resume(game: Summary) -> Html:
    origin = front_ui(game.game).origin(game.notes)
    who = origin and origin.tag or listed(shown_name(seat.name) for seat in game.seats)
    state = h.b(progress_of(game) if game.by_link else msg("Resume"))
    body = (
        _admission("link" if game.waiting_for else "play", game.title, joined((state, who), " · ")),
        h.span["admit-seats"](w.emblem(seat.colour) for seat in game.seats),
    )
    kind = "admit" if waits(game) else "admit leads"
    return w.control(body, Open(routes.Game(game.id)), kind, forward=True)


def _poster(show: Poster) -> Html:
    seal = show.done and h.span["bill-seal"](w.icon("check"), role="img", aria_label=msg("Done"))
    words = h.span["bill-words"](h.strong(show.name), " ", h.small(show.line))
    body = h.span["bill-art"](show.picture), words, seal
    return w.control(body, Open(show.route), f"bill bill-{show.kind}")


def _more(shows: Sequence[Sideshow]) -> Html:
    ways = (
        w.control(
            (w.icon(s.icon), h.span(h.strong(s.name), " ", h.small(s.line))), s.action, "show"
        )
        for s in shows
    )
    return w.dialog(msg("More"), h.div["sideshows"](ways), kind="roomy")
