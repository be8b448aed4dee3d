"""Which seats play on this device: asked of a newcomer once, and open to change from the menu."""

from collections.abc import Collection
from typing import NamedTuple

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import is_stock, name_key, shown_name
from carnival.core.setup import LONGEST_NAME, Seat
from carnival.formats import links
from carnival.text import Text, msg
from carnival.web.actions import Close, Home
from carnival.web.html import Html, h
from carnival.web.html import widgets as w
from carnival.web.play.arrivals import people
from carnival.web.runtime.screen import Effects
from carnival.web.screens.friends.share import CHANGED_COMPONENTS
from carnival.web.storage.players import Roster
from carnival.web.values import Action, Edit


class PickSeat(Action):
    seat: int


class Name(Edit):
    pass


class TakeSeat(Action):
    pass


class JustWatch(Action):
    pass


class PlaysHere(Action):
    seat: int


class Claim(NamedTuple):
    """A newcomer's choice, so far."""

    seat: int
    name: str | None  # None where the device has its owner's already

    def view(self, match: Match) -> Html:
        setup, sender = match.setup, links.last_person(match)
        title = registry.title(setup)
        lead: Text = msg("You are invited to a game of {game}.", game=title)
        if sender is not None and not is_stock(name := setup.seats[sender].name):
            lead = msg("{name} invites you to a game of {game}.", name=shown_name(name), game=title)

        def choice(index: int) -> Html:
            due = index == match.seat and h.small(msg("To play now"))
            body = w.player(setup.seats[index]), due
            return w.control(body, PickSeat(index), "seat-choice", aria_pressed=index == self.seat)

        question, label = msg("Which seat is yours?"), msg("Your name")
        body = (
            h.p(lead, " ", msg("Take your turn, then send the link on.")),
            links.changed_components(setup) and w.notice(CHANGED_COMPONENTS),
            h.div["seat-choices"](map(choice, people(match)), role="group", aria_label=question),
            self.name is not None
            and w.field(label, Name(), self.name, maxlength=LONGEST_NAME, data_enter=TakeSeat()),
        )
        watch = w.button(msg("Just watch"), JustWatch())
        sit = w.button(msg("That is me"), TakeSeat(), "primary", forward=True)
        home = w.icon_button("home", msg("Home"), Home(), "quiet")
        return h.div["backdrop"](w.dialog(question, body, (watch, sit), way_out=home), id="claim")


def claim_of(match: Match, seat: int, me: str) -> Claim:
    name = match.setup.seats[seat].name
    return Claim(seat, None if me else "" if is_stock(name) else name)


def likely_claim(match: Match, roster: Roster) -> Claim:
    """The owner's seat, one kept under their name, or else the next person's to play."""
    seats, me = match.setup.seats, roster.me
    order = sorted(people(match), key=lambda index: (index - (match.seat or 0)) % len(seats))
    own = [index for index in order if roster.is_me(seats[index])]
    free = [index for index in order if not seats[index].person]
    named = [index for index in free if me and name_key(seats[index].name) == name_key(me)]
    return claim_of(match, (own or named or free or order)[0], me)


class SeatsDialog(NamedTuple):
    seats: tuple[Seat, ...]
    away: Collection[int]

    def view(self) -> Html:
        switches = (
            w.switch(shown_name(seat.name), PlaysHere(index), index not in self.away)
            for index, seat in enumerate(self.seats)
            if not seat.bot
        )
        lead = h.p(msg("Everyone else gets their turns by link."))
        done = w.button(msg("Done"), Close(), "go")
        return w.dialog(msg("Who plays on this device?"), (lead, switches), done)

    def update(self, action: Action, fx: Effects) -> "SeatsDialog | None":
        if isinstance(action, PlaysHere):
            return self._replace(away={*self.away} ^ {action.seat})
        return None
