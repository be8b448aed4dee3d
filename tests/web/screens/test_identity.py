"""One game is one game, and one person is one person, whatever their names and moves."""

from carnival.core.setup import Seat
from carnival.formats import links
from carnival.formats.leagues import League
from carnival.web import routes
from carnival.web.actions import Home
from carnival.web.play.starting import answer, start_game
from carnival.web.screens.friends.league.gathering import note_try
from carnival.web.screens.friends.share import share_result
from carnival.web.screens.history.listing import Export
from tests.web.fake import Visitor
from tests.web.games import PAIR, SOLO, move, play_to_the_end, played, seated, stored
from tests.web.screens.test_by_link import host, one_turn_on, send
from tests.web.screens.test_leagues import on_show
from tests.web.storage.test_transfer import at_history, load

UNSIGNED = SOLO._replace(seats=(Seat("Player 1", "red"),))


def finished_unsigned(seed):
    visitor = seated(UNSIGNED, seed=seed)
    play_to_the_end(visitor)
    return visitor


def share(visitor, name=None):
    """The link that Copy gives for the result in front."""
    visitor.do(lambda: share_result(visitor.fx, visitor.model.match))
    if name:
        visitor.type("share-name", name)
    visitor.tap("share-copy", "close")
    return visitor.device.copied[-1]


def exported(visitor):
    game = visitor.model.route
    visitor.open(routes.Games()).send(Export(game.id))
    visitor.do(lambda: visitor.fx.nav.restart(game))
    return visitor.device.downloads[-1][1]


def pasted(text, visitor=None):
    visitor = visitor or Visitor(seed=99)
    visitor.tap("more", "paste")
    visitor.type("link", text)
    visitor.tap("open-link")
    return visitor


def statistics(visitor):
    visitor.open(routes.Statistics()).settle()
    return visitor.text


def test_two_exports_of_a_game_are_one_game_at_its_latest_move():
    ada = seated()
    move(ada, 2)
    early = exported(ada)
    move(ada, 3)
    for files in ((early, late := exported(ada)), (late, early)):
        other = at_history()
        reports = [load(other, data) for data in files]
        assert [game.moves for game in other.fx.profile.games.playing()] == [5]
    assert "1 game already here" in reports[1]


def test_a_game_played_on_differently_keeps_each_line_once():
    first, second = seated(), at_history()
    load(second, exported(first))
    second.open(first.model.route)
    for _ in range(2):
        move(first, 2)
        move(second, 2, place=-1)
        for here, there in ((first, second), (second, first)):
            game = there.model.route
            load(there.open(routes.Games()), exported(here))
            there.do(lambda there=there, game=game: there.fx.nav.restart(game))
    for visitor in (first, second):
        assert [game.moves for game in visitor.fx.profile.games.playing()] == [4, 4]


def test_a_game_by_link_goes_on_from_its_latest_export():
    ada, tablet = host(), at_history()
    early, link = exported(ada), send(ada)
    for data in (early, exported(ada)):
        load(tablet, data)
    tablet.send(Home())
    assert "Waiting for Player 2" in tablet.text and "Your turn" not in tablet.text
    tablet.follow(reply := one_turn_on(link, 1))
    moves = [game.moves for game in tablet.fx.profile.games.playing()]
    assert moves == [len(links.open_link(reply).moves)]


def test_two_friends_unsigned_results_are_two_people_though_their_moves_are_alike():
    visitor = pasted(" ".join(share(finished_unsigned(seed)) for seed in (1, 2)))
    (first, second) = on_show(visitor)
    assert first == second and "Second try" not in visitor.text


def test_an_unsigned_ending_like_a_friends_ties_with_it_in_a_puzzles_league():
    visitor = Visitor(link=League.of(played(SOLO), 40).link()).open(routes.Leagues())
    for _ in range(2):
        note_try(visitor.fx.profile, played(UNSIGNED), 40)
    visitor.open(routes.League(League.of(played(SOLO), 40).key))
    (ada, mine) = on_show(visitor)
    assert (ada[0], mine[0], ada[1:]) == (
        "Ada",
        "Player 1",
        mine[1:],
    ) and "Try again" in visitor.text


def test_a_result_shared_again_under_a_new_name_is_one_row():
    ada = finished_unsigned(1)
    before = share(ada, "Zoë")
    ada.fx.profile.players.set_me("Ada")
    for texts in ((before, after := share(ada)), (after, before)):
        assert [name for name, _, _ in on_show(pasted("\n".join(texts)))] == ["Ada"]


def test_a_friends_unsigned_result_stays_theirs_when_it_is_shared_on():
    for theirs in (links.open_link(share(finished_unsigned(1))), played(UNSIGNED)):
        for name in ("Ada", ""):
            visitor = Visitor(seed=5)
            visitor.fx.profile.players.set_me(name)
            visitor.open(routes.Result(theirs.record))
            visitor.do(lambda visitor=visitor, match=theirs: share_result(visitor.fx, match))
            assert "Sign it" not in visitor.text
            visitor.tap("close")
            assert links.open_link(share(visitor)) == theirs


def test_signing_a_reply_names_the_board_the_history_and_the_statistics_and_is_asked_once():
    cleo, sent = Visitor(seed=2), played(UNSIGNED)
    cleo.do(lambda: cleo.fx.nav.restart(answer(cleo.fx, sent, links.result_link(sent))))
    play_to_the_end(cleo)
    assert links.open_link(share(cleo, "Cleo")).setup.seats[0].name == "Cleo"
    assert "Cleo" in cleo.text and "Player 1" in cleo.text
    assert {links.open_link(x).setup.seats[0].name for x in cleo.values("data-share")} == {"Cleo"}
    cleo.do(lambda: share_result(cleo.fx, cleo.model.match))
    assert "Sign it" not in cleo.text
    cleo.tap("close")
    assert "Cleo" in cleo.open(routes.Games()).text and "Player 1" not in cleo.text
    assert "Cleo 1" in statistics(cleo) and "Player 1" not in cleo.text


def test_a_first_turn_by_link_asks_for_the_name_and_the_board_takes_it():
    ada = host(PAIR._replace(seats=(UNSIGNED.seats[0], Seat("Player 2", "blue"))))
    while not ada.values("data-turn-link"):
        move(ada)
    ada.tap("send-turn")
    ada.type("share-name", "Ada")
    ada.tap("close")
    assert links.open_link(*ada.values("data-turn-link")).setup.seats[0].name == "Ada"
    assert "Player 1" not in ada.text


def test_a_result_of_the_deal_being_played_leads_on_to_that_game():
    visitor = seated(items=stored(played(PAIR)))
    move(visitor, 3)
    visitor.follow(links.result_link(played(SOLO)))
    visitor.tap("enter")
    (game,) = visitor.fx.profile.games.playing()
    assert (visitor.screen, visitor.frame.moves) == ("play", 3) and game.notes.rival


def test_a_game_only_watched_is_not_counted_as_played():
    visitor = Visitor(items=stored(played(SOLO)), link=links.turn_link(played(PAIR), 5))
    assert "Watched" in visitor.open(routes.Games()).text
    assert "1 game finished" in statistics(visitor) and "Ben" not in visitor.text


def test_taking_anothers_name_does_not_make_one_person_of_two():
    visitor = Visitor()
    visitor.fx.profile.players.set_me("Ada")
    visitor.do(lambda: start_game(visitor.fx, PAIR))
    play_to_the_end(visitor)
    visitor.open(routes.Settings()).type("name", "Ben")
    assert statistics(visitor).count("Ben 1 1") == 2


def test_an_owner_who_first_gives_a_name_is_whoever_has_played_here_under_it():
    visitor = seated(PAIR)
    play_to_the_end(visitor)
    visitor.do(lambda: start_game(visitor.fx, UNSIGNED))
    play_to_the_end(visitor)
    visitor.open(routes.Settings())
    for typed in ("B", "Ben", "Benj", "", "Ada"):
        visitor.type("name", typed)
    assert "Ada 2 1" in statistics(visitor) and "Ben 1 1" in visitor.text


def test_every_link_in_a_pasted_text_is_taken_or_named():
    results = [share(finished_unsigned(seed), name) for seed, name in enumerate(("Ada", "Ben"))]
    others = send(host()), links.challenge_link(SOLO._replace(seed=3), "Eli"), results[0][:-60]
    visitor = pasted("\n> ".join([*results[1:], *others, links.result_link(played(SOLO))]))
    assert "Link 4 was not taken. This link or code has been cut" in visitor.text
    assert "Tulsa · Ben and Ada" in visitor.text and "Tulsa · Eli" in visitor.text
    assert [game.by_link for game in visitor.fx.profile.games.playing()] == [True]
    visitor.tap("look 0")
    assert len(on_show(visitor)) == 2


def test_a_result_that_a_full_league_has_no_room_for_is_named():
    names = [f"Friend {number}" for number in range(17)]
    matches = (links.signed(played(SOLO), 0, Seat(name, "red")) for name in names)
    visitor = pasted(" ".join(map(links.result_link, matches)))
    visitor.settle(30)
    assert len(on_show(visitor)) == 16
    assert "The result of Friend 16 was not taken. A league holds at most 16" in visitor.text
