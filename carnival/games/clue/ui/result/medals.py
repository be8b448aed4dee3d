"""Something true for each player to be proud of, whoever won."""

from typing import NamedTuple

from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.pieces import sign
from carnival.text import Message, msg, plural
from carnival.web.html import Html, h


class Medal(NamedTuple):
    symbol: str
    size: int
    words: Message


_FOR_TRYING = Medal("who", 0, msg("Joined the team"))


def _earned(truth: Truth, seat: int, team: bool) -> tuple[Medal, ...]:
    """A team's one guess is nobody's own."""
    detective, right = truth.detectives[seat], 0 if team else truth.right(seat)
    clues, rides, steps = len(detective.crossed), len(detective.visited), detective.steps
    return (
        Medal("glass", clues, plural("Found {count} clue", "Found {count} clues", clues)),
        Medal("wheel", rides, plural("Went on {count} ride", "Went on {count} rides", rides)),
        Medal(
            "idea", right, plural("Made {count} right guess", "Made {count} right guesses", right)
        ),
        Medal("steps", steps, plural("Walked {count} step", "Walked {count} steps", steps)),
    )


def medals(truth: Truth, team: bool) -> list[Medal]:
    """Each gets what they did best beside the others. The child with fewest tokens picks first."""
    seats = range(len(truth.detectives))
    earned = [_earned(truth, seat, team) for seat in seats]
    best = {kind[0].symbol: max(m.size for m in kind) for kind in zip(*earned, strict=True)}
    given: dict[int, Medal] = {}

    def merit(medal: Medal) -> tuple[bool, float]:
        fresh = all(medal.symbol != other.symbol for other in given.values())
        return fresh, medal.size / best[medal.symbol]

    for seat in sorted(seats, key=lambda n: (truth.detectives[n].bot, truth.right(n))):
        given[seat] = max((m for m in earned[seat] if m.size), key=merit, default=_FOR_TRYING)
    return [given[seat] for seat in seats]


def pinned(medal: Medal, colour: str) -> Html:
    return h.span["clue-medal", f"seat-{colour}"](sign("medal"), sign(medal.symbol))
