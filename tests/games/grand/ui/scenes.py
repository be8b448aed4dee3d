"""Tables to sit down at: set by hand, or reached by seeded play."""

from typing import NamedTuple

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.model import grid
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import Phase, replaced
from carnival.games.grand.ui.play.actions import Take
from carnival.web import routes
from carnival.web.carrying import Dropped, Lift
from carnival.web.play.session import Session, open_session
from carnival.web.play.starting import start_game
from tests.games.grand import staging
from tests.web.fake import Markup, Visitor

YARD = "--.###-- --.###-- BB.AA#-- ##..A.-- #C.D..-- ##.D..--"
_AIMLESS = ("pass", "spend", "pave", "dig", "return")


def _drawn(rows):
    return grid.drawn(rows.split("/"))


def _number(shape):
    return [s.squares for s in BUILT_IN.attractions].index(grid.canonical(_drawn(shape))) + 1


def pick(shape):
    """The tap on an attraction of the supply."""
    return Take(Move("pick", _number(shape)))


def yard(modules=(), *, deal=None, hand=None, turn=None, picture=YARD, **pieces):
    """A lone player in round 2, with slots 2 to 5 holding .#/.# ##/.# ##/## ../##."""
    pieces = {"guests": "c2", **pieces}
    standing = {kind: staging.at(pieces.pop(kind, "")) for kind in ("guests", "barkers")}
    ground = staging.ground(*picture.split(), **pieces)._replace(**standing)
    modules = tuple(module for module in MODULES if module in modules)
    match = registry.begin(Setup("grand", 0, seats_for(""), Options("base", modules)))
    stocked = [_number(s) for s in ("#", "##", "#./##", "#../###", "##/##", "##./###")]
    state = match.state._replace(
        deal=match.state.deal._replace(
            tricks=("shortcuts", "backstage-pass", "word-of-mouth"), finales=()
        ),
        phase=Phase.NUMBER,
        round=2,
        grounds=(ground,),
        supply=tuple(stocked.count(n + 1) for n in range(len(match.state.supply))),
        railyard=tuple(map(_drawn, (".#/.#", "##/.#", "##/##", "../##"))),
        stack=tuple(map(_drawn, ("#./##", "#./#.", "##/..", ".#/##") * 4)),
    )
    state = state._replace(
        deal=state.deal._replace(**deal or {}),
        hands=replaced(state.hands, 0, state.hand._replace(**hand or {})),
    )
    if turn:
        state = state._replace(phase=Phase.GIFT, round=7, turn=state.turn._replace(**turn))
    return match._replace(states=(state,))


def played(city, bots=("",), until=lambda state: False, seed=3, **options):
    """Play on at random, but with some purpose, to the end or to a turn's start that will do."""
    match = registry.begin(Setup("grand", seed, seats_for(*bots), Options(city, **options)))
    stream = Stream(seed, "scenes")
    while not match.over and not (match.state.phase == Phase.NUMBER and until(match.state)):
        legal = match.legal_moves()
        useful = [move for move in legal if move.verb not in _AIMLESS] or legal
        verbs = sorted({move.verb for move in useful})
        verb = "take" if "take" in verbs and match.state.round < 3 else stream.choice(verbs)
        match = match.play(stream.choice([move for move in useful if move.verb == verb]))
    return match


def first_turn(city, suits, bots=("",), **options):
    """The first turn's start that `suits`, in the first seeded game that has one."""
    matches = (played(city, bots, suits, seed, **options) for seed in range(200))
    return next(match for match in matches if not match.over)


def last_turn(city, bots=("",)):
    def last(state):
        return state.round == 7 and sum(len(hand.numbers) for hand in state.hands) == 1

    return played(city, bots, last)


def busiest():
    """Hartford, four players, the last round."""
    return played("hartford", ("",) * 4, lambda state: state.round == 7)


class Unsaved(NamedTuple):
    """A screen for a match that was set by hand, and so cannot be saved."""

    session: Session
    route = routes.Front()

    @property
    def match(self):
        return self.session.match

    def view(self):
        return self.session.page("play", "")

    def update(self, action, fx):
        session = self.session.update(action, fx)
        return session and Unsaved(session)


def seated(match, **options):
    visitor = Visitor()
    visitor.fx.profile.items("tips").put("guide", True)
    return visitor.show(Unsaved(open_session(match, visitor.fx, **options)))


def table(visitor):
    return visitor.model.session.table.model


def record(visitor):
    return [str(move) for move in visitor.model.match.moves]


def drafted(visitor, seat=0):
    choice = table(visitor).places[seat].choice
    return [str(move) for move in choice.draft.moves] if choice else []


def remark(visitor, seat=0):
    return str(table(visitor).places[seat].remark)


def drop(visitor, thing, landing, seat=0):
    """As a drag ends: only on a landing that the table has offered."""
    aim = visitor.app.page.aim(Lift(thing, seat, 0))
    assert not landing or landing in [each.name for each in aim.landings], aim.landings
    visitor.send(Dropped(thing, seat, landing))


def label(visitor, act, kind="label"):
    """What a screen reader calls a control, or with "description" what it adds."""
    control = next(e for e in Markup(visitor.html).elements if e.get("data-act") == act)
    return control[f"aria-{kind}"]


def started(city, *bots, seed=5, **options):
    """A saved game at its start, on a device that has waved the guide away."""
    visitor, setup = Visitor(), Setup("grand", seed, seats_for(*bots), Options(city, **options))
    visitor.fx.profile.items("tips").put("guide", True)
    visitor.do(lambda: start_game(visitor.fx, setup))
    return visitor
