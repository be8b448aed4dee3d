"""Nothing that a seat cannot know reaches its view, its screen, the speaker or its bot."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival.core.chance import Stream
from carnival.core.setup import BOTS
from carnival.core.thinking import finish
from carnival.formats.notes import Habits, Notes
from carnival.games.clue.rules import game
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.ui.play.screen import screen
from carnival.games.clue.ui.play.sheet import Marks
from carnival.games.clue.ui.play.sight import sight_of
from carnival.games.clue.ui.play.stages import Place, Turn
from carnival.registry import think
from carnival.web.play.situation import Situation
from tests.games.clue.helpers import CLEVER, VARIANTS, begin, play_until, redealt

quick = settings(derandomize=True, deadline=None, max_examples=120)


@st.composite
def moments(draw):
    seed = draw(st.integers(0, 2**32))
    seats = draw(st.lists(st.sampled_from(["", "", "easy"]), min_size=2, max_size=5))
    match = begin(draw(st.sampled_from(VARIANTS)), seats, seed, draw(st.sampled_from([1, 2])))
    match = play_until(match, seed=seed)
    return match.rewound(Stream(seed, "moment").below(len(match.moves))), Stream(seed, "redeal")


def with_state(match, state):
    return match._replace(states=(*match.states[:-1], state))


def shown(match, uncovered):
    """The markup and the spoken line, with every help on and the hand-over passed or not."""
    seats = range(len(match.setup.seats))
    sight = sight_of(Situation(match, Notes(Habits(reminder=True, nudged=frozenset(seats)))))
    # Choosing, since a game played without the page has no guess chosen beforehand.
    place = Place(marks=Marks(picked=True))
    peeking = uncovered and sight.can_play and match.state.phase in ("roll", "go")
    turn = Turn(place, uncovered, uncovered, peeking, called=True)
    return screen(turn, sight), turn.prompt(sight)


@quick
@given(moments())
def test_what_a_seat_cannot_know_changes_nothing_for_it(moment):
    match, stream = moment
    for seat in range(len(match.setup.seats)):
        assert game.view(redealt(match.state, seat, stream), seat) == match.view(seat)
    twin = with_state(match, redealt(match.state, match.seat, stream))
    assert shown(twin, True) == shown(match, True)
    for level in BOTS:
        assert finish(think(twin, level)) == finish(think(match, level))


@quick
@given(moments())
def test_no_secret_at_all_changes_a_public_screen_or_anything_spoken(moment):
    match, stream = moment
    twin = with_state(match, redealt(match.state, ONLOOKER, stream))
    assert shown(twin, False) == shown(match, False)
    assert shown(twin, True)[1] == shown(match, True)[1]
    if match.setup.seats[match.seat].bot:
        assert shown(twin, True) == shown(match, True)


def test_the_redeal_really_changes_what_others_know():
    match = play_until(begin(CLEVER, 3), lambda state: state.round == 3)
    twin = with_state(match, redealt(match.state, 1, Stream(1)))
    assert twin.state.envelope != match.state.envelope
    assert shown(twin, True) != shown(match, True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_card_is_not_in_the_page_until_it_leaves_the_envelope(variant):
    match = play_until(begin(variant))
    sight = sight_of(Situation(match))
    for opened in range(len(match.state.envelope) + 1):
        turn = Turn(Place(watched=len(match.state.seen), opened=opened))
        assert screen(turn, sight).markup.count("clue-picture") == opened
