"""Finds every screen and dialog, by trying each kind of control on each that it has found."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from carnival import api
from carnival.core.setup import Seat
from carnival.formats.leagues import League
from carnival.formats.links import challenge_link, result_link, turn_link
from carnival.games.clue.ui.routes import ClueLesson, ClueRules
from carnival.games.grand.puzzles.ladder import rungs
from carnival.games.grand.ui.routes import Learn, Retry
from carnival.web.actions import Open
from carnival.web.routes import Bundle, Race, Result
from tests.web.fake import FakeDevice, Markup, Visitor
from tests.web.games import CLUE, PAIR, SOLO, played, stored

SHEET = Path(__file__).parents[1] / "fixtures/positions/erie-sheet.link"
WHOLE_GAMES = ("clue-team", "clue-clever")


class Stop(NamedTuple):
    """All that it takes to stand on a screen again."""

    name: str
    items: dict
    place: str
    depth: int
    opener: str  # the tap that opens its dialog, if it is one

    def visitor(self):
        device = FakeDevice(dict(self.items))
        device.place, device.depth, device.deepest = self.place, self.depth, self.depth
        visitor = Visitor(device, doors=self.name.startswith("Doorway"))
        if visitor.screen == "league":  # its games are checked first
            visitor.settle(2)
        if self.opener:
            visitor.tap(self.opener)
        return visitor


def controls(visitor):
    """One of each kind that can be tapped now."""
    actions = filter(None, map(visitor.frame.action_named, visitor.acts()))
    kinds = {type(a.route if isinstance(a, Open) else a): str(a) for a in actions}
    return list(kinds.values())


def _name(visitor):
    frame = visitor.frame
    return f"{type(visitor.model.route).__name__} as {frame.name}"


def _stop(visitor, name, opener=""):
    device = visitor.device
    return Stop(name, dict(device.items), device.place, device.depth, opener)


def _starts():
    rival = result_link(played(SOLO._replace(seats=(Seat("Béñ", "red"),))))
    items = stored(played(SOLO), "duel", rival=rival) | stored(played(PAIR, 40), "pair")
    items |= stored(played(CLUE, 5), "clue") | stored(played(CLUE), "solved")
    yield "newcomer", Visitor()
    yield "", Visitor(items=dict(items))
    for game in ("duel", "pair", "clue", "solved"):
        visitor = Visitor(items=dict(items))
        visitor.tap("more", "open games", f"open game {game}")
        yield game, visitor
    yield "practice", Visitor().open(Retry(played(SOLO).record, 0))
    yield "invited", Visitor(link=result_link(played(PAIR)))
    yield from _with_friends()
    yield from _puzzles_and_sheets()
    for route in (Learn(), ClueLesson(), ClueRules(), Result(played(PAIR).record)):
        yield "", Visitor().open(route)
    yield "", Visitor(link=challenge_link(SOLO), doors=True)
    yield "", Visitor().open(Bundle(f"{rival} {result_link(played(PAIR))}"))
    yield "broken", Visitor(link="#c1broken")
    for link in challenges():
        yield api.open_link(link).setup.game, Visitor(link=link)


def _puzzles_and_sheets():
    for label, acts in (("puzzle", ()), ("answer", ("menu", "watch"))):
        visitor = Visitor(link=rungs()[-1].link)
        visitor.tap(*acts)
        yield label, visitor
    solver = Visitor(link=rungs()[0].link)
    solver.play_on()
    yield "tried", solver
    yield "sheet", Visitor(link=SHEET.read_text().strip())
    for step in ("counting", "copying"):
        visitor = Visitor()
        visitor.tap("more", "open pad", "pick-city knoxville", "add-player", f"step {step}")
        yield step, visitor


def _with_friends():
    named = PAIR._replace(seats=(Seat("Béñ", "red"), Seat("Player 2", "blue")))
    link = turn_link(played(named, 40), 1)
    yield "seated", Visitor(link=link)
    watcher = Visitor(link=link)
    watcher.tap("just-watch")
    yield "waiting", watcher
    forked = Visitor(items=dict(watcher.device.items))
    start = played(named, 0)
    other = next(move for move in start.legal_moves() if move != played(named, 1).moves[0])
    forked.follow(turn_link(start.play(other), 1))
    yield "forked", forked
    for label, visitor in (
        ("league", Visitor(link=League.of(played(named)).link())),
        ("race", Visitor().open(Race(challenge_link(SOLO)))),
    ):
        visitor.settle(2)
        yield label, visitor


def challenges():
    hartford = api.Setup("grand", 5, (Seat("", "red"),), city="hartford", finales="regular")
    yield api.new_game(hartford).challenge_link()
    for game in WHOLE_GAMES:
        seats = (Seat("", "red"), Seat("", "blue", "easy"))
        yield api.new_game(api.Setup(game, 5, seats, edition=2)).challenge_link()


@cache
def stops():
    found = [_stop(visitor, f"{_name(visitor)} {label}".strip()) for label, visitor in _starts()]
    known = {stop.name for stop in found}
    for stop in found:
        for act in controls(stop.visitor()):
            visitor = stop.visitor()
            visitor.tap(act)
            if visitor.frame.dialog and not stop.opener:
                title = Markup(visitor.frame.dialog.markup).values("class")[1]
                new = stop._replace(name=f"{_name(visitor)}, {act.split()[0]} {title}", opener=act)
            elif not visitor.frame.dialog:
                new = _stop(visitor, _name(visitor))
            else:
                continue
            if new.name not in known:
                known.add(new.name)
                found.append(new)
    return found
