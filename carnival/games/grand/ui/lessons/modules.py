"""A short lesson for each module."""

from carnival.games.grand.model import modules
from carnival.games.grand.ui.lessons.plan import (
    Plan,
    Scene,
    Step,
    cover,
    laid_out,
    pick,
    squares,
    take,
)
from carnival.games.grand.ui.play.actions import Confirm, Flip, Peanut, Rotate, Square, Tool
from carnival.text import Message, msg

_YARD = laid_out(
    "--.###-- --.###-- BB.AA#-- ##..A.-- #C.D..-- ##.D..--", tickets="d4", guests="c2", entry=2
)


def _plan(module: str, blurb: Message, scene: Scene, *more: str) -> tuple[str, Plan]:
    title = modules.module_name(module)
    return module, Plan(title, f"module-{module}", blurb, (*more, module), (scene,))


_DOUBLES = Scene(
    (
        Step(
            msg(
                "Before the first round, each player lays one double foundation. "
                "It covers two plots side by side."
            ),
            (Square("c1"),),
        ),
        Step(msg("It may lie any way round."), (Rotate(),)),
        Step(msg("Its other face is different, and either may be up."), (Flip(), Confirm())),
        Step(msg("It cost no number, and from now on it counts as two ordinary foundations.")),
    ),
    double=True,
)

_MINIS = Scene(
    (
        Step(
            msg(
                "A foundation taken with a 5 may bring a mini foundation, whichever slot it is "
                "from."
            ),
            (cover(5), take(2), Square("c7"), Confirm()),
        ),
        Step(
            msg(
                "Placing a mini is free, before or after your action. "
                "It turns a site into a walkway, or a walkway into a site."
            ),
            (Tool("mini"), Square("f4"), Confirm()),
        ),
        Step(
            msg(
                "That mallet is gone. Do not keep a mini to the end, as it counts as a mallet "
                "itself."
            )
        ),
    ),
    _YARD,
    round=2,
)

_GOLDEN = Scene(
    (
        Step(
            msg("A guest who stops beside a barker earns golden tickets in place of regular ones."),
            (cover(1), Square("c2")),
        ),
        Step(msg("A star marks the squares where that happens."), (Square("c3"), Confirm())),
        Step(
            msg(
                "A golden ticket is a ticket in every way. Most cities pay extra for it, "
                "and elsewhere it scores 2."
            )
        ),
    ),
    _YARD._replace(
        barkers=squares("d3"),
        attractions=(*_YARD.attractions, squares("a3 b3")),
        sites=_YARD.sites & ~squares("a3 b3"),
    ),
    round=2,
)

_CLOWNS = Scene(
    (
        Step(
            msg(
                "Build with a higher number than you need, and the rest may become clowns. "
                "A 5 leaves 2 over from a size 3."
            ),
            (cover(5), pick("#./##"), Square("a1")),
        ),
        Step(
            msg(
                "Clowns go on the new attraction, one to a square. They never move, "
                "and take no room from tickets."
            ),
            (Tool("clowns"), Square("a1"), Square("b1"), Confirm()),
        ),
        Step(
            msg("Clowns score only on an attraction that has a ticket, so send a guest their way.")
        ),
    ),
    _YARD,
    round=2,
)

_PEANUTS = Scene(
    (
        Step(
            msg(
                "Size-1 attractions are food stands. A guest who stops beside one earns you a "
                "peanut, even when it has no room for a ticket."
            ),
            (cover(2), Square("c2"), Square("c3"), Confirm()),
        ),
        Step(
            msg(
                "On a later turn, each peanut that you spend adds 1 to your number. Make your 3 a "
                "4."
            ),
            (cover(3), Peanut(), pick("##/##"), Square("e6"), Confirm()),
        ),
        Step(msg("You may spend as many as you hold. Those that you keep can score at the end.")),
    ),
    laid_out("--.###-- --.###-- BB.AA#-- #C..A.-- ##.D..-- ##.D..--", guests="c2", entry=2),
    round=2,
)

_ENORMOUS = Scene(
    (
        Step(
            msg(
                "An enormous attraction covers six squares, so it needs a 6: "
                "your 5 and a peanut will do."
            ),
            (cover(5), Peanut(), pick("###/###"), Square("e6"), Confirm()),
        ),
        Step(
            msg(
                "It has room for six tickets. In the base game's sets it stands in for any size, "
                "and variety now needs all six sizes."
            )
        ),
    ),
    _YARD._replace(peanuts=1),
    round=2,
    shapes=("#", "##", "#./##", "##/##", "###/###", "#../##./###"),
)

_FINALES = Scene(
    (
        Step(
            msg(
                "Grand finales are goals that players race for. "
                "Full House needs four guests in the Bigtop, and you have three."
            ),
            (cover(2), Square("c8"), Square("bigtop"), Confirm()),
        ),
        Step(msg("The card is yours, and scores 8. At a table, each player may claim only one.")),
    ),
    laid_out(
        "--.E---- --.E---- --.###-- --.###-- BB.AA#-- ##..A.-- #C.D..-- ##.D..--",
        tickets="d4 b2 d2 b4 d7",
        guests="c8",
        barkers="f1 f2",
        entry=2,
        bigtop=3,
        tricks=("shortcuts", "word-of-mouth"),
    ),
    round=5,
    lost_tricks=("backstage-pass",),
    finale="full-house",
)

MODULE_PLANS = dict(
    (
        _plan(modules.DOUBLES, msg("Start with two plots laid."), _DOUBLES),
        _plan(modules.MINIS, msg("Change one square for free."), _MINIS),
        _plan(modules.GOLDEN, msg("Stop beside a barker."), _GOLDEN),
        _plan(modules.CLOWNS, msg("Put a spare number to use."), _CLOWNS),
        _plan(modules.PEANUTS, msg("Raise a number."), _PEANUTS),
        _plan(modules.ENORMOUS, msg("Build on six squares."), _ENORMOUS, modules.PEANUTS),
        _plan(modules.FINALES, msg("Race for a goal."), _FINALES),
    )
)
