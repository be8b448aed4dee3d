"""Tables to test on, and the same table with everything changed that one seat cannot know."""

from itertools import islice

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.clue import about
from carnival.games.clue.rules import game
from carnival.games.clue.rules.cards import KINDS, kind_of
from carnival.games.clue.rules.state import ONLOOKER
from tests.playing import play_on

SIMPLE, CLEVER = VARIANTS = ("clue-simple", "clue-clever")
TEAM = "clue-team"


def begin(variant=SIMPLE, seats=2, seed=1, edition=None, level=""):
    bots = [""] * seats if isinstance(seats, int) else seats
    edition = edition or about.editions(variant)[-1]
    return registry.begin(Setup(variant, seed, seats_for(*bots), about.Options(level), edition))


def play_until(match, enough=lambda state: False, seed=0):
    return play_on(match, lambda match: enough(match.state), stream=Stream(seed, "test"))


def play(state, *texts):
    for text in texts:
        state = game.play(state, game.parse(text))
    return state


def rolled(space, roll, variant=SIMPLE, seats=2):
    state = begin(variant, seats).state
    return state.with_mover(state.mover._replace(space=space))._replace(phase="go", roll=roll)


def redealt(state, seat, stream):
    """Shuffles the cards that `seat` knows nothing of: within each kind, then between rides."""
    view = game.view(state, seat)
    known = {*view.crossed, *view.shown, *(q.card for q in state.questions if q.asker == seat)}
    swap = {}
    for cards in KINDS.values():
        unknown = [card for card in cards if card not in known]
        swap |= dict(zip(unknown, stream.shuffled(unknown), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    def other(detective):
        guesses = tuple(stream.choice(KINDS[kind_of(card)]) for card in detective.guesses)
        crossed = frozenset(swapped(detective.crossed))
        return detective._replace(crossed=crossed, guesses=guesses)

    seen = () if seat == ONLOOKER else state.detectives[seat].visited
    piles = dict(zip(state.variant.board.rides, map(swapped, state.piles), strict=True))
    unseen = [ride for ride in piles if ride not in seen]
    loose = iter(stream.shuffled(card for ride in unseen for card in piles[ride]))
    piles |= {ride: tuple(islice(loose, len(piles[ride]))) for ride in unseen}
    return state._replace(
        seed=stream.next64(),
        envelope=swapped(state.envelope),
        piles=tuple(piles.values()),
        detectives=tuple(d if n == seat else other(d) for n, d in enumerate(state.detectives)),
        questions=tuple(
            q if q.asker == seat else q._replace(answer=not q.answer) for q in state.questions
        ),
    )
