import pytest

from carnival import registry
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.editions import NEWEST
from carnival.games.grand.model.modules import MODULES
from carnival.web.routes import NewGame
from tests.web.fake import Visitor


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.open(NewGame("grand"))
    visitor.tap("seat-remove 1")
    return visitor


def chosen(visitor):
    return registry.begin(visitor.model.setup).setup


@pytest.mark.parametrize("city", CITIES.values(), ids=CITIES)
def test_a_city_brings_its_modules_and_its_required_ones_cannot_be_turned_off(visitor, city):
    visitor.tap(f"pick-city {city.id}")
    assert (chosen(visitor).options.city, chosen(visitor).options.modules) == (
        city.id,
        city.modules,
    )
    visitor.tap(*(f"module {module}" for module in reversed(city.modules)))
    assert chosen(visitor).options.modules == city.required
    assert ("Kept on: " in visitor.text) == bool(city.required)


def test_enormous_attractions_keep_peanuts_on_and_say_why(visitor):
    visitor.tap("module enormous-attractions", "module peanuts")
    assert chosen(visitor).options.modules == ("peanuts", "enormous-attractions")
    assert "enormous attractions cannot be built without it" in visitor.toast
    visitor.tap("module enormous-attractions")
    assert chosen(visitor).options.modules == ()


def test_solo_levels_apply_only_while_one_plays_alone(visitor):
    visitor.tap("pick-city tulsa", "difficulty hard", "finales severe")
    alone = chosen(visitor)
    assert (alone.options.difficulty, alone.options.finales, alone.options.modules[-1]) == (
        "hard",
        "severe",
        MODULES[-1],
    )
    visitor.tap("seat-add")
    assert (chosen(visitor).options.finales, chosen(visitor).options.modules) == (
        "",
        CITIES["tulsa"].modules,
    )
    assert "difficulty hard" not in visitor.acts()
    visitor.tap("seat-remove 1")
    assert chosen(visitor) == alone


@pytest.mark.parametrize(("asked", "seats"), [((), 1), (("seat-player 1 hard",), 2)])
def test_a_city_with_a_solo_card_keeps_only_a_bot_that_was_asked_for(asked, seats):
    visitor = Visitor().open(NewGame("grand"))
    visitor.tap(*asked, "pick-city tulsa")
    assert len(chosen(visitor).seats) == seats
    assert ("You now play alone" in visitor.text) == (seats == 1)


def test_solo_finales_say_what_is_at_stake(visitor):
    visitor.tap("pick-city tulsa", "finales regular")
    assert "4 finales to claim before they leave. Each one missed costs a rank" in visitor.text
    visitor.tap("finales")
    assert not chosen(visitor).options.finales and "costs a rank" not in visitor.text


def test_no_finale_level_does_not_claim_that_there_are_no_finales(visitor):
    visitor.tap("pick-city hartford", "finales")
    assert MODULES[-1] in chosen(visitor).options.modules
    assert "Solo finales No level" in visitor.text


def test_a_city_with_no_solo_game_seats_a_bot_until_it_is_left(visitor):
    visitor.tap("pick-city savannah")
    assert [seat.bot for seat in chosen(visitor).seats] == ["", "medium"]
    assert "Savannah needs an opponent" in visitor.text
    visitor.tap("pick-city erie")
    assert len(chosen(visitor).seats) == 1


def test_reading_the_rules_loses_no_choice(visitor):
    visitor.tap("pick-city erie", "module clowns", "rules clowns")
    assert visitor.screen == "reference"
    visitor.tap("back", "start")
    assert visitor.screen == "play"
    assert "clowns" in visitor.model.match.setup.options.modules


def test_a_reload_and_back_then_forward_lose_no_choice(visitor):
    visitor.tap("pick-city erie", "module clowns", "difficulty hard", "finales severe")
    before = chosen(visitor)
    visitor.reload()
    assert chosen(visitor) == before
    visitor.back()
    visitor.go_forward()
    assert chosen(visitor) == before


def test_a_new_game_and_its_rules_are_of_the_newest_edition(visitor):
    visitor.tap("pick-city duluth", "rules duluth")
    assert "Tickets + Golden tickets House 16 24 30 36" in visitor.text
    assert "edition" not in visitor.text.lower()
    visitor.tap("back")
    assert chosen(visitor).edition == NEWEST.number
