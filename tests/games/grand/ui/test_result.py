"""The count at the end, what comes after it, and stepping through a game."""

from xml.etree import ElementTree

import pytest

from carnival.core.setup import Seat
from carnival.formats.links import challenge_link, open_link, result_link
from carnival.games.grand import about
from carnival.games.grand.ui.result.outcome import open_outcome, still
from carnival.games.grand.ui.result.picture import picture
from carnival.text import number
from carnival.web.routes import Result, SavedResult
from tests.games.grand.ui.scenes import played
from tests.web import games
from tests.web.fake import Markup, Visitor

THREE = played("erie", ("",) * 3)
SOLO = games.played(games.SOLO)
RIVAL = result_link(games.played(games.SOLO._replace(seats=(Seat("Ben", "red"),))))
LOOKING = ("sheet-line", "enlarge", "compare", "steps")


def just_ended(match, calm=False, **notes):
    visitor = Visitor(items=games.stored(match, **notes))
    visitor.device.reduced_motion = calm
    return visitor.open(SavedResult("a1", just_ended=True))


def totals(match):
    return [str(player.total) for player in match.result().players]


def test_the_count_lights_each_line_in_turn_and_only_then_names_the_winner():
    visitor, lit = just_ended(THREE), []
    assert visitor.values("data-board") == ["0", "1", "2"]
    while "Let's count up!" in visitor.text:
        assert visitor.values("data-total") == totals(THREE)
        assert open_link(*visitor.values("data-share")).moves == THREE.moves
        assert "winner" not in visitor.text and "sheet-line mallets" not in visitor.acts()
        if (line := visitor.model.outcome.line) and line not in lit:
            lit.append(line)
            assert ("mark-shade" in visitor.html) or line != "mallets"
        visitor.step()
    assert lit == list(THREE.result().players[0].lines)
    assert "wins!" in visitor.text and "wins!" in visitor.device.announced[-1]


@pytest.mark.parametrize("cut", ["tap", "reload", "hide", "calm", "menu"])
def test_the_count_can_be_cut_short(cut):
    visitor = just_ended(THREE, calm=cut == "calm")
    visitor.settle(3)
    ways = {"tap": lambda: visitor.tap("skip-count"), "menu": lambda: visitor.tap("more", "close")}
    ways.get(cut, getattr(visitor, cut, lambda: None))()
    assert "wins!" in visitor.text and "skip-count" not in visitor.acts()
    before = visitor.html
    visitor.settle()
    assert visitor.html == before


def test_a_line_lights_up_and_any_seat_s_fairground_is_saved():
    visitor = Visitor().open(Result(THREE.record))
    visitor.tap("sheet-line mallets")
    assert visitor.html.count("mark-shade") == 3
    visitor.tap("enlarge 0", "sheet-seat 1", "picture 1")
    ((name, svg),) = visitor.device.downloads
    assert name == "carnival-erie.png" and "Player 2 presents" in svg


@pytest.mark.parametrize("name", ["W" * 32, "\u202eAda\x01\uffff", "\ufdfd" * 32, "<&>"])
def test_any_name_leaves_the_picture_well_formed_and_within_its_border(name):
    drawn = ElementTree.fromstring(picture(SOLO.state.ground, name, "tulsa", "").markup)
    line = drawn.find("{*}text")
    size = int(line.get("style").split(":")[1].split("px")[0])
    assert "\u202e" not in line.text and line.text.endswith(" presents")
    assert int(line.get("textLength", size * name.count("W"))) <= 840
    assert ("textLength" in line.attrib) == ("\ufdfd" in name)


def test_a_reply_counts_up_against_the_sender_and_keeps_its_comparison():
    visitor = just_ended(SOLO, rival=RIVAL)
    assert len(visitor.values("data-board")) == 2 and "Ben" in visitor.text
    visitor.tap("skip-count")
    visitor.reload()
    assert "Level with Ben!" in visitor.text and "steps rival" in visitor.acts()
    visitor.tap("compare False")
    visitor.reload()
    assert "sheet-line mallets" in visitor.acts()


def recommended(visitor):
    more, home, way = [act for act in visitor.acts() if act.split()[0] not in LOOKING]
    assert (more, home) == ("more", "home")
    return way


@pytest.mark.parametrize(
    ("match", "notes", "way"),
    [
        (THREE, {}, "again"),
        (SOLO, {}, "review"),
        (SOLO, {"from": "campaign"}, "onward"),
        (SOLO, {"rival": RIVAL}, "share"),
        (THREE, {"away": "1", "tag": "5"}, "send-last-turn"),
    ],
)
def test_one_thing_is_recommended_and_the_rest_are_one_tap_away(match, notes, way):
    visitor = just_ended(match, calm=True, **notes)
    visitor.settle()
    assert recommended(visitor) == way
    visitor.tap("more")
    assert {"share", "again", "same-deal", "review", "steps", "export"} - {*visitor.acts()} <= {way}
    assert way not in visitor.acts()


def test_once_a_result_is_sent_back_something_else_is_recommended():
    visitor = just_ended(SOLO, calm=True, challenge=challenge_link(SOLO.setup))
    assert "Send yours back" in visitor.text
    visitor.tap("share", "close")
    assert recommended(visitor) == "review"


def test_guided_turns_are_told_kindly():
    assert "3 turns with the guide" in just_ended(SOLO._replace(hints=3), calm=True).text
    assert "All your own work" in just_ended(SOLO, calm=True).text


def test_the_same_deal_keeps_its_edition_and_a_new_one_has_the_newest():
    old = games.played(games.SOLO._replace(edition=1))
    visitor = just_ended(old, calm=True)
    visitor.tap("more", "again")
    assert visitor.model.setup.edition == about.editions("grand")[-1]
    visitor.tap("back", "more", "same-deal")
    setup = visitor.model.match.setup
    assert (setup.seed, setup.edition) == (old.setup.seed, 1)


def test_a_better_ending_of_one_s_own_game_is_offered_as_a_puzzle():
    visitor = just_ended(SOLO, calm=True)
    visitor.settle()
    visitor.reload()
    ending = visitor.model.outcome.ending
    assert ending.best > SOLO.result().players[0].total
    visitor.tap("more")
    assert f"could have taken you to {number(ending.best)}" in visitor.text
    visitor.tap("send-ending", "share-copy", "close")
    start = open_link(visitor.device.copied[0])
    assert start.moves == SOLO.moves[: len(start.moves)] and not start.over
    visitor.tap("more", "try-ending")
    visitor.settle()
    assert visitor.screen == "play" and number(ending.best) in visitor.text


def test_a_friend_s_game_offers_no_puzzle():
    visitor = Visitor().open(Result(SOLO.record))
    visitor.settle()
    visitor.tap("more")
    assert "send-ending" not in visitor.acts()


def test_stepping_through_stops_after_each_turn_and_tells_it():
    match = played("tulsa", ("", ""))
    stops = open_outcome(match, None, None).stops()
    first, second, last = (Markup(still(match, stops[n]).markup).text for n in (0, 2, -1))
    assert len(stops) == 1 + 2 + 70
    assert "The table is set" in first
    assert "Player 2: Laid a double foundation" in second
    assert "Last round" in last


def test_a_lone_player_is_told_which_lines_won_and_lost_most():
    text, points = just_ended(SOLO, calm=True).text, SOLO.result().players[0].lines
    assert min(points, key=points.get) == "mallets"
    assert f"Most lost: Mallets, {number(points['mallets'])}." in text
    assert ("Most won" in text) == (max(points.values()) > 0)
