"""Gentle help for a young player, from what that seat knows and nothing else."""

from carnival.games.clue.bots.deduction import chances
from carnival.games.clue.bots.routes import steps_to
from carnival.games.clue.rules.view import View
from carnival.text import Text, msg

_NOT_BEEN = {
    "slide": msg("You have not been to the Super Slide."),
    "wheel": msg("You have not been to the Big Wheel."),
    "carousel": msg("You have not been to the Carousel."),
    "coaster": msg("You have not been to the Roller Coaster."),
    "teacups": msg("You have not been to the Teacups."),
    "dodgems": msg("You have not been to the Bumper Cars."),
    "swings": msg("You have not been to the Flying Swings."),
    "train": msg("You have not been to the Little Train."),
    "funhouse": msg("You have not been to the Fun House."),
}


def best_stop(view: View, stops: tuple[str, ...]) -> str:
    """The new ride with the most cards, or else the stop nearest to a new ride."""
    board, unseen = view.variant.board, view.unseen
    cards = {ride: n for ride, n in zip(board.rides, view.counts, strict=True) if ride in unseen}
    return max(stops, key=lambda stop: (cards.get(stop, 0), -steps_to(board, stop, unseen)))


def where_to(view: View, stops: tuple[str, ...]) -> Text:
    if view.variant.team:
        return msg("The hand shows the way to a clue.")
    steps = view.variant.board.distances(best_stop(view, stops))
    return _NOT_BEEN[min(view.unseen, key=steps.__getitem__)] if view.unseen else ""


def hunches(view: View) -> tuple[str, ...]:
    """For each kind, the card that is likelier than every other, if there is one."""
    found = []
    for kind in view.variant.kinds:
        odds = chances(view, kind)
        likeliest = [card for card in odds if odds[card] > max(odds.values()) - 1e-9]
        found += likeliest if len(likeliest) == 1 else []
    return tuple(found)
