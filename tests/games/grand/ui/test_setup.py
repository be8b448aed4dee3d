import pytest

from carnival import registry
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from tests.web.fake import Visitor


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.app.open("setup", "grand")
    visitor.tap("seat-remove 1")
    return visitor


def chosen(visitor):
    return registry.begin(visitor.app.screen.options.setup).setup


@pytest.mark.parametrize("city", CITIES.values(), ids=CITIES)
def test_a_city_brings_its_modules_and_its_required_ones_cannot_be_turned_off(visitor, city):
    visitor.tap(f"city {city.id}")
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
    assert "enormous attractions cannot be built without it" in visitor.frame.toast
    visitor.tap("module enormous-attractions")
    assert chosen(visitor).options.modules == ()


def test_solo_levels_apply_only_while_one_plays_alone(visitor):
    visitor.tap("city tulsa", "difficulty hard", "finales severe")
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


def test_a_city_with_no_solo_game_seats_a_bot_until_it_is_left(visitor):
    visitor.tap("city savannah")
    assert [seat.bot for seat in chosen(visitor).seats] == ["", "medium"]
    assert "Savannah needs an opponent" in visitor.text
    visitor.tap("city erie")
    assert len(chosen(visitor).seats) == 1


def test_reading_the_rules_loses_no_choice(visitor):
    visitor.tap("city erie", "module clowns", "rules clowns")
    assert visitor.screen == "reference"
    visitor.tap("back", "start")
    assert visitor.screen == "play"
    assert "clowns" in visitor.app.screen.match.setup.options.modules
