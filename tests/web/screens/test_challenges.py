"""Links and codes going out and coming in."""

import re

import pytest

from carnival.core.setup import Seat
from carnival.formats import envelope
from carnival.formats.links import challenge_link, open_link, result_link, short_code
from carnival.games.grand.about import Options
from carnival.web import routes
from carnival.web.html.widgets import qr_code
from tests.web.fake import Visitor
from tests.web.games import (
    CLUE,
    PAIR,
    SOLO,
    move,
    play_to_the_end,
    played,
    saved_moves,
    seated,
    stored,
)

SITE = "https://fair.example/play/"
HOSTILE = "<img src=x onerror=a()>"


def totals(match):
    return [str(player.total) for player in match.result().players]


def at_result(match):
    return Visitor(items=stored(match)).open(routes.SavedResult("a1"))


def test_a_set_up_goes_out_four_ways_and_start_plays_that_deal():
    visitor = Visitor()
    visitor.tap("open new-game grand", "challenge", "share-copy", "share-sheet")
    words, url = visitor.device.copied[0].split("\n")
    assert words == "Play the same deal of The Grand Carnival."
    code = re.search("<code>(.*)</code>", visitor.html)[1]
    assert visitor.device.shared[0][1] == url and qr_code(url).markup in visitor.html
    visitor.tap("close", "start")
    assert url == SITE + challenge_link(visitor.model.match.setup)
    assert open_link(code).setup == open_link(url).setup


def test_a_refused_clipboard_says_what_to_do():
    visitor = at_result(played(SOLO))
    visitor.device.clipboard_works = False
    visitor.tap("more", "share", "share-copy")
    assert "copy it yourself" in visitor.text


def test_a_result_can_be_signed():
    visitor = at_result(played(SOLO._replace(seats=(Seat("Player 1", "red"),))))
    visitor.tap("more", "share")
    visitor.type("share-name", "  Zoë ")
    visitor.tap("share-copy")
    assert open_link(visitor.device.copied[0]).result().players[0].name == "Zoë"


def test_beat_this_hides_the_game_then_compares_and_sends_back():
    sent = played(SOLO._replace(seats=(Seat(HOSTILE, "red"),)))
    visitor = Visitor(link=result_link(sent))
    assert (visitor.screen, visitor.values("data-total")) == ("result", totals(sent))
    assert f"{HOSTILE} challenges you" in visitor.text and 'class="board' not in visitor.html
    assert not saved_moves(visitor.device.items)
    visitor.tap("enter")
    visitor.back()  # from the first steps
    move(visitor, 2, place=-1)
    visitor.reload()
    now = visitor.model.session.now
    assert now.rival.record == sent.record and now.match.setup.seed == sent.setup.seed
    assert HOSTILE in visitor.text and "img" not in visitor.values("tag")
    play_to_the_end(visitor)
    assert visitor.html.count('class="side-board"') == 2 and "img" not in visitor.values("tag")

    (reply,) = visitor.values("data-share")
    sender = Visitor(items=stored(sent), link=reply)
    sender.tap("enter")
    assert sender.values("data-total") == totals(sent)
    assert sender.html.count('class="side-board"') == 2


def test_on_a_solo_card_stars_decide_and_points_only_break_a_tie():
    setup = SOLO._replace(options=Options("hartford"), seats=(Seat("Sam", "red"),))
    games = [played(setup._replace(seed=n)) for n in range(60)]
    rated = [(g.result().players[0], g) for g in games]
    (own, fewer_points), (theirs, more_points) = next(
        (a, b)
        for a in rated
        for b in rated
        if a[0].solo.score == b[0].solo.score + 1 and a[0].total < b[0].total
    )
    door = Visitor(link=result_link(more_points)).text
    assert f"Can you beat {6 - len(theirs.solo.missed)} of 6 stars?" in door
    visitor = Visitor().open(routes.Result(fewer_points.record, more_points.record))
    assert "You beat Sam by 1 star!" in visitor.text
    assert f"{6 - len(own.solo.missed)} of 6 stars" in visitor.text


def test_a_result_of_several_people_is_played_from_the_best_seat_against_a_bot():
    sent = played(PAIR)
    visitor = Visitor(link=result_link(sent))
    assert visitor.values("data-total") == totals(sent)
    visitor.tap("enter")
    visitor.back()  # from the first steps
    now = visitor.model.session.now
    best = max(player.total for player in sent.result().players)
    assert sorted(seat.bot for seat in now.match.setup.seats) == ["", "medium"]
    assert now.rival.result().players[now.rival_seat].total == best


@pytest.mark.parametrize("setup", [SOLO, CLUE], ids=["grand", "clue"])
def test_any_finished_game_steps_forwards_and_back(setup):
    visitor = Visitor().open(routes.Result(played(setup).record))
    visitor.tap("more", "steps", "step -1")
    start = visitor.html
    assert visitor.frame.moves == 0
    visitor.press("ArrowRight")
    assert visitor.frame.moves > 0
    visitor.type("slide", "9999")
    assert visitor.frame.moves == len(played(setup).moves)
    visitor.tap("step 0")
    assert visitor.html == start


def test_a_link_leaves_the_game_in_progress_alone():
    visitor = seated()
    move(visitor, 3)
    before = saved_moves(visitor.device.items)
    visitor.follow(challenge_link(SOLO._replace(seed=8)))
    assert visitor.frame.moves == 0
    assert before.items() < saved_moves(visitor.device.items).items()


@pytest.mark.parametrize(
    "text", [f"Try this: <{SITE}?utm_source=x{challenge_link(SOLO)}>.", short_code(SOLO).lower()]
)
def test_a_pasted_link_or_code_opens_the_deal(text):
    visitor = Visitor()
    visitor.tap("more", "paste")
    visitor.type("link", text[:-9])
    visitor.tap("open-link")
    assert visitor.screen == "home" and "cut" in visitor.text
    visitor.type("link", text)
    visitor.tap("open-link")
    assert challenge_link(visitor.model.match.setup) == challenge_link(SOLO)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (result_link(played(SOLO))[:-5], "cut short"),
        (envelope.seal("c", b"abc", version="3"), "Update to open it"),
        ("#" + "c" * 20_000, "at most 16 KB"),
    ],
    ids=["cut", "newer", "large"],
)
def test_a_bad_link_says_why_and_makes_no_game(link, cause):
    visitor = Visitor(link=link)
    assert visitor.screen == "bad-link" and cause in visitor.text
    visitor.tap("home")
    assert not visitor.device.address and not visitor.device.items


def test_the_remembered_name_signs_a_result_and_a_challenge_unasked():
    visitor = Visitor(items=stored(played(SOLO._replace(seats=(Seat("Player 1", "red"),)))))
    visitor.fx.profile.players.set_me("Zoë")
    visitor.open(routes.SavedResult("a1"))
    for act in ("share", "challenge"):
        visitor.tap("more", act) if act not in visitor.acts() else visitor.tap(act)
        assert "Sign it" not in visitor.text
        visitor.tap("share-copy", "close")
    assert [envelope.read(text).sender for text in visitor.device.copied] == ["Zoë", "Zoë"]


def test_sharing_the_deal_of_two_people_gives_the_friend_that_very_table():
    visitor = seated(PAIR)
    visitor.tap("menu", "challenge", "share-copy")
    ours, theirs = visitor.model.match, open_link(visitor.device.copied[0])
    assert [seat.bot for seat in theirs.setup.seats] == ["", "medium"]
    assert theirs.state._replace(deal=ours.state.deal) == ours.state


def test_a_friend_is_told_of_changed_components():
    setup = SOLO._replace(options=SOLO.options._replace(pack='{"tulsa":[2,3,5,8,13]}'))
    sender = seated(setup)
    sender.tap("menu", "challenge", "share-sheet")
    assert "changed components" in sender.device.shared[0][0]
    for link in (challenge_link(setup), result_link(played(setup))):
        assert "changed components" in Visitor(link=link, doors=True).text
    assert "changed components" not in Visitor(link=challenge_link(SOLO), doors=True).text
