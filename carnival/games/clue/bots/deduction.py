"""What a bot makes of answers and of others' guesses, and what it then asks and guesses."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from carnival.core.chance import Stream
from carnival.games.clue.rules.cards import kind_of
from carnival.games.clue.rules.moves import Move
from carnival.games.clue.rules.view import View

T = TypeVar("T")


def best(options: Sequence[T], worth: Callable[[T], float], stream: Stream) -> T:
    """Chance decides between equals."""
    worths = [worth(option) for option in options]
    enough = max(worths) - 1e-9
    return stream.choice([each for each, w in zip(options, worths, strict=True) if w >= enough])


def unseen_share(view: View, rides: Sequence[str]) -> float:
    """Of the cards at rides that I have not been to, the share that lies at these."""
    piles = zip(view.variant.board.rides, view.counts, strict=True)
    unseen = [(ride, count) for ride, count in piles if ride not in view.visited[view.me]]
    return sum(n for ride, n in unseen if ride in rides) / (sum(n for _, n in unseen) or 1)


def _denied(view: View, card: str) -> tuple[str, ...]:
    """Where this card is not: wherever someone had been who then said no to it, or guessed it."""
    noes = [q.rides for q in view.questions if q.card == card and q.answer is False]
    guessed = [seen.rides for seen in view.seen if card in seen.cards and seen.seat != view.me]
    return tuple(ride for rides in noes + guessed for ride in rides)


def _missed(view: View, rides: Sequence[str]) -> float:
    """The chance that a card on the board is at none of these rides."""
    return max(1 - unseen_share(view, rides), 0.001)


def chances(view: View, kind: str) -> dict[str, float]:
    """For each card not crossed off, the chance that it is the one in the envelope."""
    odds = {card: 1 / _missed(view, _denied(view, card)) for card in view.open_cards(kind)}
    total = sum(odds.values())
    return {card: weight / total for card, weight in odds.items()}


def question(view: View, level: str, stream: Stream) -> Move:
    useful = [move for move in view.moves() if move.thing not in view.crossed]
    if level == "easy":
        return stream.choice(useful)
    if level == "medium":
        return best(useful, lambda move: unseen_share(view, view.visited[move.seat or 0]), stream)
    beliefs = {kind: chances(view, kind) for kind in view.variant.kinds}
    return best(useful, lambda move: _gain(view, move, beliefs[kind_of(move.thing)]), stream)


def _gain(view: View, move: Move, belief: dict[str, float]) -> float:
    """How much likelier the best guess of this kind becomes, on average, after the answer."""
    card, denied = move.thing, _denied(view, move.thing)
    theirs = view.visited[move.seat or 0]
    yes = 1 - _missed(view, denied + theirs) / _missed(view, denied)
    rival = max((chance for other, chance in belief.items() if other != card), default=0.0)
    return rival * yes + max(belief[card], rival * (1 - yes)) - max(belief.values())


def guess(view: View, kind: str, level: str, stream: Stream) -> str:
    cards = view.open_cards(kind)
    if level == "hard":
        belief = chances(view, kind)
    else:
        belief = {card: float(level == "medium" and bool(_denied(view, card))) for card in cards}
    # Among equals, spread the tokens: a steady line wins more often than all or nothing.
    return best(cards, lambda card: belief[card] - view.guesses.count(card) * 1e-6, stream)
