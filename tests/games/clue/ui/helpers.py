"""A visitor at a Clue table."""

from carnival.core.setup import Setup, seats_for
from carnival.formats.notes import read_notes
from carnival.games.clue import about
from carnival.web.play.starting import start_game
from tests.games.clue.helpers import SIMPLE
from tests.web.fake import Markup, Visitor
from tests.web.games import stored


def sit(
    variant=SIMPLE, bots=("", ""), seed=1, notes=(), edition=3, story=False, match=None, **device
):
    if match:
        return Visitor(items=stored(match) | {"carnival/last-place": "game a1"})
    visitor = Visitor()
    vars(visitor.device).update(device)
    setup = Setup(variant, seed, seats_for(*bots), about.Options(), edition)
    visitor.do(lambda: start_game(visitor.fx, setup, read_notes(dict(notes))))
    if not story and "" in bots:
        visitor.tap("skip")
    return visitor


def stage(visitor):
    return next(iter(visitor.values("data-stage")), visitor.screen)


def pointed_at(visitor):
    return [e["data-act"] for e in Markup(visitor.html).elements if "data-autofocus" in e]


def follow_the_hand(visitor):
    """One tap, which heads for new rides as good play does; or else one wait."""
    acts = pointed_at(visitor)
    if acts:
        visitor.tap(*acts)
    else:
        assert visitor.step(), visitor.text
    return acts


def play_to(visitor, wanted, at_random=True):
    for taps in range(900):
        if stage(visitor) == wanted:
            return visitor
        if at_random and visitor.forward():
            visitor.play_on(taps=1, seed=taps)
        else:
            follow_the_hand(visitor)
    raise AssertionError(f"never reached {wanted}")


def pressed(visitor):
    """The cards that hold the player's tokens."""
    elements = Markup(visitor.html).elements
    return [e["data-act"].split()[1] for e in elements if e.get("aria-pressed") == "true"]
