"""A finished game: the bow, and each turn to step through."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.match import Match
from carnival.games.clue.about import team_verdict
from carnival.games.clue.rules.cards import kind_of
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import View
from carnival.games.clue.ui import prompts
from carnival.games.clue.ui.board.fairground import board
from carnival.games.clue.ui.pieces import die, line_up, playing_card, sign
from carnival.games.clue.ui.play import public
from carnival.games.clue.ui.result.summary import all_guesses, bow, crowned, guesses, truth_of
from carnival.text import Text, joined, msg
from carnival.web.html import Child, Html, h
from carnival.web.play.ways import ADVICE, OTHER, ReadOut, Rematch, Way
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Guesses(Action):
    pass


class ClueOutcome(NamedTuple):
    match: Match
    work: None = None

    @property
    def team(self) -> bool:
        return VARIANTS[self.match.setup.game].team

    def view(self) -> Html:
        return h.div["clue-body clue-still"](bow(self.match))

    def ways(self) -> Sequence[Way]:
        again = Way(ADVICE, "rotate", msg("Again"), Rematch())
        table = Way(OTHER, "info", msg("Everyone's guesses"), Guesses())
        return (again,) if self.team else (again, table)

    def update(self, action: Action, fx: Effects) -> "ClueOutcome | None":
        match action:
            case ReadOut(headline):
                fx.audio.speak(joined([headline, msg("Every detective gets a medal!")]))
            case Guesses():
                fx.nav.show(all_guesses(truth_of(self.match), self.match.setup.seats))
            case _:
                return None
        return self

    def headline(self) -> Text:
        won = crowned(self.match)
        if self.team:
            return team_verdict(bool(won))
        return "" if won else msg("The thief fooled everyone!")

    def facts(self) -> Sequence[Text]:
        return ()

    def line_name(self, line: str) -> Text:
        return prompts.KIND_NAMES[line]

    def stops(self) -> Sequence[int]:
        """The start, each walk, each answer and each player's whole guess."""
        last = truth_of(self.match).envelope[-1]
        return [0] + [
            count
            for count, move in enumerate(self.match.moves, 1)
            if move.verb in ("go", "ask")
            or (move.verb == "guess" and kind_of(move.thing) == kind_of(last))
        ]

    def still(self, count: int) -> Html:
        """The game is over, so what was secret then is shown."""
        match, seats = self.match.rewound(count), self.match.setup.seats
        before: View = self.match.rewound(max(count - 1, 0)).view(ONLOOKER)
        view: View = match.view(before.seat)._replace(seat=before.seat)
        text, body = _moment(match, view)
        text = joined([msg("Round {round}.", round=before.round + 1), text])
        more = (
            line_up(view.cards, view.crossed)
            if self.team
            else public.roster(view, seats, view.seat)
        )
        side = h.div["clue-side"](public.turn_card(seats[view.seat], text, body), more)
        return h.div["clue-body clue-still"](h.div["clue-fair"](board(view, seats), side))

    def portrait(self, match: Match, seat: int) -> Html:
        return guesses(truth_of(match), seat)


def _moment(match: Match, view: View) -> tuple[Text, Html]:
    if not match.moves:
        return msg("The prizes are missing!"), sign("prizes")
    move = match.moves[-1]
    text = prompts.deed(view, match.setup.seats, view.me, move)
    if move.verb == "ask":
        yes = view.questions[-1].answer
        answer = msg("Yes!") if yes else msg("No!")
        return joined([text, answer]), _cards([move.thing], sign("yes" if yes else "no"))
    if move.verb == "guess":
        return text, _cards(view.guesses[-len(view.variant.kinds) :])
    return text, _cards(view.shown) if view.shown else die(view.walk.roll if view.walk else 0)


def _cards(cards: Sequence[str], more: Child = None) -> Html:
    return h.div["clue-found", len(cards) > 2 and "three"](map(playing_card, cards), more)


def open_outcome(match: Match, rival: Match | None, work: None) -> ClueOutcome:
    return ClueOutcome(match)
