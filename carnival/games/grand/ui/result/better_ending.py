"""The last turns of a player's own solo game, offered as a puzzle if they could score more."""

from typing import NamedTuple

from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.text import msg, plural
from carnival.web.play.ways import OTHER, TOOL, Way
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class TryEnding(Action):
    pass


class SendEnding(Action):
    pass


class BetterEnding(NamedTuple):
    link: str = ""  # empty if none could be proved
    best: int = 0
    turns: int = 0

    def ways(self) -> tuple[Way, ...]:
        words = plural(
            "Your last turn could have taken you to {best}. Can you find how?",
            "Your last {count} turns could have taken you to {best}. Can you find how?",
            self.turns,
            best=self.best,
        )
        trying = Way(OTHER, "star", msg("Try it"), TryEnding(), words)
        sending = Way(TOOL, "share", msg("Share this puzzle"), SendEnding())
        return (trying, sending) if self.link else ()

    def send(self, fx: Effects) -> None:
        from carnival.games.grand.ui.puzzles.progress import Progress
        from carnival.games.grand.ui.puzzles.sharing import share_puzzle

        share_puzzle(fx, self.link, "", Progress())


class EndingFound(Action):
    ending: BetterEnding


def better_ending(match: Match) -> Thinking[BetterEnding]:
    from carnival.games.grand.puzzles.making import from_game
    from carnival.games.grand.ui.puzzles.finding import remember

    if not (puzzle := (yield from from_game(match))):
        return BetterEnding()
    remember(puzzle)
    return BetterEnding(puzzle.link, puzzle.best, puzzle.turns)
