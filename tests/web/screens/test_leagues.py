"""Leagues and races on the page."""

from itertools import permutations

from carnival.core.setup import Seat
from carnival.formats import envelope, links
from carnival.formats.leagues import League, merged
from carnival.web import routes
from carnival.web.play.situation import Commit
from carnival.web.play.starting import start_game
from carnival.web.screens.friends.league.gathering import note_try
from carnival.web.storage import stored_leagues
from tests.formats.test_leagues import DEAL, THREE, game, opened, table, total
from tests.web.fake import Visitor

DEV, ELI = game("Dev", 11), game("Eli", 12)


def arriving(*texts, visitor=None):
    visitor = visitor or Visitor()
    for text in texts:
        visitor.follow(text)
        visitor.settle(2)
    return visitor


def on_show(visitor):
    visitor.settle(2)
    (link,) = visitor.values("data-league")
    rows = table(opened(link))
    assert visitor.values("data-standing") == [str(points) for _, points, _ in rows]
    return rows


def finish_game(visitor, place=0):
    if "begin" in visitor.forward():
        visitor.tap("begin")
    while visitor.screen != "result":
        if visitor.model.match.over:
            assert visitor.step()
        else:
            visitor.send(Commit((visitor.model.match.legal_moves()[place],)))
    return int(visitor.values("data-total")[0])


def test_links_gather_into_one_table_in_any_order_and_any_number_of_times():
    texts = THREE.link(), links.result_link(DEV), League.of(ELI).link()
    expected = table(merged(THREE, League.of(DEV), League.of(ELI)))
    for order in permutations(texts):
        assert on_show(arriving(*order, texts[1], texts[2])) == expected


def test_a_third_friends_result_shows_the_standings_on_its_invitation():
    visitor = arriving(links.result_link(DEV))
    assert not visitor.values("data-standing")
    arriving(links.result_link(ELI), visitor=visitor)
    assert "Eli challenges you" in visitor.text
    visitor.tap(next(act for act in visitor.acts() if act.startswith("open league")))
    assert {name for name, _, _ in on_show(visitor)} == {"Dev", "Eli"}


def test_checking_shows_progress_and_a_reload_meanwhile_loses_nothing():
    full = merged(*(League.of(game(f"Friend {n}", n)) for n in range(16)))
    visitor = Visitor(link=full.link())
    clock = visitor.device.clock
    visitor.app.scheduler.clock = lambda: [clock() for _ in range(10)][-1]
    while "Checking game 9 of 16" not in visitor.text:
        assert visitor.step()
    visitor.reload()
    assert len(on_show(visitor)) == 16
    arriving(League.of(DEV).link(), visitor=visitor)
    assert "at most 16 players" in visitor.text and len(on_show(visitor)) == 16


def test_games_stay_covered_until_you_have_played_or_given_up():
    visitor = arriving(THREE.link())
    assert "look 0" not in visitor.acts() and not visitor.values("data-board")
    assert "<Zoë>" in visitor.text and "<Zoë>" not in visitor.html
    visitor.tap("give-up")
    visitor.reload()
    visitor.settle(2)
    visitor.tap("look 0")
    assert visitor.values("data-total") == [str(table(THREE)[0][1])]


def test_playing_adds_you_signing_names_you_and_a_second_try_says_so():
    visitor = arriving(THREE.link())
    visitor.tap("play")
    first = finish_game(visitor)
    visitor.tap("gather")
    assert ("Player 1", first, 1) in on_show(visitor) and "look 0" in visitor.acts()
    visitor.tap("pass-on")
    visitor.type("share-name", "Flo")
    visitor.tap("share-copy", "close")
    assert ("Flo", first, 1) in table(opened(visitor.device.copied.pop()))
    assert len(rows := on_show(visitor)) == 4 and ("Flo", first, 1) in rows
    visitor.device.date += 60
    visitor.tap("play")
    second = finish_game(visitor, -1)
    visitor.tap("gather")
    assert {("Flo", first, 1), ("Flo", second, 2)} < set(on_show(visitor))
    assert "Second try" in visitor.text
    visitor.tap("pass-on", "share-copy")
    assert table(opened(visitor.device.copied[0])) == on_show(visitor)


def test_a_deal_played_before_its_league_came_is_in_it():
    visitor = Visitor()
    visitor.do(lambda: start_game(visitor.fx, DEAL._replace(seats=(Seat("Gus", "green"),))))
    points = finish_game(visitor)
    assert ("Gus", points, 1) in on_show(arriving(THREE.link(), visitor=visitor))


def test_a_puzzles_endings_make_a_league_of_their_own():
    ada, mine = game("Ada", 5, opening=90), game("Player 1", 6, opening=90)
    visitor = arriving(THREE.link(), League.of(ada, 90).link())
    assert on_show(visitor) == [("Ada", total(ada), 1)]
    visitor.fx.profile.players.set_me("Flo")
    note_try(visitor.fx.profile, mine, 90)
    visitor.open(routes.League(link=League.of(mine, 90).link(), mine=True))
    assert set(on_show(visitor)) == {("Ada", total(ada), 1), ("Flo", total(mine), 1)}


def race():
    visitor = Visitor()
    visitor.do(lambda: start_game(visitor.fx, DEAL))
    visitor.tap("menu", "challenge")
    visitor.tap(next(act for act in visitor.acts() if act.startswith("open race")))
    visitor.settle(2)
    return visitor


def test_a_race_shows_one_code_and_gathers_results_through_the_camera():
    visitor = race()
    assert "Scan to play" in visitor.text and 'class="qr"' in visitor.html
    assert visitor.device.camera is None
    visitor.tap("add-result")
    seen, _ = visitor.device.camera
    stranger = game("Hal", 1, DEAL._replace(seed=1))
    for match, news in ((DEV, "Added: Dev"), (DEV, "already"), (stranger, "different deals")):
        seen(visitor.fx.files.url(links.result_link(match)))
        visitor.settle(1)
        assert news in visitor.toast and "viewfinder" in visitor.html
    seen("https://example.org/menu")
    assert "not a whole Carnival link" in visitor.text
    visitor.tap("close")
    assert len(on_show(arriving(links.result_link(ELI), visitor=visitor))) == 2


def test_a_refused_camera_leaves_pasting():
    visitor = race()
    visitor.tap("add-result")
    visitor.device.camera[1]()
    assert "camera is not available" in visitor.text and "viewfinder" not in visitor.html
    visitor.type("link", f"Mine: {links.result_link(DEV)}!")
    visitor.tap("open-link")
    assert on_show(visitor) == [("Dev", total(DEV), 1)]


def test_a_scanned_challenge_opens_from_home():
    visitor = Visitor()
    visitor.tap("more", "paste", "scan")
    visitor.device.camera[0](links.challenge_link(DEAL))
    assert visitor.screen == "play"


def test_a_league_whose_moves_do_not_replay_says_so_and_stores_nothing():
    visitor = arriving(envelope.seal("l", envelope.read(THREE.link()).payload[:-1], ""))
    assert "cut short or changed" in visitor.text and not visitor.device.items


def test_leagues_are_listed_and_a_deleted_one_can_be_brought_back():
    visitor = arriving(THREE.link()).open(routes.Leagues())
    visitor.tap(f"remove {THREE.key}")
    assert "Ben" not in visitor.text
    visitor.tap("toast-action", f"open league {THREE.key}")
    assert on_show(visitor) == table(THREE)


def test_two_devices_copies_of_a_league_merge_on_import():
    first, second = arriving(THREE.link()), arriving(League.of(DEV).link())
    copies = [stored_leagues.load(v.fx.profile, THREE.key)._asdict() for v in (first, second)]
    for key, value in stored_leagues.merge_items(THREE.key, *copies).items():
        stored_leagues.save(second.fx.profile, key, stored_leagues.StoredLeague(**value))
    assert len(on_show(second.open(routes.League(THREE.key)))) == 4
    assert stored_leagues.merge_items("k", copies[0], {"links": 7}) == {"k": copies[0]}


def test_a_race_and_a_game_by_link_start_from_the_list():
    def start(way):
        visitor = Visitor().open(routes.Leagues())
        visitor.tap(
            [act for act in visitor.acts() if act.startswith("open new-game")][way], "start"
        )
        visitor.settle(2)
        return visitor

    assert "Scan to play" in start(2).text
    assert start(0).model.play.save.notes.away == {1}


def test_a_link_that_was_left_before_it_was_checked_still_counts():
    visitor = Visitor(link=THREE.link())
    assert len(on_show(arriving(League.of(DEV).link(), visitor=visitor))) == 4
