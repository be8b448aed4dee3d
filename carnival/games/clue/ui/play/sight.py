"""All that the table's screens are given. The secret state goes no further than this file."""

from typing import NamedTuple

from carnival.core.setup import Seat
from carnival.formats.notes import Habits
from carnival.games.clue.rules.cards import KINDS
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui.preferences import preferences
from carnival.web.play.situation import Situation


class Rival(NamedTuple):
    """How many right tokens a deal's sender had placed by now, which says nothing of where."""

    name: str
    right: int


class Sight(NamedTuple):
    public: View
    own: View  # of the seat to play, unless it is a bot's
    chosen: tuple[str, ...]  # by that seat, for the next ALL GUESS
    seats: tuple[Seat, ...]
    preferences: Habits
    can_play: bool
    undo: Seat | None  # whose move can be taken back
    solved: bool  # whether anyone named a card of the truth; in a team, all of it
    rival: Rival | None

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    @property
    def player(self) -> Seat:
        return self.seats[self.public.seat]

    @property
    def team(self) -> bool:
        return self.public.variant.team

    @property
    def nudged(self) -> bool:
        return self.can_play and self.public.seat in self.preferences.nudged

    def guess(self, crossing: tuple[str, ...] = ()) -> dict[str, str]:
        """For each token to be placed, the card last chosen or guessed, or "" once it is out."""
        view, tokens = self.own, {}
        kinds = view.variant.kinds
        for kind in kinds[kinds.index(view.kind_due) :]:
            card = next((c for c in reversed(view.guesses + self.chosen) if c in KINDS[kind]), "")
            tokens[kind] = "" if card in view.crossed or card in crossing else card
        return tokens


def sight_of(now: Situation) -> Sight:
    match = now.match
    public: View = match.view(ONLOOKER)
    return Sight(
        public,
        match.view(public.seat) if now.can_play else public,
        now.notes.guesses[public.seat] if now.can_play else (),
        match.setup.seats,
        preferences(match.setup, now.notes),
        now.can_play,
        _undo(now),
        bool(public.truth and any(map(public.truth.right, match.result().winners))),
        _rival(now, public),
    )


def _undo(now: Situation) -> Seat | None:
    """A guess is never taken back, since everyone's go in together."""
    match, count = now.match, now.undo_to
    if count is None or not now.can_undo:
        return None
    guessed = any(move.verb == "guess" for move in match.moves[count:])
    return None if guessed else match.setup.seats[match.rewound(count).seat or 0]


def _rival(now: Situation, public: View) -> Rival | None:
    if not now.rival or public.variant.team or not (truth := now.rival.view(ONLOOKER).truth):
        return None
    rival = truth.detectives[now.rival_seat]
    guesses = rival.guesses[: public.round * len(public.variant.kinds)]
    return Rival(rival.name, sum(card in truth.envelope for card in guesses))
