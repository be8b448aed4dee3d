"""A game by link, on several devices."""

import pytest

from carnival import api, registry
from carnival.core.chance import Stream
from carnival.core.setup import Seat, Setup
from carnival.formats import links
from carnival.formats.notes import read_notes
from carnival.games.grand.about import Options
from carnival.web import routes
from carnival.web.play.situation import Amend, Commit, Undo
from carnival.web.play.starting import start_game
from tests.playing import play_on
from tests.web.fake import Visitor
from tests.web.games import CLUE

ADA, BEN, CLEO = Seat("Ada", "red"), Seat("Player 2", "blue"), Seat("Cleo", "yellow")
PAIR = Setup("grand", 7, (ADA, BEN), Options("base"))
PASS = -1  # the last move on offer, which turns up no tile
TRIO = PAIR._replace(seats=(ADA, BEN, CLEO))


def host(setup=PAIR, away="1", **options):
    visitor = Visitor(**options)
    visitor.do(lambda: start_game(visitor.fx, setup, read_notes({"away": away})))
    return visitor


def take_turn(visitor, place=0):
    """Play until a link is due, and give it."""
    while not (due := visitor.values("data-turn-link")):
        game = visitor.model
        if game.shown or not game.play.session.now.can_play:
            assert visitor.step(), visitor.text
        else:
            visitor.send(Commit((game.match.legal_moves()[place],)))
    return due[0]


def send(visitor, place=0):
    link = take_turn(visitor, place)
    visitor.tap("send-turn", "close")
    return link


def join(link, name="Ben", seat=None):
    visitor = Visitor(link=link, seed=10 + len(name))
    if seat is not None:
        visitor.tap(f"pick-seat {seat}")
    visitor.type("name", name)
    visitor.tap("take-seat")
    return visitor


def moves_in(link):
    return links.open_link(link).moves


def games(visitor):
    library = visitor.fx.profile.games
    return len(library.playing()), len(library.finished())


def one_turn_on(link, luck):
    """What a friend who played the next turn at random would send."""
    _, match, tag = links.read(link)
    after = play_on(match, lambda now: now.seat != match.seat, stream=Stream(luck))
    return links.turn_link(after, tag)


def test_a_turn_goes_out_three_ways_and_nobody_here_can_play_the_friends():
    ada = host()
    assert not ada.values("data-turn-link")
    link = take_turn(ada)
    ada.send(Commit((ada.model.match.legal_moves()[0],)))
    assert ada.model.match.moves == moves_in(link) and not ada.forward()
    ada.tap("send-turn", "share-copy", "share-sheet")
    assert ada.device.copied == [
        f"It is your turn in The Grand Carnival.\n{ada.fx.files.url(link)}"
    ]
    assert link in str(ada.device.shared)
    assert 'class="qr"' in ada.html


def test_a_plan_made_while_the_friend_is_to_move_outlasts_their_link_and_is_in_none():
    link = send(ada := host())
    ada.send(Amend(lambda notes: notes.with_plan(0, ("cover 1", "pass"))))
    assert ada.values("data-turn-link") == [link]
    ada.follow(one_turn_on(link, 1))
    assert ada.fx.profile.games.playing()[0].notes.plans[0] == ("cover 1", "pass")


def test_a_turn_can_be_undone_until_its_link_has_been_shown():
    ada = host()
    take_turn(ada, PASS)
    ada.tap("undo")
    assert not ada.values("data-turn-link") and not ada.model.match.moves
    link = send(ada, PASS)
    ada.reload()
    ada.send(Undo())
    assert "Waiting for Player 2" in ada.text and ada.values("data-turn-link") == [link]


def test_a_newcomer_says_once_who_they_are_and_watches_what_they_missed():
    first = send(ada := host())
    ben = Visitor(link=first, seed=2)
    assert (ben.screen, ben.frame.moves) == ("play", len(moves_in(first)))
    assert "Ada invites you" in ben.text and ben.forward() == ["take-seat"]
    ben.type("name", " <b>Ben ")
    ben.reload()
    ben.tap("take-seat")
    assert "Since your last turn" in ben.text and not ben.model.shown.match.moves
    watched = set()
    while ben.model.shown:
        watched.add(len(ben.model.shown.match.moves))
        assert ben.frame.moves == len(moves_in(first)) and ben.step()
    assert watched == set(range(len(moves_in(first)) + 1))
    ada.follow(send(ben))
    assert ada.model.match.setup.seats[1].name == "<b>Ben" and "<b>Ben" not in ada.html
    assert ada.model.shown.match.moves == moves_in(first)
    ada.tap("skip-recap")
    ada.reload()
    assert not ada.model.shown
    ben.revisit(send(ada))
    assert "Which seat" not in ben.text and games(ben) == (1, 0)


def test_an_old_or_repeated_link_never_rolls_a_game_back():
    first = send(ada := host())
    ada.follow(second := one_turn_on(first, 1))
    third = send(ada)
    for link in (first, second, third):
        ada.follow(link)
        assert ada.model.match.moves == moves_in(third) and games(ada) == (1, 0)
    ada.follow(first)
    assert "old one" in ada.toast


@pytest.mark.parametrize("theirs", [False, True])
def test_a_contradicting_link_is_kept_beside_the_game_until_the_player_chooses(theirs):
    first = send(ada := host())
    ada.follow(one_turn_on(first, 1))
    ours, forked = send(ada), one_turn_on(first, 2)
    ada.follow(forked)
    ada.follow(forked)
    ada.revisit()
    assert "Round 1, turn 1: Player 2 played differently" in ada.text
    assert ada.model.match.moves == moves_in(ours)
    ada.tap(f"show-line {theirs}")
    assert ada.model.shown.match.moves == moves_in(forked if theirs else ours)
    ada.tap("keep-line")
    ada.reload()
    assert "Two versions" not in ada.text and games(ada) == (1, 0)
    assert ada.model.match.moves == moves_in(forked if theirs else ours)


def test_a_link_for_another_seat_shows_the_table_and_says_whose_turn_it_is():
    first = send(host(TRIO, "1,2"))
    cleo = join(first, "Cleo", seat=2)
    cleo.settle(60)
    assert "It is the turn of Player 2" in cleo.text and not cleo.forward()
    assert moves_in(*cleo.values("data-turn-link")) == moves_in(first)


def test_a_watcher_or_a_second_person_at_the_device_can_take_a_seat_later():
    watcher = Visitor(link=send(host()))
    watcher.tap("just-watch")
    assert not watcher.model.play.session.now.can_play
    watcher.tap("menu", "seats", "plays-here 1", "close")
    assert watcher.model.play.session.now.can_play and not watcher.values("data-turn-link")


def test_the_last_link_can_be_sent_again_in_the_middle_of_ones_own_turn():
    ada = host()
    ada.follow(reply := one_turn_on(send(ada), 1))
    ada.tap("skip-recap")
    ada.send(Commit((ada.model.match.legal_moves()[0],)))
    ada.tap("menu", "send-turn", "share-copy")
    assert ada.device.copied[0].endswith(ada.fx.files.url(reply))


def test_two_games_on_one_deal_stay_apart():
    ada = host()
    first = send(ada)
    ada.do(lambda: start_game(ada.fx, PAIR, read_notes({"away": "1"})))
    second = send(ada, -1)
    ben = join(first)
    ben.follow(second)
    assert games(ben) == (2, 0) and "Two versions" not in ben.text


def test_people_here_people_elsewhere_and_a_bot_play_to_a_result_on_each_device():
    table = PAIR._replace(seats=(BEN, ADA, Seat("Bolt", "green", "random"), CLEO))
    late = play_on(registry.begin(table), lambda m: (m.state.round, m.state.turns_taken) == (7, 12))
    ben, ada = (
        join(links.turn_link(late, 5), seat.name, n) for n, seat in enumerate(table.seats[:2])
    )
    ada.tap("menu", "seats", "plays-here 3", "close")
    sender, receiver = ben, ada
    while sender.screen != "result":
        receiver.follow(link := take_turn(sender))
        sender, receiver = receiver, sender
    totals = [str(player.total) for player in links.open_link(link).result().players]
    stranger = Visitor(link=link)
    for visitor in (ada, ben, stranger):
        assert (visitor.screen, visitor.values("data-total")) == ("result", totals)
        assert games(visitor) == (0, 1) and visitor.values("data-turn-link")
    ada.tap("more", "same-deal")
    assert links.read(take_turn(ada)).tag != 5 and games(ada) == (1, 1)


def test_a_link_that_opens_in_another_tab_reaches_this_one():
    ada = host()
    reply = one_turn_on(send(ada), 1)
    Visitor(items=ada.device.items, link=reply)
    ada.do(ada.app.refresh)
    assert ada.model.match.moves == moves_in(reply) and not ada.values("data-turn-link")


def test_a_link_from_the_api_opens_and_the_reply_goes_back():
    game = api.new_game(api.Setup("grand", 3, (ADA, CLEO)))
    while game.seat == 0:
        game = game.play(game.legal_moves()[0])
    cleo = Visitor(link=game.turn_link())
    while not cleo.values("data-turn-link"):
        cleo.play_on(1)
    reply = api.open_link(cleo.values("data-turn-link")[0])
    assert (reply.seat, reply.moves[: len(game.moves)]) == (0, game.moves)
    cleo.open(routes.Games())
    assert games(cleo) == (1, 0)


def test_a_game_with_secrets_is_not_played_by_link():
    visitor = Visitor(link=links.turn_link(registry.begin(CLUE), 1))
    assert "cannot be played by link" in visitor.text and not visitor.device.items


def test_home_tells_whose_turn_it_is_and_of_a_link_that_was_never_sent():
    def at_home():
        ada.do(ada.fx.nav.restart)
        return ada.text

    ada = host()
    game = ada.model.route
    link = take_turn(ada)
    assert "Send the link to Player 2" in at_home()
    send(ada.open(game))
    assert "Waiting for Player 2" in at_home()
    ada.follow(one_turn_on(link, 1))
    assert "Your turn" in at_home()


def test_a_link_that_stops_at_a_bots_turn_plays_the_bot_once():
    start = registry.begin(PAIR._replace(seats=(ADA, Seat("Bolt", "green", "easy"), CLEO)))
    sent = play_on(start, lambda match: match.seat == 1)
    cleo = join(links.turn_link(sent, 3), "Cleo")
    cleo.settle(60)
    assert cleo.model.match.moves == registry.play_out(sent).moves and cleo.forward()


def test_a_bot_whose_turn_a_reload_broke_off_plays_on():
    ada = host(PAIR._replace(seats=(Seat("Bolt", "green", "easy"), ADA, BEN)), "2")
    ada.reload()
    ada.settle(60)
    assert ada.model.match.seat == 1
