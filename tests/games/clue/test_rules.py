from collections import Counter

import pytest

from carnival import registry
from carnival.core.errors import BadSetup, IllegalMove
from carnival.core.setup import Seat, Setup, seats_for
from carnival.games.clue.rules import game
from carnival.games.clue.rules.cards import CARDS, KINDS, WHEN, WHERE, WHO, kind_of
from carnival.games.clue.rules.moves import Move
from tests.games.clue.helpers import CLEVER, SIMPLE, VARIANTS, begin, play, play_until, rolled

both = pytest.mark.parametrize("variant", VARIANTS)


def with_detectives(state, **each):
    changed = (
        d._replace(**{field: values[n] for field, values in each.items()})
        for n, d in enumerate(state.detectives)
    )
    return state._replace(detectives=tuple(changed))


def asking(crossed_by_second=(), seats=3):
    state = begin(CLEVER, seats).state._replace(phase="ask")
    sheets = [frozenset(crossed_by_second if n == 1 else ()) for n in range(seats)]
    return with_detectives(state, crossed=sheets)


@both
@pytest.mark.parametrize("count", [1, 6])
def test_two_to_five_play(variant, count):
    with pytest.raises(BadSetup, match="2 to 5"):
        begin(variant, count)


@pytest.mark.parametrize(
    ("option", "word"),
    [
        ({"city": "tulsa"}, "city"),
        ({"modules": ("clowns",)}, "modules"),
        ({"difficulty": "hard"}, "difficulty"),
        ({"finales": "severe"}, "finales"),
        ({"pack": "{}"}, "pack"),
    ],
)
def test_the_other_games_options_are_refused_by_name(option, word):
    with pytest.raises(BadSetup, match=f"no {word}: .*Grand Carnival"):
        registry.begin(Setup(SIMPLE, 1, seats_for("", ""), registry.options_from(SIMPLE, option)))


@pytest.mark.parametrize(("variant", "kinds", "rides"), [(SIMPLE, 2, 6), (CLEVER, 3, 9)])
def test_one_of_each_kind_is_in_the_envelope_and_the_rest_at_the_rides(variant, kinds, rides):
    for seed in range(30):
        state = begin(variant, seed=seed).state
        assert [kind_of(card) for card in state.envelope] == list(KINDS)[:kinds]
        assert len(state.piles) == rides
        assert {len(pile) for pile in state.piles} == {1, 2}
        dealt = [card for pile in (state.envelope, *state.piles) for card in pile]
        assert sorted(dealt) == sorted(CARDS[: 6 * kinds])


def test_any_card_can_be_the_truth_and_any_ride_hold_one_card_or_two():
    states = [begin(CLEVER, seed=seed).state for seed in range(100)]
    assert {card for state in states for card in state.envelope} == set(CARDS)
    assert len({(n, len(pile)) for state in states for n, pile in enumerate(state.piles)}) == 18


def test_the_places_are_rides_on_the_clever_board():
    assert "slide" in WHERE
    assert set(WHERE) < set(begin(CLEVER).state.variant.board.rides)


@both
def test_movers_start_on_their_own_colour(variant):
    match = registry.begin(Setup(variant, 1, (Seat("A", "purple"), Seat("B", "green"))))
    assert match.view(0).spaces == ("purple", "green")


def test_the_die_has_a_four_three_fives_and_two_sixes():
    start = begin().state
    rolls = Counter(play(start._replace(seed=seed), "roll").roll for seed in range(3000))
    assert {roll: round(count / 500) for roll, count in rolls.items()} == {4: 1, 5: 3, 6: 2}


@both
def test_a_seed_gives_the_same_mystery_and_dice_whatever_is_played(variant):
    def chance(match):
        rolls = [(s.round, s.seat, s.roll) for s in match.states if s.phase == "go" and s.seat < 2]
        return match.state.envelope, match.state.piles, rolls

    one, other = (play_until(begin(variant, seats, 7), seed=seats) for seats in (2, 4))
    assert one.moves[:20] != other.moves[:20]
    assert chance(one) == chance(other)


@pytest.mark.parametrize(("variant", "rounds", "tokens"), [(SIMPLE, 5, 10), (CLEVER, 6, 18)])
def test_all_guess_follows_the_last_seats_turn_until_the_tokens_are_used(variant, rounds, tokens):
    match = play_until(begin(variant, 3))
    order = [(s.phase, s.seat) for s in match.states if s.phase in ("roll", "guess")]
    guesses = [("guess", seat) for seat in range(3) for _ in range(tokens // rounds)]
    assert order == ([("roll", 0), ("roll", 1), ("roll", 2), *guesses]) * rounds
    assert match.view(0).spent == (tokens,) * 3


def test_a_ride_shows_its_cards_to_the_mover_alone_and_keeps_them():
    before = rolled("red", 6)
    looking = play(before, "go slide")
    assert game.view(looking, 0).shown == before.piles[0]
    assert game.view(looking, 1).shown == ()
    after = play(looking, "note")
    assert [d.crossed for d in after.detectives] == [set(before.piles[0]), set()]
    assert (after.piles, after.seat, after.phase) == (before.piles, 1, "roll")


def test_passing_a_ride_shows_nothing_and_the_simple_path_ends_the_turn():
    after = play(rolled("red", 4), "go blue")
    assert "slide" in after.walk.route
    assert (after.detectives[0].crossed, after.seat, after.phase) == (set(), 1, "roll")


def test_movers_share_a_space():
    assert game.view(play(rolled("red", 4), "go blue"), 0).spaces == ("blue", "blue")


@pytest.mark.parametrize(
    ("start", "stop", "why"),
    [
        ("red", "dodgems", "Bumper Cars is more than 4 steps"),
        ("red", "red-slide-1", "all 4 steps"),
        ("slide", "slide", "just left"),
        ("red", "moon", "no space 'moon'"),
    ],
)
def test_a_wrong_stop_is_told_why(start, stop, why):
    with pytest.raises(IllegalMove, match=why):
        play(rolled(start, 4), f"go {stop}")


def test_every_clever_space_but_a_ride_calls_for_a_question():
    board = begin(CLEVER).state.variant.board
    for space in board.exits:
        for stop in board.routes(space, 5):
            after = play(rolled(space, 5, CLEVER), f"go {stop}")
            assert after.phase == ("note" if stop in board.rides else "ask")


def test_the_question_must_be_asked_of_another_player_about_any_card():
    state = asking()
    assert set(game.moves(state)) == {Move("ask", card, seat) for card in CARDS for seat in (1, 2)}
    for text in ("note", "roll", "ask 0 plum", "ask 3 plum"):
        with pytest.raises(IllegalMove, match=r"[Aa]sk"):
            play(state, text)


def test_a_yes_is_crossed_off_and_a_no_marks_nothing():
    state = asking({"plum"})
    assert play(state, "ask 1 plum", "note").detectives[0].crossed == {"plum"}
    assert play(state, "ask 1 white", "note").detectives[0].crossed == set()
    assert play(state, "ask 2 plum", "note").detectives[0].crossed == set()


def test_everyone_hears_the_question_and_only_the_asker_the_answer():
    state = play(asking({"plum"}), "ask 1 plum")
    heard = [game.view(state, seat).questions[0] for seat in range(3)]
    assert {(q.asker, q.asked, q.card) for q in heard} == {(0, 1, "plum")}
    assert [q.answer for q in heard] == [True, None, None]


def test_a_fact_travels_second_hand():
    state = play(asking({"plum"}), "ask 1 plum", "note")._replace(seat=2, phase="ask")
    assert play(state, "ask 0 plum", "note").detectives[2].crossed == {"plum"}


def test_a_crossed_off_thing_cannot_be_guessed():
    state = asking({"plum"})._replace(seat=1, phase="guess")
    assert [move.thing for move in game.moves(state)] == [c for c in WHO if c != "plum"]
    with pytest.raises(IllegalMove, match="crossed off Plum"):
        play(state, "guess plum")


def test_one_token_goes_on_each_kind_and_stays_secret():
    state = play(begin().state._replace(phase="guess"), "guess plum")
    with pytest.raises(IllegalMove, match="Guess when"):
        play(state, "guess white")
    state = play(state, "guess 2:00")
    assert game.view(state, 0).guesses == ("plum", "2:00")
    assert (game.view(state, 1).guesses, game.view(state, 1).truth) == ((), None)


@pytest.mark.parametrize(("second", "winners"), [(WHEN[1], (0,)), (WHEN[0], (0, 1))])
def test_the_longest_line_wins_and_ties_share(second, winners):
    state = begin(SIMPLE, 3).state._replace(phase="over", envelope=("plum", "1:00"))
    guesses = [("plum", "2:00", "plum", "1:00"), ("plum", "1:00", "white", second), ("white",)]
    result = game.result(with_detectives(state, guesses=guesses))
    assert result.players[0].lines == {"who": 2, "when": 1}
    assert [player.total for player in result.players] == [3, len(winners) + 1, 0]
    assert result.winners == winners


def test_the_envelope_stays_shut_until_the_end_and_then_nothing_moves():
    with pytest.raises(IllegalMove, match="stays shut"):
        begin().result()
    match = play_until(begin(CLEVER))
    assert list(match.result().players[0].lines) == ["who", "when", "where"]
    assert match.view(1).truth.envelope == match.state.envelope
    with pytest.raises(IllegalMove, match="over"):
        match.play(Move("over"))


@both
def test_undo_stops_at_a_roll_a_look_an_answer_and_the_envelope(variant):
    match = play_until(begin(variant, 4))
    rides = match.state.variant.board.rides
    for move, before, after in zip(match.moves, match.states, match.states[1:], strict=False):
        shows = move.verb in ("roll", "ask") or (move.verb == "go" and move.thing in rides)
        assert game.revealed(before, after) == (shows or after.seen != before.seen)


@both
def test_no_sheet_ever_crosses_off_the_truth(variant):
    for seed in range(20):
        state = play_until(begin(variant, 5, seed), seed=seed).state
        assert all(d.crossed.isdisjoint(state.envelope) for d in state.detectives)


@pytest.mark.parametrize(
    "text",
    ["", "go", "roll 5", "ask plum", "ask 9 plum", "ask \u0661 plum", "guess swings", "x" * 9999],
)
def test_nonsense_is_not_a_move(text):
    with pytest.raises(IllegalMove, match="not a move") as error:
        game.parse(text)
    assert len(str(error.value)) < 100


def test_case_and_spaces_in_a_move_change_nothing():
    assert game.parse("  ASK 1  Plum\n") == Move("ask", "plum", 1)
