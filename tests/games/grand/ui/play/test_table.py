"""What the table shows, and that it always leads to the result."""

import re
from pathlib import Path

import pytest

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import FinaleCard
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import AREAS
from carnival.web.html.parts import patches
from carnival.web.play.starting import start_game
from tests.games.grand.ui.scenes import (
    busiest,
    drafted,
    label,
    past_the_tips,
    played,
    record,
    seated,
    shown,
    table,
    yard,
)
from tests.web.fake import Visitor

ART = Path(__file__).parents[5] / "static" / "art"
NAME = "<img src=x onerror=a(1)>"


def started(city, *bots, seed=5, **options):
    visitor = Visitor()
    visitor.do(
        lambda: start_game(
            visitor.fx, Setup("grand", seed, seats_for(*bots), Options(city, **options))
        )
    )
    return visitor


@pytest.mark.parametrize("city", CITIES)
def test_forward_taps_reach_the_result_in_about_five_a_turn(city):
    visitor = started(city, "") if CITIES[city].solo else started(city, "", "random")
    visitor.play_on(taps=35 * 5)
    assert visitor.screen == "result"


@pytest.mark.parametrize("city", ["knoxville", "des-moines"])
def test_any_taps_and_drags_at_all_leave_a_way_onward(city):
    visitor, stream = started(city, "", "", modules=MODULES), Stream(1, city)
    for _ in range(350):
        acts = [
            a
            for a in visitor.acts()
            if not a.startswith(("menu", "hint", "take-hint", "rules", "toast"))
        ]
        kind = stream.choice(sorted({act.split()[0] for act in acts}))
        spots = visitor.values("data-spot")
        if visitor.frame.dialog:
            visitor.tap("close")
        elif stream.below(2):
            visitor.tap(stream.choice(visitor.forward()))
        elif stream.below(4):
            visitor.tap(stream.choice([act for act in acts if act.split()[0] == kind]))
        else:
            visitor.drag(stream.choice(spots), stream.choice(spots), stream.choice(spots))
    assert len(record(visitor)) > 30


def test_a_bots_turn_is_played_out_on_its_board_and_then_told():
    visitor = started("base", "", "random")
    visitor.tap("choose take 2", "square a1", "confirm", "choose cover 1")
    assert "It is Player 2's turn." in visitor.text
    while not visitor.forward():
        visitor.step()
    assert shown(visitor) == 1
    assert visitor.device.announced[-1].startswith("Player 2: Chose")
    assert "Player 1 to play. Choose a number." in visitor.device.announced[-1]
    visitor.tap("choose cover 1")
    assert (shown(visitor), drafted(visitor)) == (0, ["cover 1"])


def test_looking_at_another_board_keeps_the_turn_in_hand():
    visitor = seated(busiest())
    own = shown(visitor)
    visitor.tap("choose cover 3", f"look {(own + 1) % 4}")
    assert f"Player {(own + 1) % 4 + 1}'s Fairground" in visitor.text
    visitor.tap("square c3", *visitor.forward()[-1:])
    assert (shown(visitor), drafted(visitor)) == (own, ["cover 3"])


def test_each_players_score_is_what_is_earned_less_what_is_at_risk():
    match = busiest()
    visitor = seated(match)
    for seat, player in enumerate(match.result().players):
        said = label(visitor, f"look {seat}", "description")
        earned, at_risk = re.match(
            r"(\d+) earned, (\d+) at risk, Numbers left: 1, 2", said
        ).groups()
        assert int(earned) - int(at_risk) == player.total
        assert f"{player.name} {earned}" in visitor.text
    assert sorted(visitor.values("data-board")) == sorted("0123" * 2)


def test_a_waiting_player_tries_a_turn_that_is_never_played():
    visitor = started("base", "", "")
    visitor.tap("choose cover 2", "look 1", "choose take 3", "square c3")
    assert [move.verb for move in table(visitor).trial.draft.moves] == ["cover", "take", "lay"]
    assert "Just trying" in visitor.text and visitor.forward() == ["look 1"]
    visitor.press("c")
    visitor.tap("choose take 1")
    assert "only be drawn on your turn" in visitor.toast
    visitor.drag("take-1", "e5")
    visitor.tap("look 1")
    assert (record(visitor), drafted(visitor), shown(visitor)) == ([], ["cover 2"], 0)


def test_what_was_tried_while_a_bot_played_is_there_when_the_turn_comes():
    visitor = started("base", "", "random")
    visitor.tap("choose cover 1", "choose pass", "confirm", "look 0", "choose cover 4")
    visitor.settle()
    assert (drafted(visitor), shown(visitor)) == (["cover 4"], 0)


def test_undo_says_whose_turn_it_takes_back():
    visitor = started("base", "", "")
    visitor.tap("choose cover 1", "choose pass", "confirm")
    assert label(visitor, "undo", "description") == "Takes back Player 1's turn."
    visitor.tap("undo")
    assert (visitor.toast, record(visitor)) == ("Player 1's turn was taken back.", [])


def test_a_goal_card_shows_its_goal_what_it_gives_and_everyones_progress():
    match = played("hartford", ("",) * 4, lambda state: state.round == 2)
    visitor = seated(match)
    for key in match.state.deal.tricks:
        trick = TRICKS[key]
        assert f"{trick.name} {trick.goal.text} {trick.ability}" in visitor.text
        assert label(visitor, f"goal {key}", "description").count("Player") == 4
    assert visitor.text.count("8 points for the first.") == 4


def test_passing_the_turn_redraws_no_board_and_no_goal():
    visitor = seated(busiest())
    visitor.tap("choose cover 1", "choose pass")
    before = visitor.frame.body.markup
    visitor.tap("confirm")
    patched = [name for name, _ in patches(before, visitor.frame.body.markup)]
    assert len([name for name in patched if name.startswith("player-")]) == 2
    assert not [name for name in patched if name.startswith(("main", "ground", "goal"))]


def test_the_scoring_card_is_one_tap_away_and_lights_a_line():
    visitor = seated(played("tulsa", until=lambda state: state.round == 4))
    assert re.search(r"Normal: \d of 6 goals", visitor.text)
    visitor.tap("card")
    assert "mark-shade" not in visitor.frame.dialog.markup
    visitor.tap("sheet-line mallets")
    assert "mark-shade" in visitor.frame.dialog.markup


def test_a_trick_or_finale_about_to_leave_is_warned_of():
    assert "You have 0. 5 turns left" in seated(yard()).text
    deal = {"finales": (FinaleCard("hear-ye", 2),), "finale_level": "relaxed"}
    visitor = seated(yard(["grand-finales"], deal=deal, hand={"numbers": (3,)}))
    assert "Last chance for Shortcuts and Hear Ye." in visitor.text
    visitor.tap("goal shortcuts")
    assert "diagonal" in visitor.frame.dialog.markup


def test_the_view_turns_for_each_seat_and_is_remembered():
    visitor = started("base", "", "")
    visitor.tap("face", "face", "choose cover 1", "choose pass", "confirm")
    assert "facing-0" in visitor.html
    visitor.tap("choose cover 1", "choose pass", "confirm")
    visitor.reload()
    assert "facing-2" in visitor.html and visitor.values("data-facing") == ["2"]


def test_a_hint_is_previewed_with_its_reason_and_counted_once():
    visitor = started("tulsa", "")
    visitor.play_on(taps=18)
    count = len(record(visitor))
    visitor.tap("hint")
    assert "your result will say how many" in visitor.text and not visitor.model.match.hints
    visitor.tap("take-hint")
    visitor.settle()
    choice, reason, _ = table(visitor).hint
    assert str(reason) in visitor.text
    visitor.tap("undo", "hint")
    assert (visitor.model.match.hints, len(record(visitor))) == (1, count)
    visitor.tap("confirm")
    assert record(visitor)[count:] == [str(move) for move in choice.draft.moves]


def test_a_tap_that_changes_no_board_neither_scores_nor_redraws_one():
    visitor = seated(busiest())
    before, scored = visitor.frame.body.markup, running.points.cache_info().misses
    visitor.tap("choose cover 5")
    patched = {name for name, _ in patches(before, visitor.frame.body.markup)}
    assert "numbers" in patched
    assert not [name for name in patched if name.startswith(("main", "player", "ground"))]
    assert running.points.cache_info().misses == scored


def test_ids_are_unique_and_none_is_a_drawings():
    visitor = seated(busiest())
    visitor.tap("card")
    ids = visitor.values("id")
    for drawing in ART.glob("*.svg"):
        ids += set(re.findall(r' id="([^"]+)"', drawing.read_text())) & set(ids)
    assert sorted(ids) == sorted(set(ids))


def test_a_name_stays_text_everywhere():
    match = played("knoxville", ("", ""), lambda state: state.round == 3)
    seats = tuple(seat._replace(name=NAME) for seat in match.setup.seats)
    visitor = seated(match._replace(setup=match.setup._replace(seats=seats)))
    for act in (
        "look 1",
        "look 0",
        "races",
        "close",
        "goals",
        f"goal {match.state.deal.tricks[0]}",
    ):
        visitor.tap(act)
        assert NAME in visitor.text and "<img" not in visitor.html


@pytest.mark.parametrize("city", ["hartford", "knoxville"])
def test_a_reload_keeps_the_turn_in_hand(city):
    visitor, stream = started(city, "", "", modules=MODULES), Stream(2, city)
    for _ in range(90):
        extras = [act for act in visitor.acts() if act in ("rotate", "tool clowns", "peanut")]
        visitor.tap(stream.choice(visitor.forward()[:3] + extras))
        before = table(visitor).choice
        visitor.reload()
        assert table(visitor).choice == before


def test_a_player_is_told_what_each_of_the_others_did():
    match = played("base", ("",) * 4, lambda state: state.round == 2)
    text = past_the_tips(match).text
    told = [f"{seat.name}: Chose" in text for seat in match.setup.seats]
    assert told == [n != match.state.seat for n in range(4)]


def test_the_entry_guest_who_was_tapped_is_ringed():
    visitor = seated(yard())
    visitor.tap("square entry-1")
    assert AREAS["entry-1"] in visitor.html.partition("mark-chosen")[2]
