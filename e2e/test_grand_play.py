"""The Grand Carnival played in a browser: whole games, cities, modules and bots."""

import random
from functools import reduce

import pytest

from carnival.core.setup import Setup, seats_for
from carnival.formats.links import challenge_link, open_link
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import parse
from carnival.games.grand.rules import game
from e2e import keys
from e2e.grand import sit_down
from tests.games.grand.ui.scenes import first_turn, last_turn, played

HOSTILE = "<img src=x onerror=alert(1)>"


def replayed(tablet):
    """The match in the result's link, checked against what the page shows."""
    match = open_link(tablet.share_link)
    assert match.over and len(match.moves) == tablet.moves
    assert tablet.totals == [player.total for player in match.result().players]
    return match


def deal_next(tablet, seed):
    tablet.python(
        "from carnival.web.runtime.services import DeviceEnvironment\n"
        f"DeviceEnvironment.new_seed = lambda _: {seed}"
    )


def finish_turn(tablet):
    while (act := keys.onward(tablet)[0]) != "confirm":
        tablet.tap(act)
    tablet.tap("confirm")


def after(state, *moves):
    return reduce(game.play, map(parse, moves), state)


# Whole games


def test_a_solo_game_by_touch(loaded):
    loaded.follow(challenge_link(Setup("grand", 11, seats_for(""), Options("utica")))).play(seed=1)
    assert replayed(loaded).result().players[0].solo.title in loaded.text


def test_three_players_by_touch_and_a_name_that_is_markup(loaded):
    deal_next(loaded, 12)
    loaded.go_home().tap("open new-game grand", "seat-player 1 person", "seat-add")
    loaded.page.get_by_label("Name in seat 2").fill(HOSTILE)
    loaded.tap("start").play(seed=2, moves=40)
    assert HOSTILE in loaded.tap("count", "card").page.text_content("#dialog")
    loaded.tap("close", "count")
    match = replayed(loaded.play(seed=3))
    assert match.setup.seed == 12
    assert [seat.name for seat in match.setup.seats] == ["Player 1", HOSTILE, "Player 3"]
    assert HOSTILE in loaded.text and not loaded.page.locator("#app img").count()


def test_a_game_by_keyboard_alone_with_each_turn_announced(loaded):
    loaded.follow("#nowhere")
    deal_next(loaded, 13)
    keys.press(loaded, "home", "open new-game grand")
    while loaded.page.locator(".seat").count() > 1:
        keys.press(loaded, "seat-remove 1")
    keys.press(loaded, "pick-city tulsa", "start")
    chance, told = random.Random(4), 0
    while acts := keys.onward(loaded):
        keys.press(loaded, chance.choice(acts))
        said = loaded.page.text_content("#announcer")
        told += said.startswith("Player 1: Chose")
        if loaded.attributes("data-forward"):
            assert keys.focused(loaded) != "BODY", f"the focus was lost after {said!r}"
    assert told >= 34 and "The game is over" in loaded.page.text_content("#announcer")
    replayed(loaded)
    keys.press(loaded, "sheet-line mallets")
    assert loaded.control("sheet-line mallets").get_attribute("aria-expanded") == "true"


@pytest.mark.parametrize("city", [city for city in CITIES if city != "base"])
def test_a_city_is_played_to_its_result(loaded, city):
    start = last_turn(city, ("", ""))
    sit_down(loaded, start)
    match = replayed(loaded.play(seed=5))
    assert match.moves[: len(start.moves)] == start.moves and match.setup.options.city == city
    for line in match.result().players[0].lines:
        assert f"sheet-line {line}" in loaded.acts()
    loaded.check_layout(may_scroll=True)


# The modules' controls


def test_a_double_foundation_is_turned_and_flipped(loaded):
    def laid(*turns):
        saved = sit_down(loaded, played("tulsa").rewound(0))
        loaded.tap("square c3")
        for key in turns:
            loaded.page.keyboard.press(key)
        loaded.tap("confirm")
        return saved().moves[0]

    plain, turned, flipped = laid(), laid("r"), laid("f")
    assert plain.squares == flipped.squares != turned.squares
    assert plain.sites != flipped.sites and turned.squares & grid.SQUARES["c3"]


def test_a_mini_foundation_paves_a_site(loaded):
    start = first_turn("tulsa", lambda state: state.ground.spare_minis and state.ground.sites)
    site = grid.names(start.state.ground.sites)[0]
    saved = sit_down(loaded, start)
    loaded.tap("tool mini", f"square {site}", "confirm")
    ground = saved().state.ground
    assert ground.minis & ground.walkways & grid.SQUARES[site]


def golden_walk(state):
    """The number, the guest's square and the stop of a walk that earns gold, if there is one."""
    number = f"cover {state.hand.numbers[-1]}"
    for guest in grid.names(state.ground.guests):
        chosen = after(state, number)
        if parse(f"guest {guest}") not in game.moves(chosen):
            continue
        for walk in game.moves(chosen := after(chosen, f"guest {guest}")):
            walked = game.play(chosen, walk)
            if walk.verb == "walk" and walked.ground.golden != state.ground.golden:
                return f"choose {number}", f"square {guest}", str(walk).replace("walk", "square")
    return None


def test_a_stop_beside_a_barker_earns_a_golden_ticket(loaded):
    start = first_turn("birmingham", golden_walk)
    saved = sit_down(loaded, start)
    loaded.tap(*golden_walk(start.state))
    assert "golden ticket" in loaded.page.text_content("#announcer")
    finish_turn(loaded)
    assert saved().state.ground.golden & ~start.state.ground.golden


def pick(state, size, *opening):
    """The act that picks an attraction of this size with a 5 and these moves, if one fits."""
    if 5 not in state.hand.numbers:
        return None
    shapes = state.deal.pack.attractions
    picks = [move for move in game.moves(after(state, "cover 5", *opening)) if move.verb == "pick"]
    fits = [m for m in picks if m.number and shapes[m.number - 1].squares.bit_count() == size]
    return f"take {fits[0]}" if fits else None


def test_clowns_are_put_on_a_new_attraction(loaded):
    start = first_turn("hartford", lambda state: pick(state, 3))
    saved = sit_down(loaded, start)
    loaded.tap(pick(start.state, 3), "choose cover 5")
    loaded.tap(keys.onward(loaded)[0])
    loaded.page.get_by_label("Add 2 clowns").tap()
    finish_turn(loaded)
    ground = saved().state.ground
    assert (ground.clowns & ground.attractions[-1]).bit_count() == 2


def test_a_peanut_lets_a_number_reach_further(loaded):
    start = first_turn(
        "hartford", lambda s: s.ground.peanuts and 1 in s.hand.numbers and s.ground.empty
    )
    saved = sit_down(loaded, start)
    loaded.tap("choose cover 1", "peanut", "take take 2")
    finish_turn(loaded)
    assert saved().state.ground.peanuts == start.state.ground.peanuts - 1


def test_an_enormous_attraction_is_built(loaded):
    start = first_turn("hartford", lambda s: s.ground.peanuts and pick(s, 6, "spend 1"))
    saved = sit_down(loaded, start)
    loaded.tap(pick(start.state, 6, "spend 1"))
    finish_turn(loaded)
    assert saved().state.ground.attractions[-1].bit_count() == 6


def test_a_finale_is_read_and_claimed(loaded):
    def one_short(state):
        dealt = [card.id for card in state.deal.finales] == ["long-midway"]
        return dealt and len(state.ground.attractions) == 9 and pick(state, 2)

    start = first_turn("hartford", one_short)
    saved = sit_down(loaded, start)
    assert "9 of 10" in loaded.tap("cards").page.inner_text("#dialog")
    loaded.tap("close", "choose cover 5", pick(start.state, 2))
    finish_turn(loaded)
    assert saved().state.hand.finales == ("long-midway",)


def test_back_puts_a_preview_back_and_then_leaves_the_game_as_it_was(loaded):
    start = played("base", until=lambda state: state.round == 2)
    saved = sit_down(loaded, start)
    loaded.tap("take take 2").tap(keys.onward(loaded)[0])
    assert (loaded.back().screen, loaded.attributes("data-plan")) == ("play", [])
    assert loaded.back().screen == "games" and saved().moves == start.moves


# Bots


HOLD_THE_BOT = """
import js
from carnival import registry

def held(*arguments, think=registry.think):
    moves = yield from think(*arguments)
    while js.holding:
        yield
    registry.think = think
    return moves

registry.think = held
"""


def test_taps_stay_live_while_a_bot_thinks(loaded):
    start = played("erie", ("", "hard"), lambda state: state.round == 3 and state.seat == 0)
    saved = sit_down(loaded, start)
    loaded.page.evaluate("window.holding = true")
    loaded.python(HOLD_THE_BOT)
    loaded.tap("choose cover 2", "choose pass", "confirm")
    assert "Total" in loaded.tap("count", "card").page.inner_text("#dialog")
    loaded.tap("close", "choose cover 3", "choose pass")
    assert len(loaded.attributes("data-plan")) == 1 and saved().seat == 1
    loaded.page.evaluate("window.holding = false")
    assert keys.onward(loaded) == ["confirm"]
    assert saved().seat == 0 and saved().state.hands[1].numbers != start.state.hands[1].numbers
