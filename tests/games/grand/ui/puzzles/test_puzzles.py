import pytest

from carnival import api
from carnival.formats import links
from carnival.games.grand.model.state import Phase
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.making import last_turns
from carnival.games.grand.puzzles.puzzle import upcoming
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.puzzles import finding, progress
from carnival.games.grand.ui.puzzles.progress import Progress
from carnival.text import number
from carnival.web.actions import ExportAll
from carnival.web.play.situation import Commit
from tests.web.fake import FakeDevice, Markup, Visitor
from tests.web.games import PAIR, SOLO, played

RUNGS = ladder.rungs()
FIRST = RUNGS[0]


def at(rung, **options):
    visitor = Visitor(link=rung.link, **options)
    visitor.tap(*visitor.forward()[: bool(visitor.frame.dialog)])
    return visitor


def solve(visitor):
    visitor.send(Commit(visitor.model.puzzle.answer))
    visitor.settle(10)
    return visitor


def give_up(visitor):
    """Ends with the first legal move each time."""
    while not (match := visitor.model.session.match).over:
        visitor.send(Commit((match.game.moves(match.state)[0],)))
    visitor.settle(10)
    return visitor


def results(visitor):
    return progress.results(visitor.fx.profile.items)


def own_ending(turns):
    return links.puzzle_link(last_turns(played(SOLO), turns))


def test_a_puzzle_opens_on_its_table_with_the_best_to_find():
    visitor, puzzle = Visitor().open(routes.Puzzle()), ladder.puzzle(FIRST)
    said = f"You have {number(puzzle.start)} . The best ending scores {FIRST.best} ."
    assert not visitor.frame.dialog and said in visitor.text
    visitor.settle()
    assert str(puzzle.moral) not in visitor.text and "follow 0" not in visitor.acts()


@pytest.mark.parametrize("rung", RUNGS[:: max(1, len(RUNGS) // 8)], ids=lambda rung: rung.id)
def test_random_taps_take_a_link_to_its_result(rung):
    visitor = Visitor(link=rung.link)
    assert visitor.screen == "play"
    visitor.play_on(300)
    (total,), (link,) = visitor.values("data-total"), visitor.values("data-share")
    assert int(total) == api.open_link(link).result().players[0].total <= rung.best


def test_solving_earns_three_stars_the_idea_and_the_next_puzzle():
    visitor = solve(at(FIRST))
    assert "You found it!" in visitor.text and str(visitor.model.puzzle.moral) in visitor.text
    visitor.reload()
    assert visitor.screen == "result" and results(visitor) == {FIRST.id: Progress(3, 1)}
    visitor.tap("next-puzzle")
    assert visitor.model.id == RUNGS[1].id
    visitor.revisit()
    visitor.open(routes.Puzzles())
    assert any(a.startswith("Puzzle 1,") and "3 stars" in a for a in visitor.values("aria-label"))


def test_a_miss_keeps_the_idea_back_and_can_be_tried_again_at_once():
    visitor = give_up(at(FIRST))
    assert (
        "You found it" not in visitor.text and str(visitor.model.puzzle.moral) not in visitor.text
    )
    visitor.tap("again")
    assert visitor.screen == "play" and visitor.model.session.match == visitor.model.start
    solve(visitor).tap("again")
    give_up(visitor)
    assert results(visitor)[FIRST.id] == Progress(3, 2)


def test_nudges_come_one_at_a_time_and_lead_to_the_answer_played():
    visitor = at(rung := max(RUNGS, key=lambda rung: rung.turns))
    puzzle = visitor.model.puzzle
    visitor.tap("help")
    assert [str(n) in visitor.text for n in puzzle.nudges[:2]] == [True, False]
    visitor.tap(*["nudge True"] * (len(puzzle.nudges) - 1), "watch")
    assert (
        f"You have {number(puzzle.start)} ." in visitor.text
        and str(puzzle.moral) not in visitor.text
    )
    visitor.reload()
    visitor.settle(30)
    assert f"You have {rung.best} ." in visitor.text and str(puzzle.moral) in visitor.text
    assert results(visitor)[rung.id] == Progress(0, 0, True)
    visitor.back()
    assert visitor.screen == "play"


def test_any_turn_of_the_puzzle_can_be_undone_and_none_before_it():
    visitor = Visitor(link=own_ending(2))
    visitor.settle()
    start, answer = visitor.model.start, visitor.model.puzzle.answer
    assert not visitor.model.session.now.can_undo
    states = start.play(*answer).states[len(start.moves) :]
    turn = next(n for n, state in enumerate(states) if n and state.phase == Phase.NUMBER)
    visitor.send(Commit(answer[:turn]))
    visitor.reload()
    assert len(visitor.model.session.match.moves) == len(start.moves) + turn
    for _ in range(6):
        visitor.tap("undo")
    assert visitor.model.session.match.moves == start.moves


def test_every_tile_that_could_turn_up_is_shown():
    rung = next(rung for rung in RUNGS if upcoming(ladder.puzzle(rung).match.state))
    visitor = at(rung)
    visitor.tap("stack")
    stack = visitor.html.partition("puzzle-stack")[2].partition("</ol>")[0]
    assert stack.count("<li>") == len(upcoming(ladder.puzzle(rung).match.state))


def test_the_line_to_share_gives_nothing_away():
    visitor = give_up(at(FIRST))
    visitor.tap("again")
    solve(visitor).tap("share", "share-sheet")
    ((line, url),) = visitor.device.shared
    assert line == "Carnival puzzle 1: ★★★ in 2 tries. Can you find the best ending?"
    assert url.endswith(FIRST.link)


def test_the_puzzle_of_the_day_follows_the_date():
    visitor = Visitor().open(routes.Puzzles())
    for _ in range(2):
        today = ladder.of_the_day(visitor.fx.env.today())
        features = [
            e for e in Markup(visitor.html).elements if "puzzle-feature " in e.get("class", "")
        ]
        visitor.tap(features[-1]["data-act"])
        assert visitor.model.id == today.id
        visitor.tap("menu", "share")
        assert "puzzle of the day" in visitor.text
        visitor.tap("close", "menu", "ladder")
        visitor.device.date += 86_400
        visitor.app.refresh()


def test_a_friends_own_ending_is_proved_in_slices_while_the_table_takes_taps():
    finding._proved.clear()
    visitor = Visitor(link=own_ending(2))
    assert visitor.screen == "play" and "Working out the best" in visitor.text
    assert visitor.forward()
    visitor.settle()
    best = solve(visitor).model.puzzle.best
    assert visitor.values("data-total") == [str(best)] and results(visitor) == {}
    assert best >= played(SOLO).result().players[0].total


def test_too_long_a_search_says_so_at_once_and_can_still_be_played():
    visitor = Visitor(link=own_ending(6))
    visitor.step()
    assert "too many possibilities" in visitor.text
    visitor.play_on()
    assert visitor.values("data-total") and "best ending scores" not in visitor.text


def test_a_link_that_holds_no_puzzle_is_refused():
    visitor = Visitor(link=links.puzzle_link(played(PAIR, 40)))
    assert visitor.screen == "bad-link" and "no puzzle" in visitor.text


def test_an_ending_starts_a_league_which_later_tries_join():
    visitor = Visitor(link=FIRST.link)
    visitor.fx.profile.players.set_me("Ada")
    give_up(visitor).tap("gather")
    visitor.settle()
    visitor.back()
    visitor.tap("again")
    solve(visitor).tap("gather")
    visitor.settle()
    assert visitor.screen == "league" and "Ada" in visitor.text and str(FIRST.best) in visitor.text


def test_stars_are_exported_and_an_import_keeps_the_better_of_each():
    here, there = solve(at(FIRST)), give_up(at(FIRST))
    there.follow(RUNGS[1].link)
    solve(there).send(ExportAll())
    there.settle()
    here.revisit()
    here.tap("more", "open games", "import")
    here.give_file(*there.device.downloads[0])
    here.settle()
    assert results(here) == {FIRST.id: Progress(3, 1), RUNGS[1].id: Progress(3, 1)}


def test_two_tabs_keep_each_others_stars():
    first = at(FIRST)
    solve(at(RUNGS[1], items=first.device.items))
    assert len(results(solve(first))) == 2


@pytest.mark.parametrize("junk", [7, [], {"a": 3}, {FIRST.id: [9, 1, False]}, {FIRST.id: ["3"]}])
def test_results_that_make_no_sense_are_passed_over(junk):
    visitor = Visitor(FakeDevice())
    visitor.fx.profile.items(progress.ITEMS).put(progress.KEY, junk)
    visitor.open(routes.Puzzles())
    assert "Start here" in visitor.text
