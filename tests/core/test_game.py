"""One suite for every game, variant and edition: all that the rest of the program relies on."""

import json
from functools import cache

import pytest

from carnival import registry
from carnival.core.errors import BadSetup, IllegalMove, NewerVersion
from carnival.core.match import Record
from carnival.core.setup import Seat, Setup, seats_for
from carnival.formats import links
from carnival.games.grand.cities import CITIES
from carnival.registry import play_out


def random_table(game, seats, **options):
    return Setup(
        game, 2**63 + seats, seats_for(*["random"] * seats), registry.options_from(game, options)
    )


TABLES = [
    *(random_table(game, n) for game in ("clue-simple", "clue-clever") for n in (2, 3, 5)),
    # A random team would name the thief at once.
    *(Setup("clue-team", 2**63, seats_for(*["easy"] * n)) for n in (1, 4)),
    random_table("grand", 3),
    *(random_table("grand", 1 if city.solo else 2, city=id) for id, city in CITIES.items()),
    random_table("grand", 1, city="utica", difficulty="extreme", finales="severe"),
]
SETUPS = [
    table._replace(edition=edition)
    for table in TABLES
    for edition in registry.about(table.game).editions(table.game)
]
pytestmark = pytest.mark.parametrize(
    "setup",
    SETUPS,
    ids=lambda s: "-".join(
        filter(
            None, [s.game, getattr(s.options, "city", ""), str(len(s.seats)), f"edition{s.edition}"]
        )
    ),
)


@cache
def played(setup):
    return play_out(registry.begin(setup))


def test_a_checked_setup_stays_as_it_is_and_survives_its_number(setup):
    match = played(setup)
    game, bare = match.game, setup._replace(options=None)
    assert game.checked(match.setup) == match.setup
    assert game.checked(game.with_options(bare, game.options_number(match.setup))) == match.setup


def test_bad_setups_are_refused(setup):
    for change in (
        {"seats": ()},
        {"seats": seats_for(*[""] * 6)},
        {"seats": (Seat("A", "red"), Seat("B", "red"))},
        {"seats": (Seat("A" * 33, "red"), Seat("B", "blue"))},
        {"seats": seats_for("", "genius")},
        {"seed": 2**64},
        {"game": "chess"},
    ):
        with pytest.raises(BadSetup):
            registry.begin(setup._replace(**change))
    with pytest.raises(BadSetup):
        nowhere = registry.options_from(setup.game, {"city": "atlantis"})
        registry.begin(setup._replace(options=nowhere))
    with pytest.raises(NewerVersion):
        registry.begin(setup._replace(edition=99))


def test_a_seat_always_has_a_move_until_the_game_is_over(setup):
    match = played(setup)
    for state in match.states[:-1]:
        moves = match.game.moves(state)
        assert match.game.seat(state) in range(len(setup.seats))
        assert len(set(moves)) == len(moves) > 0
    assert (match.seat, list(match.legal_moves())) == (None, [])


def test_listed_moves_are_accepted_and_round_trip_and_all_others_are_refused(setup):
    match = played(setup)
    game = match.game
    others = list(dict.fromkeys(match.moves))
    for state in (*match.states[::11], match.state):
        legal = game.moves(state)
        for move in legal:
            assert game.parse(str(move)) == move
            assert game.play(state, move) != state
        for move in others:
            if move not in legal:
                with pytest.raises(IllegalMove, match=r"^[A-Z].*[.!]$"):
                    game.play(state, move)


def test_a_record_and_a_result_link_replay_to_the_same_states(setup):
    match = played(setup)
    assert registry.replay(match.record).states == match.states
    assert links.open_link(links.result_link(match)) == match
    assert len(set(match.states)) == len(match.states)


def test_a_wrong_record_names_the_move(setup):
    moves = played(setup).record.moves
    with pytest.raises(IllegalMove, match=f"Move {len(moves) + 1} "):
        registry.replay(Record(setup, (*moves, moves[0])))
    with pytest.raises(IllegalMove, match="Move 1 "):
        registry.replay(Record(setup, ("fly away",)))


def test_the_seed_decides_the_deal_and_no_view_holds_it(setup):
    match = played(setup)
    assert play_out(registry.begin(setup)) == match
    assert play_out(registry.begin(setup._replace(seed=1))).moves != match.moves
    for state in match.states[:-1:20]:
        for seat in range(len(setup.seats)):
            assert str(setup.seed) not in repr(match.game.view(state, seat))


def test_undo_stops_at_the_last_reveal(setup):
    match = played(setup)
    steps = enumerate(zip(match.states, match.states[1:], strict=False), 1)
    reveals = [count for count, step in steps if match.game.revealed(*step)]
    assert reveals
    for count in range(0, len(match.moves), 7):
        floor = max([0, *(reveal for reveal in reveals if reveal <= count)])
        assert match.rewound(count).undo_floor() == floor


def test_the_result_adds_up_and_a_highest_total_wins(setup):
    result = json.loads(json.dumps(played(setup).result().to_json()))
    totals = [player["total"] for player in result["players"]]
    assert totals == [sum(player["lines"].values()) for player in result["players"]]
    assert [player["name"] for player in result["players"]] == [s.name for s in setup.seats]
    team_lost = setup.game == "clue-team" and max(totals) < 2
    assert {totals[seat] for seat in result["winners"]} == (set() if team_lost else {max(totals)})
