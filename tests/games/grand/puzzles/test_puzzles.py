import json
from collections import Counter

import pytest

from carnival import api, registry
from carnival.cli.main import main
from carnival.core.errors import BadLink, TooLarge
from carnival.core.setup import Setup, seats_for
from carnival.core.thinking import finish
from carnival.formats import links
from carnival.games.grand.about import Options
from carnival.games.grand.commands import make_puzzles
from carnival.games.grand.commands.puzzles import fault
from carnival.games.grand.model.moves import END, PASS
from carnival.games.grand.model.state import Phase
from carnival.games.grand.puzzles import ladder, making
from carnival.games.grand.puzzles.making import analyse
from carnival.games.grand.puzzles.puzzle import upcoming
from carnival.games.grand.solver.steps import steps
from tests.games.grand.solver.plain import SOLO_CITIES, TooMany, plain_best

RUNGS = ladder.rungs()
PROPER = [rung for rung in RUNGS if rung.grade > 1]


def passed_out(match):
    while not match.over:
        moves = match.legal_moves()
        match = match.play(next((move for move in (PASS, END) if move in moves), moves[0]))
    return match


def test_the_ladder_teaches_first_and_then_climbs_through_every_city():
    assert len(RUNGS) >= 120 and len({r.id for r in RUNGS}) == len({r.link for r in RUNGS}) == len(
        RUNGS
    )
    assert [rung.turns for rung in RUNGS[:12]] == [1] * 12
    assert {rung.turns for rung in PROPER} == {2, 3}
    assert [rung.grade for rung in RUNGS] == sorted(rung.grade for rung in RUNGS)
    assert {rung.grade for rung in RUNGS} == {1, 2, 3, 4, 5}
    cities = Counter(rung.city for rung in PROPER)
    assert set(cities) == set(SOLO_CITIES) and min(cities.values()) >= 5


def test_every_answer_scores_its_best_and_every_puzzle_has_its_words():
    for rung in RUNGS:
        puzzle = ladder.puzzle(rung)
        assert puzzle.match.play(*puzzle.answer).result().players[0].total == rung.best
        assert (puzzle.link, puzzle.turns, puzzle.match.state.phase) == (
            rung.link,
            rung.turns,
            Phase.NUMBER,
        )
        assert [puzzle.stars(total) for total in (puzzle.start, rung.best)] == [0, 3]
        assert puzzle.stars(rung.best - 1) < 3
        words = [str(text) for text in (puzzle.moral, *puzzle.nudges)]
        assert len(words) > 2 + (rung.grade > 1) and all(
            w[-1] in ".?" and "{" not in w for w in words
        )


@pytest.mark.parametrize("rung", [r for r in RUNGS if r.turns < 3][::12], ids=lambda rung: rung.id)
def test_a_sample_is_proved_again(rung):
    assert fault(rung) == ""


def test_a_wrong_best_is_not_proved():
    assert "does not score" in fault(RUNGS[0]._replace(best=RUNGS[0].best + 1))
    start = ladder.puzzle(RUNGS[0]).match
    idle = passed_out(start)
    answer = ",".join(map(str, idle.moves[len(start.moves) :]))
    claim = RUNGS[0]._replace(answer=answer, best=idle.result().players[0].total)
    assert fault(claim).startswith(f"the best is {RUNGS[0].best}")


@pytest.mark.sweep
def test_plain_search_finds_the_same_best_where_it_can_afford_to():
    proved = 0
    for rung in RUNGS[:12] + RUNGS[12::8]:
        try:
            assert plain_best(ladder.puzzle(rung).match.state, 40_000)[0] == rung.best
            proved += 1
        except TooMany:
            pass
    assert proved >= 16


@pytest.mark.parametrize("rung", [r for r in PROPER if r.turns == 2][::30], ids=lambda r: r.id)
def test_a_sample_is_as_good_as_the_generator_demands(rung):
    found = finish(analyse(ladder.puzzle(rung).match, making.MOST_STATES))
    assert make_puzzles.is_good(found) and found.puzzle.grade == rung.grade


def test_no_tile_can_be_laid_that_was_not_shown():
    rung = next(r for r in RUNGS if r.idea == "foundation")
    start = ladder.puzzle(rung).match.state
    shown = len(upcoming(start))
    assert shown and upcoming(start) == start.stack[:shown]
    # With other tiles below the shown ones, every ending is the same.
    other = start._replace(stack=start.stack[:shown] + (0,) * 20)

    def boards(state):
        if state.phase == Phase.OVER:
            return {state.ground}
        takes = [s for s in steps(state) if s and not {"guest", "pick"} & {m.verb for m in s[0]}]
        return set().union(*(boards(after) for _, after in takes))

    assert boards(start) == boards(other)
    full = start._replace(
        grounds=(start.ground._replace(walkways=start.ground.walkways | start.ground.empty),)
    )
    assert upcoming(full) == ()


def test_the_puzzle_of_the_day_takes_every_proper_one_in_turn():
    days = [ladder.of_the_day(20_800 + day) for day in range(len(PROPER))]
    assert sorted(days) == sorted(PROPER) and len({rung.grade for rung in days[:7]}) > 2


def test_a_thrown_away_ending_becomes_a_puzzle_whose_link_proves_itself():
    shipped = ladder.puzzle(next(rung for rung in PROPER if rung.turns == 2))
    puzzle = finish(making.from_game(passed_out(shipped.match)))
    assert (puzzle.turns, puzzle.best, puzzle.id) == (2, shipped.best, "")
    assert finish(making.from_link(links.open_link(puzzle.link))).id == shipped.id
    later = making.last_turns(shipped.match.play(*shipped.answer), 1)
    assert finish(making.from_link(links.open_link(links.puzzle_link(later)))).best == shipped.best


def test_a_best_ending_offers_no_shorter_puzzle_and_nor_does_a_game_with_rivals():
    shipped = ladder.puzzle(next(rung for rung in PROPER if rung.turns == 2))
    offered = finish(making.from_game(shipped.match.play(*shipped.answer)))
    assert offered is None or offered.turns == 3 and offered.best > shipped.best
    two = registry.begin(Setup("grand", 1, seats_for("", ""), Options()))
    assert finish(making.from_game(passed_out(two))) is None


def test_a_link_that_is_too_long_to_search_says_so_within_a_few_slices():
    game = registry.play_out(
        registry.begin(Setup("grand", 1, seats_for("easy"), Options("duluth")))
    )
    for turns in 3, 5:
        thinking = making.from_link(making.last_turns(game, turns))
        with pytest.raises(TooLarge, match="too many possibilities"):
            for _ in range(800):
                next(thinking)
    for match in game, registry.begin(Setup("clue-simple", 1, seats_for("", ""))):
        with pytest.raises(BadLink, match="no puzzle"):
            finish(making.from_link(match))


def test_the_commands_and_the_api_agree_on_a_puzzle(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [entry["id"] for entry in listed] == [rung.id for rung in RUNGS]
    entry = listed[RUNGS.index(PROPER[0])]
    assert main(["solve", "https://fair.example/" + entry["link"], "--json"]) == 0
    solved, game = json.loads(capsys.readouterr().out), api.open_link(entry["link"])
    for move in solved["moves"]:
        game = game.play(move)
    assert game.result().players[0].total == solved["players"][0]["total"] == entry["best"]
    assert main(["solve", solved["link"]]) == 2 and "no puzzle" in capsys.readouterr().err


def test_the_generator_keeps_a_puzzle_that_proves():
    [(_, rung)] = make_puzzles.work(("erie", 2, 4081, 1))
    assert fault(rung) == "" and rung.idea
