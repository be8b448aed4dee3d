import json
from functools import cache, reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.errors import BadLink, CarnivalError, NewerVersion, TooLarge
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import finish
from carnival.formats import envelope, leagues, links
from carnival.formats.leagues import League, merged
from carnival.games.grand.about import Options
from tests.formats.test_links import DAMAGE
from tests.formats.test_turn_links import RECORDED
from tests.playing import play_on

DEAL = Setup("grand", 21, (Seat("Ada", "red"),), Options("tulsa"))


@cache
def game(name, luck, deal=DEAL, opening=0):
    """A game at random, whose first `opening` moves are those of luck 0."""
    start = registry.begin(deal._replace(seats=(Seat(name, "red"), *deal.seats[1:])))
    start = play_on(start, lambda match: len(match.moves) == opening, stream=Stream(0))
    return play_on(start, stream=Stream(luck))


def opened(text):
    return finish(leagues.reading(text))


def table(league):
    return [(row.entry.player.name, row.entry.total, row.attempt) for row in league.standings()]


def total(match):
    return match.result().players[0].total


def played_by(name, person="", renames=0, *, luck):
    match = links.signed(game(name, luck), 0, Seat(name, "red", "", person, renames))
    return match._replace(id=person and f"{person}{luck}")


def league_of(*matches):
    return merged(*(opened(links.result_link(match)) for match in matches))


THREE = merged(*(League.of(game(name, luck)) for luck, name in enumerate(("Ada", "Ben", "<Zoë>"))))
ONE_GAME = st.builds(
    lambda who, luck, attempt, hints: League.of(
        played_by(*who, luck=luck)._replace(hints=hints), 0, attempt
    ),
    st.sampled_from(
        [("Ada",), ("ada ",), ("Ben",), ("Player 1",), ("Player 1", "a"), ("Ada", "a", 1)]
        + [("Ben", "a", 2), ("Ada", "b"), ("Player 1", "c")]
    ),
    st.integers(0, 3),
    st.integers(1, 2),
    st.integers(0, 1),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(ONE_GAME, min_size=1, max_size=8), st.randoms(use_true_random=False))
def test_merging_gives_one_link_whatever_the_order_grouping_and_repeats(games, chance):
    heap = games + chance.sample(games, len(games) // 2)
    while len(heap) > 1:
        chance.shuffle(heap)
        heap.append(merged(heap.pop(), heap.pop()))
    expected = reduce(merged, games)
    assert heap[0].link() == expected.link() == opened(expected.link()).link()
    assert table(heap[0]) == table(expected)


def test_standings_are_best_first_and_come_from_replay():
    totals = sorted((total(game("Ada", luck)) for luck in range(3)), reverse=True)
    assert [row[1] for row in table(opened(THREE.link()))] == totals
    assert [row.place for row in THREE.standings()] == [1, 2, 3]


def test_a_result_link_is_a_league_of_one():
    assert merged(THREE, opened(links.result_link(game("Ben", 1)))) == THREE


def test_a_second_try_under_one_name_is_numbered():
    worse, better = sorted((game("Ada", 1), game("ADA", 2)), key=total)
    assert [row[2] for row in table(merged(League.of(better), League.of(worse)))] == [2, 1]
    told = merged(League.of(better), League.of(worse, attempt=2))
    assert [row[2] for row in table(opened(told.link()))] == [1, 2]


def test_signing_a_game_does_not_make_a_second_one():
    both = merged(League.of(game("Player 1", 1)), League.of(game("Ben", 1)))
    assert table(both) == [("Ben", total(game("Ben", 1)), 1)]


def test_two_friends_may_find_the_same_ending_of_a_puzzle():
    ada, ben = (game(name, 5, opening=90) for name in ("Ada", "Ben"))
    puzzle = opened(merged(League.of(ada, 90), League.of(ben, 90)).link())
    assert [row.place for row in puzzle.standings()] == [1, 1]
    assert puzzle.opening == ada.record.moves[:90] and puzzle.key != THREE.key
    late = opened(links.result_link(game("Cleo", 6, opening=90)))
    assert merged(late, puzzle) == merged(puzzle, late) == opened(merged(late, puzzle).link())
    with pytest.raises(BadLink, match="different deals"):
        merged(puzzle, League.of(game("Dev", 7)))


@pytest.mark.parametrize(
    "other",
    [
        DEAL._replace(seed=22),
        DEAL._replace(edition=1),
        DEAL._replace(options=Options("tulsa", difficulty="hard")),
        DEAL._replace(options=Options("tulsa", pack='{"tulsa":[2,3,5,8,13]}')),
        DEAL._replace(seats=(*DEAL.seats, Seat("Bolt", "blue", "easy"))),
    ],
)
def test_other_deals_do_not_merge(other):
    stranger = League.of(game("Ada", 1, other))
    assert stranger.key != THREE.key and opened(stranger.link()) == stranger
    with pytest.raises(BadLink, match="different deals"):
        merged(THREE, stranger)


@pytest.mark.parametrize(
    ("games", "rows"),
    [
        ([("Ada", "a", 0, 1), ("Player 1", "b", 0, 1)], [("Ada", 1), ("Player 1", 1)]),
        ([("Ada", "", 0, 1), ("Player 1", "b", 0, 1)], [("Ada", 1), ("Player 1", 1)]),
        ([("Player 1", "a", 0, 1), ("Player 1", "b", 0, 2)], [("Player 1", 1)] * 2),
        ([("Sam", "a", 0, 1), ("Sam", "b", 0, 1)], [("Sam", 1)] * 2),
        ([("Zoë", "a", 1, 1), ("Bea", "a", 2, 1)], [("Bea", 1)]),
        ([("Zoë", "a", 1, 1), ("Bea", "a", 2, 2)], [("Bea", 1), ("Bea", 2)]),
        ([("Ada", "", 0, 1), ("ADA", "a", 0, 1)], [("ADA", 1)]),
        ([("Ada", "", 0, 1), ("Ada", "a", 0, 2)], [("Ada", 1), ("Ada", 2)]),
    ],
    ids=[
        *("same ending", "same ending as an old link", "two unsigned", "two of one name"),
        *("renamed", "renamed between tries", "old and new link", "old and new try"),
    ],
)
def test_identities_tell_games_and_people_apart(games, rows):
    matches = [played_by(*who, luck=luck) for *who, luck in games]
    league = league_of(*matches)
    assert sorted((name, attempt) for name, _, attempt in table(league)) == rows
    assert table(opened(league.link())) == table(league_of(*reversed(matches)))


def test_sixteen_friends_fit_and_are_checked_in_slices():
    full = merged(*(League.of(game(f"Friend {n}", n)) for n in range(16)))
    slices = list(leagues.reading(full.link(), lambda *counts: counts))
    assert [*filter(None, slices)] == [(done, 16) for done in range(16)] and len(slices) > 16 * 5
    assert len(merged(full, League.of(game("Friend 3", 40))).entries) == 17
    with pytest.raises(TooLarge, match="16 players"):
        merged(full, League.of(game("One too many", 40)))


@pytest.mark.parametrize("wear", DAMAGE)
def test_a_league_link_survives_a_messenger(wear):
    assert opened(DAMAGE[wear](THREE.link())) == THREE


def test_a_cut_a_newer_and_another_kind_of_link_each_say_so():
    with pytest.raises(BadLink, match="cut"):
        opened(THREE.link()[:-1])
    with pytest.raises(NewerVersion):
        opened(envelope.seal(*envelope.read(THREE.link()), version="3"))
    with pytest.raises(BadLink, match="neither"):
        opened(links.challenge_link(DEAL))
    with pytest.raises(BadLink, match="league"):
        links.open_link(THREE.link())


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.integers(0, 200), st.integers(0, 255))
def test_a_forged_payload_gives_a_league_or_a_typed_error(place, byte):
    payload = bytearray(envelope.read(THREE.link()).payload)
    payload[place % len(payload)] = byte
    try:
        assert all(e.match.over for e in opened(envelope.seal("l", bytes(payload), "")).entries)
    except CarnivalError as error:
        assert str(error)


def test_a_recorded_league_opens_its_standings():
    league = opened(RECORDED["league"]["link"])
    assert json.loads(json.dumps(table(league))) == RECORDED["league"]["standings"]
    assert opened(league.link()) == league
