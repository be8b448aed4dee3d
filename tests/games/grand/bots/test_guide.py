"""The guide's offers and their reasons."""

import re

import pytest

from carnival import registry
from carnival.cli.main import main
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.games.grand.about import Options
from carnival.games.grand.bots.coach.guide import _completed, guide
from carnival.games.grand.bots.context import Context
from carnival.games.grand.bots.evaluation.value import Evaluation
from carnival.games.grand.bots.player import Player
from carnival.games.grand.bots.search.levels import Level
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model import grid
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.moves import parse
from carnival.games.grand.model.state import Phase
from carnival.games.grand.rules.played import Turn
from carnival.games.grand.scoring import scorer
from tests.games.grand.bots.test_grand import played
from tests.games.grand.ui.scenes import yard


def check(match, found):
    """Each offer is legal, lands clear of the others, and does what its reason says."""
    seat, squares = match.seat, [offer.squares for offer in found.offers]
    assert 1 <= len(squares) <= 3 and sum(squares) == grid.union(squares)
    for offer in found.offers:
        match.play(*offer.moves)
        turn, reason = Turn.of(match.state, offer.moves), str(offer.reason)
        old, new = (scorer.points(s.position)[seat] for s in (turn.before, turn.after))
        assert reason.endswith(".") and len(reason.split()) <= 20 and offer.line in ("", *old)
        facts = {
            r"Earns (\d) ticket": turn.new_tickets.bit_count(),
            r"Earns (\d) golden": turn.gains.golden.bit_count(),
            r"adds (\d) clown": turn.gains.clowns.bit_count(),
            r"Earns (\d) peanut": turn.gains.peanuts,
        }
        for pattern, figure in facts.items():
            assert all(int(said) == figure for said in re.findall(pattern, reason))
        if promise := re.search(r"(\d+) points? for", reason):
            assert int(promise[1]) == new[offer.line] - old[offer.line]
        if "into the Bigtop" in reason:
            assert turn.new.bigtop > turn.old.bigtop
        if re.search("[Ff]ill", reason):
            assert match.state.deal.city == "hartford"


@pytest.mark.parametrize("city", CITIES)
def test_offers_are_legal_and_true_from_any_phase(city):
    match = played(city, "random", "medium", modules=MODULES)
    by_phase = {state.phase: n for n, state in enumerate(match.states[:-1])}
    for count in {*by_phase.values(), *range(0, len(match.moves), 17)}:
        before = match.rewound(count)
        check(before, finish(guide(before.view(before.seat))))


@pytest.mark.parametrize("seed", range(2))
def test_choosing_offers_at_random_meets_most_of_hartfords_goals(seed):
    match = registry.begin(Setup("grand", seed, seats_for(""), Options("hartford")))
    stream, choices = Stream(seed), []
    while not match.over:
        found = finish(guide(match.view(0)))
        check(match, found)
        assert found.goal == "" or any(offer.line for offer in found.offers)
        if match.state.turns_left(0) == 1 and match.state.phase == Phase.NUMBER:
            assert not any("will score" in str(offer.reason) for offer in found.offers)
        assert not re.search(r"points? for", " ".join(str(o.reason) for o in found.offers))
        if match.state.phase == Phase.NUMBER:
            choices.append(len(found.offers) > 1 and bool(found.aim))
        match = match.play(*stream.choice(found.offers).moves)
    assert len(match.result().players[0].solo.missed) <= 2 and sum(choices) > 25


def test_the_command_reports_a_random_choosers_goals(capsys):
    assert main(["guided", "--cities", "tulsa", "--games", "1", "--jobs", "1"]) == 0
    assert re.search(r"tulsa\W+[3-6]\.0 of 6", capsys.readouterr().out)


def test_a_barker_that_the_search_put_in_the_only_lane_is_moved_aside():
    view = yard(picture="##.##### " * 5 + "#...####", guests="", entry=1).view(0)
    stream = Stream(0, "test")
    player = Player(Evaluation(Context(view, stream)), Level((), 2), stream)
    blocking = tuple(map(parse, ("cover 1", "guest", "walk b1", "barker c3")))
    (barker,) = (m for m in finish(_completed(player, blocking)) if m.verb == "barker")
    assert str(barker) == "barker d1"
