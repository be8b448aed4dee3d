"""A released edition or link version never changes. If a test here fails, mend the code."""

import json
from functools import cache
from pathlib import Path

import pytest

from carnival import registry
from carnival.core.setup import Setup, seats_for
from carnival.formats import links
from carnival.games.grand.about import Options
from carnival.games.grand.cards.tricks import TRICKS
from carnival.games.grand.cities import CITIES
from carnival.games.grand.rules.phases import DECISIONS
from carnival.registry import GAMES

FIXTURE = Path(__file__).parent / "fixtures" / "playthroughs.jsonl"
PLAYTHROUGHS = list(map(json.loads, FIXTURE.read_text().splitlines()))
SECOND = list(map(json.loads, FIXTURE.with_stem("playthroughs-2").read_text().splitlines()))
DULUTH = Setup(
    "grand", 123456789, seats_for(""), Options("duluth", difficulty="hard", finales="severe"), 1
)
CLEVER = Setup("clue-clever", 7, seats_for("", "medium"), edition=1)
opened = cache(links.open_link)


@pytest.mark.parametrize(
    "recorded", PLAYTHROUGHS + SECOND, ids=lambda recorded: recorded["link"][3:9]
)
def test_a_recorded_game_replays_to_its_result_and_is_shared_whole(recorded):
    match = opened(recorded["link"])
    assert recorded | match.result().to_json() | {"seed": match.setup.seed} == recorded
    assert links.open_link(links.result_link(match)) == match


def test_the_second_edition_is_recorded_in_every_city():
    setups = [opened(recorded["link"]).setup for recorded in SECOND]
    assert {(setup.edition, setup.options.city) for setup in setups} == {(2, c) for c in CITIES}


def test_the_recorded_games_hold_every_city_variant_trick_and_kind_of_move():
    matches = [opened(recorded["link"]) for recorded in PLAYTHROUGHS]
    grand = [match for match in matches if match.setup.game == "grand"]
    assert {match.setup.game for match in matches} == set(GAMES)
    assert {match.setup.options.city for match in grand} == set(CITIES)
    assert {t for m in grand for ground in m.state.grounds for t in ground.tricks} == set(TRICKS)
    verbs = {verb for decision in DECISIONS.values() for verb in decision.effects}
    assert {move.verb for match in grand for move in match.moves} == verbs


@pytest.mark.parametrize(
    ("setup", "link", "code"),
    [
        (DULUTH, "#c12bvHWxM41JYDcoHRy", "1G20-680J-ASNV-STRQ-JSA"),
        (CLEVER, "#c12xJdC7KiYO1Xb", "1128-01J0-079F-CKT"),
    ],
)
def test_a_recorded_challenge_and_its_code_open_their_deal(setup, link, code):
    assert opened(link).setup == opened(code).setup == registry.begin(setup).setup
