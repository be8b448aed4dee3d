"""The table of a game by link: who you are, what you missed, your turn, and the link to send."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.core.names import clean_name, unused_name
from carnival.core.setup import LONGEST_NAME
from carnival.formats import links
from carnival.text import msg
from carnival.web import routes
from carnival.web.actions import Entered, Event, Refreshed
from carnival.web.html import Child, fragment, h
from carnival.web.html.widgets import button
from carnival.web.play import arrivals, by_link
from carnival.web.play.by_link import AWAY, FORKS, INVITED, NEWCOMER, SEEN, SENT, TAG
from carnival.web.play.session import Rested, Session, Thought, open_session
from carnival.web.play.situation import Menu, Note
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.screens.by_link import bars, seats
from carnival.web.screens.by_link.bars import Fork, KeepLine, SendTurn, ShowLine, SkipRecap
from carnival.web.screens.by_link.seats import Claim, JustWatch, Name, PickSeat, PlaysHere, TakeSeat
from carnival.web.screens.friends.links import Paste, PasteDialog
from carnival.web.screens.friends.share import share_turn
from carnival.web.screens.play import Play, open_play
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
        return (
            routes.Game(self.play.route.id, len(self.match.moves), self.claim)
            if self.claim
            else self.play.route
        )

    @property
    def match(self) -> Match:
        return self.play.match

    @property
    def notes(self) -> dict[str, str]:
        return dict(self.play.session.now.notes)

    @property
    def briefing(self) -> bool:
        """A newcomer is told what the game is before being shown what they missed."""
        session = self.play.session
        return not (self.claim or self.fork) and session.table.holding(session.now)

    def view(self) -> Page:
        shown = None if self.briefing else self.shown
        page = shown.page("play", self.play.title) if shown else self.play.view()
        table = h.div["link-table"](page.body, inert=bool(self.claim))
        body = h.div["by-link"](table, self._beside())
        keys = {} if self.claim else page.keys
        return page._replace(body=body, moves=len(self.match.moves), keys=keys)

    def _beside(self) -> Child:
        if self.claim:
            return self.claim.view(self.match)
        if self.fork:
            return bars.fork_bar(self.match, self.fork)
        if self.shown:
            return not self.briefing and bars.recap_bar()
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
                fx.nav.show(seats.SeatsDialog(self.match.setup.seats, by_link.away(self.notes)))
            case PlaysHere(seat):
                away = by_link.away_note(by_link.away(self.notes) ^ {seat})
                return self._played(Note(AWAY, away), fx)
            case _ if self.briefing and self.shown:
                game = self._played(action, fx)
                if game and not game.briefing:
                    fx.tasks.later(_FIRST_LOOK, Rested())
                return game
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

    def _reopen(self, fx: Effects) -> None:
        fx.nav.replace(routes.Game(self.play.route.id))

    def _show_menu(self, fx: Effects) -> None:
        menu, settled = self.play.menu(fx), not (self.fork or self.claim)
        again = button(msg("Send the last link again"), SendTurn(), icon_name="link")
        who = button(msg("Who plays on this device?"), Seats(), icon_name="person")
        items = fragment(settled and (SENT in self.notes and again, who), menu.items)
        fx.nav.show(menu._replace(items=items))

    def _send(self, fx: Effects) -> None:
        """From here on undo stops short of these moves. In mid-turn, the last link goes again."""
        match = self.match
        if self.link:
            fx.tasks.send(Note(SENT, str(len(match.moves))))
        else:
            match = match.rewound(by_link.count(self.notes, SENT))
        share_turn(fx, match, by_link.count(self.notes, TAG))

    def _recapping(self, action: Action, recap: Session, fx: Effects) -> "LinkedGame | None":
        match action:
            case Entered() if recap.resting:
                fx.tasks.later(_FIRST_LOOK, Rested())
            case Thought():  # the real table's bots wait for the end of this
                return self
            case SkipRecap() | Rested() if isinstance(action, SkipRecap) or not recap.planned:
                fx.tasks.cancel(Rested, Thought)
                fx.tasks.send(Entered())
                arrivals.rewrite(fx, self.play.route.id, self.match, self.notes | {SEEN: ""})
                return LinkedGame(open_play(routes.Game(self.play.route.id), fx), self.link)
        return self._looking(action, fx, paused=False)

    def _looking(self, action: Action, fx: Effects, *, paused: bool = True) -> "LinkedGame | None":
        """The table on show may be explored. Only its notes, such as the view's turn, are kept."""
        shown = self.shown and self.shown.update(action, fx, paused=paused)
        if shown and not isinstance(action, Note):
            return self._replace(shown=shown)
        game = None if isinstance(action, Event) else self._played(action, fx)
        return game and game._replace(shown=shown or self.shown)

    def _choosing(self, action: Action, fork: Fork, fx: Effects) -> "LinkedGame | None":
        match action:
            case ShowLine(theirs):
                line = _looking_at(fork.match if theirs else self.match, fx)
                return self._replace(fork=fork._replace(shown=theirs), shown=line)
            case KeepLine():
                rest = [link for link in self.notes[FORKS].split() if link != fork.link]
                game_id, notes = self.play.route.id, self.notes | {FORKS: " ".join(rest)}
                if fork.shown:
                    arrivals.adopt(fx, game_id, self.match, notes, fork.match)
                else:
                    arrivals.rewrite(fx, game_id, self.match, notes)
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
                arrivals.rewrite(fx, self.play.route.id, self.match, self.notes | {NEWCOMER: ""})
            case _:
                return self._looking(action, fx)
        self._reopen(fx)
        return self

    def _sit_down(self, claim: Claim, fx: Effects) -> None:
        match, players = self.match, fx.profile.players
        names = [seat.name for seat in match.setup.seats]
        if name := clean_name(claim.name):
            players.set_me(players.me or name)
            others = names[: claim.seat] + names[claim.seat + 1 :]
            match = links.signed(match, claim.seat, unused_name(name, others))
        own = [n for n, seat in enumerate(arrivals.movers(match), 1) if seat == claim.seat]
        sender = arrivals.last_person(match)
        notes = self.notes | {
            NEWCOMER: "",
            AWAY: by_link.away_note(by_link.away(self.notes) - {claim.seat}),
            SEEN: str(max(own, default=0)),
            INVITED: names[sender] if sender is not None else names[0],
        }
        arrivals.rewrite(fx, self.play.route.id, match, notes)


def _link(play: Play) -> str:
    return links.turn_link(play.match, by_link.count(play.session.now.notes, TAG))


def _looking_at(match: Match, fx: Effects) -> Session:
    """A table at which nobody here can move or undo."""
    everyone = by_link.away_note(range(len(match.setup.seats)))
    return open_session(match, fx, {AWAY: everyone, SENT: str(10**9)})


def open_linked(route: routes.ByLink, fx: Effects) -> Screen:
    claimed = route.work if isinstance(route.work, Claim) else None
    play = open_play(routes.Game(route.id, route.moves, None if claimed else route.work), fx)
    match, now = play.match, play.session.now
    game = LinkedGame(play, _link(play) if now.away else "")
    if NEWCOMER in now.notes and not match.over and arrivals.people(match):
        claim = claimed or seats.likely_claim(match, fx.profile.players.me)
        return game._replace(claim=claim, shown=_looking_at(match, fx))
    if found := arrivals.forks(match, now.notes):
        return game._replace(fork=Fork(*found[0]), shown=_looking_at(match, fx))
    if match.over:
        return open_route(routes.SavedResult(route.id), fx)
    if now.notes.get(SEEN) and (seen := by_link.count(now.notes, SEEN)) < len(match.moves):
        recap = _looking_at(match.rewound(seen), fx)
        return game._replace(shown=recap._replace(planned=match.moves[seen:], resting=True))
    return game
