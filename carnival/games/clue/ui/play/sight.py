"""All that the table's screens are given. The secret state goes no further than this file."""

from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.preferences import Notes
from carnival.web.play.situation import Situation


class Rival(NamedTuple):
    """How many right tokens a deal's sender had placed by now, which says nothing of where."""

    name: str
    right: int


class Sight(NamedTuple):
    public: View
    own: View  # of the seat to play, unless it is a bot's
    seats: tuple[Seat, ...]
    notes: Notes
    can_play: bool
    can_undo: bool
    winners: tuple[int, ...]
    rival: Rival | None

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    @property
    def player(self) -> Seat:
        return self.seats[self.public.seat]


def sight_of(now: Situation) -> Sight:
    match = now.match
    public: View = match.view(ONLOOKER)
    own = match.view(public.seat) if now.can_play else public
    winners = match.result().winners if match.over else ()
    seats, rival = match.setup.seats, _rival(now, public)
    return Sight(public, own, seats, now.notes, now.can_play, now.can_undo, winners, rival)


def _rival(now: Situation, public: View) -> Rival | None:
    if not now.rival or not (truth := now.rival.view(ONLOOKER).truth):
        return None
    guesses = truth.guesses[now.rival_seat][: public.round * len(public.variant.kinds)]
    right = sum(card in truth.envelope for card in guesses)
    return Rival(now.rival.setup.seats[now.rival_seat].name, right)
