"""A finished game: the truth, the lines of tokens, and each turn to step through."""

from collections.abc import Sequence

from carnival.core.match import Match
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.view import Truth, View
from carnival.games.clue.ui import prompts, public, reveal
from carnival.games.clue.ui.board import board
from carnival.games.clue.ui.pieces import die, playing_card, sign
from carnival.web.screen import Host
from carnival.web.table import Outcome


def _truth(match: Match) -> Truth:
    truth: Truth = match.view(ONLOOKER).truth
    return truth


class ClueOutcome(Outcome):
    def view(self) -> str:
        return reveal.summary(_truth(self.match), self.match.setup.seats)

    def stops(self) -> Sequence[int]:
        """The start, each walk, each answer and each player's whole guess."""
        steps = enumerate(zip(self.match.moves, self.match.states, strict=False), 1)
        return [0] + [
            count
            for count, (move, before) in steps
            if move.verb in ("go", "ask")
            or (move.verb == "guess" and not (len(before.mover.guesses) + 1) % len(before.envelope))
        ]

    def still(self, count: int) -> str:
        """The game is over, so what was secret then is shown."""
        match, seats = self.match.rewound(count), self.match.setup.seats
        seat = match.states[-2].seat if count else 0
        view: View = match.view(seat)._replace(seat=seat)
        text, body = (
            self._moment(match, view) if count else ("The prizes are missing!", sign("prizes"))
        )
        side = public.side(view, seats, seat, f"Round {self._round(count)}. {text}", body, "")
        fair = f'<div class="clue-fair">{board(view, seats)}{side}</div>'
        return f'<div class="clue-body clue-still">{fair}</div>'

    def _round(self, count: int) -> int:
        return int(self.match.states[max(count - 1, 0)].round) + 1

    def _moment(self, match: Match, view: View) -> tuple[str, str]:
        seats, move = match.setup.seats, match.moves[-1]
        text = prompts.deed(view, seats, view.me, move)
        if move.verb == "ask":
            answer = "yes" if view.questions[-1].answer else "no"
            return f"{text} {answer.capitalize()}.", _cards([move.thing], sign(answer))
        if move.verb == "guess":
            return text, _cards(view.guesses[-len(view.variant.kinds) :])
        return text, _cards(view.shown) if view.shown else die(view.walk.roll if view.walk else 0)

    def portrait(self, match: Match, seat: int) -> str:
        return reveal.guesses(_truth(match), seat)


def _cards(cards: Sequence[str], more: str = "") -> str:
    return f'<div class="clue-found">{"".join(map(playing_card, cards))}{more}</div>'


def open_outcome(host: Host, match: Match, rival: Match | None) -> Outcome:
    return ClueOutcome(host, match, rival)
