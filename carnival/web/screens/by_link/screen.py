"""The table of a game by link: who you are, what you missed, your turn, and the link to send."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.core.setup import LONGEST_NAME, Seat
from carnival.formats import links
from carnival.formats.notes import ByLink, Notes
from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import Entered, Event, Paste, Refreshed
from carnival.web.html import Child, fragment, h
from carnival.web.html.widgets import button
from carnival.web.play import arrivals
from carnival.web.play.session import Rested, Session, Thought, open_session
from carnival.web.play.situation import Amend, Menu
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens.by_link import bars, seats
from carnival.web.screens.by_link.bars import Fork, KeepLine, SendTurn, ShowLine, SkipRecap
from carnival.web.screens.by_link.seats import Claim, JustWatch, Name, PickSeat, PlaysHere, TakeSeat
from carnival.web.screens.friends.links import PasteDialog
from carnival.web.screens.friends.share import share_turn
from carnival.web.screens.play import Play, open_play
from carnival.web.storage.merging import adopted, forks
from carnival.web.storage.open_save import open_save, reseated
from carnival.web.values import Action

_FIRST_LOOK = 0.9  # seconds for the table as it was left, before the first move is shown


class Seats(Action):
    pass


class LinkedGame(NamedTuple):
    play: Play
    link: str = ""  # while it is the turn of a seat that is away
    shown: Session | None = None  # a table that is only looked at, in front of the real one
    claim: Claim | None = None
    fork: Fork | None = None

    @property
    def route(self) -> routes.Game:
        route = self.play.route
        return routes.Game(route.id, len(self.match.moves), self.claim) if self.claim else route

    @property
    def match(self) -> Match:
        return self.play.match

    @property
    def notes(self) -> Notes:
        return self.play.session.now.notes

    @property
    def linked(self) -> ByLink:
        return self.notes.link or ByLink()

    def view(self) -> Page:
        shown = self.shown
        page = shown.page("play", self.play.title) if shown else self.play.view()
        table = h.div["link-table"](page.body, inert=bool(self.claim))
        body = h.div["by-link"](table, self._beside(), data_scene="recap" if shown else "table")
        keys, playing = {} if self.claim else page.keys, page.playing and not self.link
        return page._replace(body=body, moves=len(self.match.moves), keys=keys, playing=playing)

    def _beside(self) -> Child:
        if self.claim:
            return self.claim.view(self.match)
        if self.fork:
            return bars.fork_bar(self.match, self.fork)
        if self.shown:
            return bars.recap_bar()
        return self.link and bars.waiting_bar(self.play.session.now, self.link)

    def update(self, action: Action, fx: Effects) -> "LinkedGame | None":
        match action:
            case Refreshed() if self.shown and self.play.save.stale(fx.profile.games):
                self._reopen(fx)
            case Menu():
                self._show_menu(fx)
            case SendTurn():
                self._send(fx)
            case Paste():
                fx.nav.show(PasteDialog())
            case Seats():
                fx.nav.show(seats.SeatsDialog(self.match.setup.seats, self.notes.away))
            case PlaysHere(seat):
                away = self.notes.away ^ {seat}
                return self._played(Amend(lambda notes: notes.with_link(away=away)), fx)
            case _ if self.claim:
                return self._claiming(action, self.claim, fx)
            case _ if self.fork:
                return self._choosing(action, self.fork, fx)
            case _ if self.shown:
                return self._recapping(action, self.shown, fx)
            case _:
                return self._played(action, fx)
        return self

    def _played(self, action: Action, fx: Effects) -> "LinkedGame | None":
        play = self.play.update(action, fx)
        if play is None:
            return None
        kept = self.link if play.match is self.match else ""
        return self._replace(play=play, link=(kept or _link(play)) if play.session.now.away else "")

    def _rewrite(self, fx: Effects, match: Match, notes: Notes) -> None:
        open_save(fx.profile.games, self.play.save.id).saved(fx.profile.games, match, notes)

    def _reopen(self, fx: Effects) -> None:
        fx.nav.replace(routes.Game(self.play.route.id))

    def _show_menu(self, fx: Effects) -> None:
        menu, settled = self.play.menu(fx), not (self.fork or self.claim)
        again = button(msg("Send the last link again"), SendTurn(), icon_name="link")
        who = button(msg("Who plays on this device?"), Seats(), icon_name="person")
        items = fragment(settled and (self.linked.sent is not None and again, who), menu.items)
        fx.nav.show(menu._replace(items=items))

    def _send(self, fx: Effects) -> None:
        """From here on undo stops short of these moves. In mid-turn, the last link goes again."""
        match = self.match
        if self.link:
            fx.tasks.send(Amend(lambda notes: notes.with_link(sent=len(self.match.moves))))
        else:
            match = match.rewound(self.linked.sent or 0)
        share_turn(fx, match, self.linked.tag)

    def _recapping(self, action: Action, recap: Session, fx: Effects) -> "LinkedGame | None":
        match action:
            case Entered() if recap.resting:
                fx.tasks.later(_FIRST_LOOK, Rested())
            case Thought():  # the real table's bots wait for the end of this
                return self
            case SkipRecap() | Rested() if isinstance(action, SkipRecap) or not recap.planned:
                fx.tasks.cancel(Rested, Thought)
                fx.tasks.send(Entered())
                self._rewrite(fx, self.match, self.notes.with_link(seen=None))
                return LinkedGame(open_play(routes.Game(self.play.route.id), fx), self.link)
        return self._looking(action, fx, paused=False)

    def _looking(self, action: Action, fx: Effects, *, paused: bool = True) -> "LinkedGame | None":
        """The table on show may be explored. Only its notes, such as the view's turn, are kept."""
        shown = self.shown and self.shown.update(action, fx, paused=paused)
        if shown and not isinstance(action, Amend):
            return self._replace(shown=shown)
        game = None if isinstance(action, Event) else self._played(action, fx)
        return game and game._replace(shown=shown or self.shown)

    def _choosing(self, action: Action, fork: Fork, fx: Effects) -> "LinkedGame | None":
        match action:
            case ShowLine(theirs):
                line = _looking_at(fork.match if theirs else self.match, self.notes, fx)
                return self._replace(fork=fork._replace(shown=theirs), shown=line)
            case KeepLine():
                rest = tuple(link for link in self.linked.forks if link != fork.link)
                save = self.play.save._replace(notes=self.notes.with_link(forks=rest))
                if fork.shown:
                    save = adopted(save, arrivals.from_link(fork.match, self.linked.tag, 0))
                self._rewrite(fx, save.match, save.notes)
                self._reopen(fx)
                return self
        return self._looking(action, fx)

    def _claiming(self, action: Action, claim: Claim, fx: Effects) -> "LinkedGame | None":
        match action:
            case PickSeat(seat):
                return self._replace(claim=seats.claim_of(self.match, seat, fx.profile.players.me))
            case Name():
                return self._replace(claim=claim._replace(name=action.text[:LONGEST_NAME]))
            case TakeSeat():
                self._sit_down(claim, fx)
            case JustWatch():
                self._rewrite(fx, self.match, self.notes.with_link(newcomer=False))
            case _:
                return self._looking(action, fx)
        self._reopen(fx)
        return self

    def _sit_down(self, claim: Claim, fx: Effects) -> None:
        match, players, seats = self.match, fx.profile.players, list(self.match.setup.seats)
        players.set_me(players.me or claim.name or "")
        nameless = Seat(f"Player {claim.seat + 1}", seats[claim.seat].colour)
        seats[claim.seat] = players.seated(nameless)
        own = [n for n, seat in enumerate(links.movers(match), 1) if seat == claim.seat]
        away, seen = self.notes.away - {claim.seat}, max(own, default=0)
        notes = self.notes.with_link(newcomer=False, away=away, seen=seen)
        self._rewrite(fx, reseated(match, tuple(seats)), notes)


def _link(play: Play) -> str:
    return links.turn_link(play.match, (play.save.notes.link or ByLink()).tag)


def _looking_at(match: Match, notes: Notes, fx: Effects) -> Session:
    """A table at which nobody here can move or undo."""
    everyone = frozenset(range(len(match.setup.seats)))
    return open_session(match, fx, Notes(notes.habits, ByLink(everyone, sent=10**9)))


def open_linked(route: routes.ByLink, fx: Effects) -> Screen:
    claimed = route.work if isinstance(route.work, Claim) else None
    play = open_play(routes.Game(route.id, route.moves, None if claimed else route.work), fx)
    match, now = play.match, play.session.now
    game = LinkedGame(play, _link(play) if now.away else "")
    if game.linked.newcomer and not match.over and arrivals.people(match):
        claim = claimed or seats.likely_claim(match, fx.profile.players.roster)
        return game._replace(claim=claim, shown=_looking_at(match, now.notes, fx))
    if found := forks(match, game.linked):
        return game._replace(fork=Fork(*found[0]), shown=_looking_at(match, now.notes, fx))
    if match.over:
        return open_route(routes.SavedResult(route.id), fx)
    if (seen := game.linked.seen) is not None and seen < len(match.moves):
        recap = _looking_at(match.rewound(seen), now.notes, fx)
        return game._replace(shown=recap._replace(planned=match.moves[seen:], resting=True))
    return game
