"""Turn links and puzzle links: a game that is not over."""

import json
from pathlib import Path

import pytest

from carnival import api, registry
from carnival.core.errors import BadLink, NewerVersion, TooLarge
from carnival.core.setup import COLOURS, Seat, Setup
from carnival.formats import deals, envelope, links
from carnival.formats.packing import number_bytes
from carnival.games.grand.about import Options
from carnival.games.grand.model.modules import MODULES
from tests.formats.test_links import DAMAGE
from tests.playing import finished

NAMES = ("Christopher", "Zoë <b>", "Maximiliane", "さくら")
SEATS = tuple(map(Seat, NAMES, COLOURS))
GAME = finished(Setup("grand", 11, SEATS[:3], Options("erie")))
GAME = GAME._replace(id=links.linked_id(GAME.setup, 77))
MIDWAY = GAME.rewound(60)._replace(hints=1)
LINK = links.turn_link(MIDWAY, 77)
RECORDED = json.loads((Path(__file__).parents[1] / "fixtures" / "links-1.json").read_text())


@pytest.mark.parametrize("count", [0, 1, 2, 59, len(GAME.moves)])
def test_a_turn_link_holds_the_game_at_any_move(count):
    match = GAME.rewound(count)
    assert links.read(links.turn_link(match, 77)) == (envelope.TURN, match, 77)


@pytest.mark.parametrize("wear", DAMAGE)
def test_a_turn_link_survives_a_messenger(wear):
    assert links.read(DAMAGE[wear](LINK)) == (envelope.TURN, MIDWAY, 77)


def test_a_cut_a_newer_and_an_outsize_link_each_say_so():
    for end in range(3, len(LINK)):
        with pytest.raises(BadLink, match="cut"):
            links.read(LINK[:end])
    with pytest.raises(NewerVersion):
        links.read(envelope.seal(*envelope.read(LINK), version="3"))
    with pytest.raises(TooLarge):
        links.read(LINK + "a" * envelope.LONGEST_LINK)


@pytest.mark.parametrize(("count", "moves"), [(2**60, b""), (1, b"\xff" * 9)])
def test_a_count_that_disagrees_with_the_moves_is_refused(count, moves):
    payload = deals.setup_bytes(GAME.setup) + b"\0" + number_bytes(count) + b"\0" + moves
    with pytest.raises(BadLink):
        links.read(envelope.seal(envelope.TURN, payload))


@pytest.mark.parametrize(("count", "longest"), [(2, 350), (4, 550)])
@pytest.mark.parametrize("city", ["hartford", "des-moines"])
def test_the_last_link_of_the_busiest_games_is_short(city, count, longest):
    seats = tuple(seat._replace(person="f" * 12, renames=20) for seat in SEATS[:count])
    match = finished(Setup("grand", 2**64 - 1, seats, Options(city, MODULES)), "easy")
    link = links.turn_link(match, links.TAGS - 1)
    assert len(link) <= longest and max(map(len, link[1:].split("-"))) <= 250


def test_the_api_passes_one_game_on_and_keeps_two_on_a_deal_apart():
    setup = api.Setup("grand", 3, SEATS[:2])
    game, twin = api.new_game(setup), api.new_game(setup)
    assert game.turn_link() != twin.turn_link()
    friends = api.open_link(game.turn_link())
    move = game.legal_moves()[-1]
    assert friends.play(move).turn_link() == game.play(move).turn_link()
    assert (friends.setup, friends.seat) == (game.setup, 0)


def test_a_puzzle_link_holds_moves_and_no_name():
    game = finished(Setup("grand", 4, SEATS[:1], Options("tulsa")))._replace(hints=3)
    kind, match, _ = links.read(links.puzzle_link(game.rewound(90)))
    assert (kind, match.moves, match.hints) == (envelope.PUZZLE, game.moves[:90], 0)
    assert match.setup.seats[0].name == "Player 1"
    with pytest.raises(BadLink):
        links.read(links.puzzle_link(game))


@pytest.mark.parametrize("kind", ["turn", "puzzle"])
def test_a_recorded_link_opens_its_moves(kind):
    _, match, tag = links.read(RECORDED[kind]["link"])
    assert list(match.record.moves) == RECORDED[kind]["moves"]
    assert registry.replay(match.record) == match
    again = links.turn_link(match, tag) if kind == "turn" else links.puzzle_link(match)
    assert links.read(again) == links.read(RECORDED[kind]["link"])
