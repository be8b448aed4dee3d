"""Waiting players plan on their own boards, and one tap plays the plan."""

import pytest

from carnival.core.chance import Stream
from carnival.games.grand.model import grid
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.ui.play.turn import plans
from carnival.web import routes
from carnival.web.carrying import Dropped, Lift
from tests.games.grand.ui.scenes import (
    drafted,
    drop,
    first_turn,
    played,
    record,
    remark,
    seated,
    started,
    table,
)
from tests.web.fake import Markup


def lay(visitor, slot, seat, plot=0):
    aim = visitor.app.page.aim(Lift(f"take {slot}", seat, 0))
    drop(visitor, f"take {slot}", landing := aim.landings[plot].name, seat)
    return landing


def planned(visitor):
    return [int(e["data-board"]) for e in Markup(visitor.html).elements if "data-plan" in e]


def different_tiles(seats=3):
    """A saved game whose Railyard shows four different faces."""
    visitors = (started("base", *[""] * seats, seed=seed) for seed in range(50))
    return next(v for v in visitors if len(set(v.model.match.state.railyard)) == 4)


def test_a_plan_takes_nothing_follows_its_tile_down_the_railyard_and_is_played_by_one_tap():
    visitor = different_tiles()
    pieces = visitor.values("data-piece"), visitor.forward()
    landing = lay(visitor, 5, seat=1)
    assert (record(visitor), planned(visitor)) == ([], [1])
    assert (visitor.values("data-piece"), visitor.forward()) == pieces
    visitor.tap("confirm 1")
    assert "It is Player 1's turn" in remark(visitor, 1) and not record(visitor)
    lay(visitor, 2, seat=0)
    visitor.tap("confirm")
    assert visitor.forward() == ["confirm 1"]
    visitor.tap("confirm 1")
    assert record(visitor)[3:] == ["cover 4", "take 4", landing] and not planned(visitor)


def test_a_plan_whose_tile_has_gone_says_so_and_lets_go():
    visitor = different_tiles()
    wanted = visitor.model.match.state.railyard[1]
    for seat in (2, 0):
        lay(visitor, 3, seat)
    visitor.tap("confirm")
    assert wanted not in visitor.model.match.state.railyard
    assert remark(visitor, 2) == "The tile that you wanted has gone." and not planned(visitor)
    assert "has gone" in visitor.device.announced[-1]


def test_a_tile_under_a_finger_stays_the_same_tile_while_the_railyard_slides():
    visitor = different_tiles()
    carried = next(thing for thing in visitor.values("data-carry") if thing.startswith("tile 4"))
    landing = visitor.app.page.aim(Lift(carried, 2, 0)).landings[0].name
    visitor.tap("take take 2", "square a1", "confirm")
    drop(visitor, carried, landing, seat=2)
    assert drafted(visitor, 2) == ["cover 3", "take 3", landing]


def test_plans_outlast_a_reload_and_a_closed_tab_and_a_played_one_does_not_come_back():
    visitor = different_tiles()
    for seat in (1, 2):
        lay(visitor, 3 + seat, seat)
    drafts, game = [drafted(visitor, seat) for seat in (1, 2)], visitor.model.route.id
    visitor.reload()
    assert [drafted(visitor, seat) for seat in (1, 2)] == drafts
    visitor.revisit()
    visitor.open(routes.Game(game))
    assert [drafted(visitor, seat) for seat in (1, 2)] == drafts
    visitor.tap("choose cover 1", "choose pass", "confirm", "confirm 1")
    visitor.revisit()
    assert planned(visitor.open(routes.Game(game))) == [2]


def test_a_waiting_player_plans_by_taps_without_disturbing_the_turn_in_hand():
    visitor = different_tiles()
    visitor.tap("take take 2", "square a1")
    own = drafted(visitor)
    visitor.tap("take take 4", "square h8 2")
    assert (drafted(visitor), drafted(visitor, 2)[:2]) == (own, ["cover 4", "take 4"])
    visitor.tap("cancel 2")
    assert planned(visitor) == [0]


def test_a_piece_tapped_after_a_guest_takes_its_place():
    match = first_turn(
        "base", lambda s: s.ground.guests and s.ground.sites and not s.seat, ("", "")
    )
    visitor = seated(match)
    guest = next(act for act in visitor.forward() if act.startswith("square"))
    visitor.tap(guest, "take pick 1", f"square {grid.names(match.state.ground.sites)[0]}")
    assert drafted(visitor)[1] == "pick 1" and visitor.forward() == ["confirm"]


def test_a_plan_is_made_while_a_bot_moves():
    visitor = started("base", "", "random")
    visitor.tap("choose cover 5", "choose pass", "confirm")
    drop(visitor, "take 1", "lay g7 ../..")
    assert visitor.model.match.seat == 1 and not visitor.forward()
    visitor.settle()
    assert visitor.forward() == ["confirm"]
    visitor.tap("confirm")
    assert record(visitor)[-2:] == ["cover 1", "take 1"] and drafted(visitor)[0].startswith(
        "lay g7"
    )


@pytest.mark.parametrize("slot", [1, 2])
def test_no_plan_depends_on_the_order_of_the_stack(slot):
    match = played("tulsa", ("", ""), lambda state: state.turns_taken == 2)
    shuffled = match.state._replace(stack=match.state.stack[::-1], seed=99)
    twins = seated(match), seated(match._replace(states=(*match.states[:-1], shuffled)))
    for twin in twins:
        lay(twin, slot, seat=1)
    assert planned(twins[0]) == [1] and twins[0].html == twins[1].html
    assert twins[0].device.announced == twins[1].device.announced


@pytest.mark.parametrize("city", ["hartford", "knoxville"])
def test_whatever_is_planned_is_either_played_as_shown_or_let_go_with_a_reason(city):
    visitor, stream, kept = started(city, *[""] * 3, modules=MODULES), Stream(4, city), 0
    while visitor.model.match.state.round < 4:
        playing = visitor.model.match.seat
        waiting = (playing + 1) % 3
        guests = [act.split()[1] for act in visitor.acts() if act.startswith("square")][:67]
        for thing in stream.shuffled(visitor.values("data-carry") + guests):
            if (aim := visitor.app.page.aim(Lift(thing, waiting, 0))) and aim.landings:
                visitor.send(Dropped(thing, waiting, aim.landings[0].name))
                break
        wanted = plans.written(table(visitor).places[waiting].choice)
        while visitor.model.match.seat == playing:
            visitor.tap(stream.choice(visitor.forward()))
        left = plans.written(table(visitor).places[waiting].choice)
        assert left[-1:] == wanted[-1:] or remark(visitor, waiting)
        kept += bool(left)
    assert kept > 20
