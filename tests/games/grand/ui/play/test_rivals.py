"""What several people read at one table, without holding each other up."""

import re

import pytest

from carnival.games.grand.cards.finales import FINALES
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES, lines_of
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.state import replaced
from carnival.games.grand.ui.play.panels import ledger, spread
from tests.games.grand.ui.scenes import busiest, drafted, played, seated, started, table, yard
from tests.web.fake import Visitor


def chips(match, seat=0):
    markup = ledger.strip(match.state, seat).markup
    return [re.sub("<.*?>", " ", chip).split() for chip in markup.split("</span>")[:-1]]


def test_a_place_shows_every_size_so_that_a_missing_one_stands_out():
    match = yard(picture="A.B.C.DD ........", guests="", tickets="a2 c2 g2")
    sizes = [["1", "2/3"], ["2", "1/3"], ["3"], ["4"], ["5"]]
    assert chips(match) == [*sizes, ["3/15"], ["−12"]]
    assert ledger.strip(match.state, 0).markup.count("lacking") == 3


def test_an_enormous_attraction_shows_in_the_set_that_it_completes():
    modules = "peanuts", "enormous-attractions"
    rides = {"picture": "A.B.CCC. ....CCC.", "guests": ""}
    assert chips(yard(modules, tickets="a2 c2 e2", **rides))[0] == ["1", "3/4"]
    assert chips(yard(modules, tickets="a2 e2", **rides))[0] == ["1", "1/3"]


def test_without_sets_a_places_figures_are_its_lines_points():
    match = played(
        "utica", ("", ""), lambda state: state.round == 6, modules=("golden-tickets", "clowns")
    )
    for seat, player in enumerate(match.result().players):
        assert (
            sum(int(figure.replace("−", "-")) for (figure,) in chips(match, seat)) == player.total
        )


def test_what_a_line_pays_is_told_in_figures():
    rates = {(city, line.id): spread.rate(line) for city in CITIES for line in CITIES[city].lines}
    assert rates["base", "bigtop"] == "+3 +6 +10 +15"
    assert rates["base", "tickets"] == "15: +12"
    assert rates["tulsa", "mallets"] == "−2"
    assert rates["utica", "mallets"] == "−1 −4 −9 −16"
    assert rates["erie", "mallets"] == "3: −3"


@pytest.mark.parametrize("city", CITIES)
def test_a_lines_figures_are_those_of_its_rule(city):
    for line in CITIES[city].lines:
        assert {str(abs(n)) for n in line.pays} <= set(re.findall(r"\d+", str(line.rule)))


def test_a_cards_reminder_is_short_and_has_no_figure_but_its_goals():
    for card in (*TRICKS.values(), *FINALES.values()):
        brief, goal = str(card.goal.brief), str(card.goal.text).replace("enormous", "6")
        assert len(re.findall(r"[^\W\d]{2,}", brief)) <= 3
        assert set(re.findall(r"\d+", brief)) <= set(re.findall(r"\d+", goal))


@pytest.mark.parametrize("city", CITIES)
def test_every_lines_words_are_one_tap_away_and_face_both_sides(city):
    match = played(city, ("",) * 4, lambda state: state.round == 2, modules=MODULES)
    visitor = seated(match)
    for line in (each for each in lines_of(match.state.position) if each.id != "finale"):
        visitor.tap(f"read {line.id}")
        assert visitor.text.count(str(line.rule)) == 2 and not visitor.frame.dialog
        assert visitor.device.announced[-1] == str(line.rule)


def test_a_card_is_read_while_the_others_play_on_and_is_put_away_in_time():
    visitor = started("base", *[""] * 4)
    key = visitor.model.match.state.deal.tricks[0]
    ability = str(TRICKS[key].ability)
    visitor.tap(f"read trick-{key}", "take take 2", "square a1", "confirm")
    assert visitor.model.match.seat == 1 and ability in visitor.text
    visitor.settle(30)
    assert ability not in visitor.text
    visitor.tap(f"read trick-{key}", "put-away")
    assert ability not in visitor.text


def test_a_card_that_is_ours_says_so_and_a_printed_one_does_not():
    match = played("hartford", ("", ""), lambda state: True)
    deal = match.state.deal._replace(tricks=("encore", "showstopper", "shortcuts"))
    visitor = seated(match._replace(states=(match.state._replace(deal=deal),), moves=()))
    tags = {"encore": ["House rule"], "showstopper": [], "shortcuts": ["From reviews"]}
    for key, wanted in tags.items():
        visitor.tap(f"read trick-{key}")
        assert [tag for tag in ("House rule", "From reviews") if tag in visitor.text] == wanted


def test_a_trick_that_one_player_has_shows_the_others_their_last_turn():
    match = played("base", ("", ""), lambda state: True)
    state = match.state
    assert "1 turn" not in seated(match).text
    grounds = replaced(state.grounds, 1, state.grounds[1]._replace(tricks=state.deal.tricks[:1]))
    assert "1 turn" in seated(match._replace(states=(state._replace(grounds=grounds),))).text


def test_a_trick_shows_what_it_takes_and_gives_and_once_settled_only_what_it_gave():
    match = played("base", ("", ""), lambda state: True)
    state, key = match.state, match.state.deal.tricks[0]
    takes, gives = str(TRICKS[key].goal.brief), str(TRICKS[key].brief)
    assert takes in seated(match).text and gives in seated(match).text
    grounds = tuple(ground._replace(tricks=(key,)) for ground in state.grounds)
    settled = seated(match._replace(states=(state._replace(grounds=grounds),))).text
    assert gives in settled and takes not in settled


def test_a_score_opens_over_its_own_board_until_its_owner_takes_a_piece():
    visitor = seated(busiest())
    seat = (visitor.model.match.seat + 1) % 4
    visitor.tap(f"count {seat}".removesuffix(" 0"))
    assert not visitor.frame.dialog and visitor.html.count("gc-sheet") == 1
    visitor.tap(visitor.forward()[0])
    assert table(visitor).places[seat].counting
    visitor.tap(f"choose cover 1 {seat}".removesuffix(" 0"))
    assert drafted(visitor, seat) and "gc-sheet" not in visitor.html


def test_a_tap_on_the_far_railyard_leaves_the_movers_own_pick_alone():
    visitor = started("base", *[""] * 4)
    visitor.tap("take take 2", "reach take 4 2", "square a1", "square c1 2")
    assert (drafted(visitor)[1], drafted(visitor, 2)[1]) == ("take 2", "take 4")
    assert not any(table(visitor).reached)


def test_the_mover_may_take_a_tile_from_the_far_railyard_too():
    visitor = started("base", *[""] * 4)
    visitor.tap("reach take 4 2", "square a1")
    assert drafted(visitor)[1] == "take 4" and not any(table(visitor).reached)


def test_waiting_people_are_invited_to_plan_and_bots_are_not():
    visitor = started("base", "", "", "random")
    assert visitor.text.count("Plan ahead") == 1
    visitor.tap("take take 2", "square a1 1")
    assert "Planned" in visitor.text and "Plan ahead" not in visitor.text


def test_only_the_leaders_total_stands_out():
    match = played("base", ("",) * 3, lambda state: state.round == 3)
    totals = [player.total for player in match.result().players]
    assert seated(match).html.count("behind") == sum(total < max(totals) for total in totals) > 0
    assert started("base", "", "").html.count("behind") == 2


def test_the_result_faces_both_sides_only_where_people_sit_round_the_tablet():
    def copies(*seats):
        visitor = started("base", *seats)
        visitor.play_on(taps=2000)
        visitor.settle(30)
        return visitor.html.count("final-name final-far"), visitor.html.count("final-cry")

    assert copies("", "", "") == (3, 2)
    assert copies("", "random") == (0, 1)


def test_points_that_are_ours_say_so_and_how_to_enter_the_boxs():
    visitor = seated(played("tulsa", ("", ""), lambda state: True))
    visitor.tap("read sizes")
    assert "House rule Here one to five or more score 1, 2, 4, 7 and 11." in visitor.text
    assert "under Components" in visitor.text
    visitor = Visitor()
    visitor.tap("open new-game grand", "pick-city tulsa")
    assert "as are the points for Sizes" in visitor.text
    visitor.tap("pick-city erie")
    assert "as are the points" not in visitor.text and "our stand-ins" in visitor.text
