"""The guided first game: its first round, a turning point, and its last two turns."""

from carnival.games.grand.ui.lessons.plan import (
    Plan,
    Scene,
    Step,
    cover,
    laid_out,
    pick,
    take,
)
from carnival.games.grand.ui.play.actions import Card, Confirm, Rotate, Square
from carnival.text import msg

_OPENING = Scene(
    (
        Step(
            msg(
                "Welcome! This field is your Fairground. In seven rounds you will fill it with "
                "attractions, and walk guests past them to earn tickets."
            )
        ),
        Step(
            msg(
                "Each turn you cover one number and take one action with it. "
                "A higher number does more."
            ),
            (cover(2),),
        ),
        Step(
            msg(
                "The first action lays a foundation. A 2 reaches slots 1 and 2 of the Railyard. "
                "Pale squares are walkways, and brown ones are sites to build on."
            ),
            (take(2), Square("c1")),
        ),
        Step(
            msg(
                "This is only a preview: in a real game you may change it freely. "
                "Each mallet on show costs a point, until you build over it."
            ),
            (Confirm(),),
        ),
        Step(
            msg(
                "Your 2 stays covered until the next round. Lay another foundation, "
                "and join the walkways so that guests can get through."
            ),
            (cover(3), take(2), Square("c3"), Confirm()),
        ),
        Step(
            msg(
                "The second action builds an attraction on open sites. "
                "A 4 builds one of up to four squares."
            ),
            (cover(4), pick("#../###"), Square("d3"), Confirm()),
        ),
        Step(
            msg(
                "The third action moves a guest, up to as many steps as your number. "
                "Two guests wait at the Entries."
            ),
            (cover(5), Square("entry-2")),
        ),
        Step(
            msg(
                "Where a guest stops, each attraction beside it gets a ticket. "
                "The lit squares show what they would earn."
            ),
            (Square("c2"), Confirm()),
        ),
        Step(
            msg(
                "An attraction has room for a ticket on each square. "
                "Use your last number to walk the same guest on."
            ),
            (cover(1), Square("c2"), Square("c3"), Confirm()),
        ),
        Step(msg("That was one round, and all five numbers are free again. Let us skip ahead.")),
    ),
    cards=False,
)

_MIDDLE = Scene(
    (
        Step(
            msg("Round 3. Every open site and empty plot still shows a mallet, so keep building."),
            (cover(4), pick("#./##"), Square("c5")),
        ),
        Step(
            msg(
                "An attraction can be turned and flipped. Use the button, or tap the piece itself."
            ),
            (Rotate(), Confirm()),
        ),
        Step(
            msg("One guest is left at the Entries. Bring it in."),
            (cover(3), Square("entry-1"), Square("b3")),
        ),
        Step(
            msg(
                "Emptying the Entries brings two new guests and a barker. A barker gives every "
                "guest one more step, but blocks its square for good, so keep it out of the way."
            ),
            (Square("c1"), Confirm()),
        ),
        Step(
            msg(
                "Three tricks are dealt each game. Meet a trick's goal in time, and its ability "
                "is yours. Backstage Pass needs three tickets on one attraction."
            ),
            (cover(1), Square("c3"), Square("c2"), Confirm()),
        ),
        Step(msg("Now your guests may cross open sites. Let us skip to the last two turns.")),
    ),
    laid_out(
        "#.##---- #.##---- B.AA---- B..A---- C..A---- C..#----",
        tickets="d2 d3",
        guests="c3",
        entry=1,
    ),
    round=3,
    numbers=(1, 2, 3, 4),
    lost_tricks=("shortcuts",),
)

_END = Scene(
    (
        Step(
            msg("One step beyond the top row is the Bigtop. Guests who reach it stay, and score."),
            (cover(1), Square("b8"), Square("bigtop"), Confirm()),
        ),
        Step(
            msg(
                "Only attractions with a ticket score. One of every size earns 22 points, "
                "and your size 5 at the top still has no ticket."
            ),
            (cover(3), Square("b6"), Square("c8"), Confirm()),
        ),
        Step(
            msg(
                "The game is over. Open the scoring, which you can do at any time, "
                "and tap a line to see what earns it."
            ),
            (Card(),),
        ),
        Step(msg("That is all you need. Each city on the road scores in a way of its own.")),
    ),
    laid_out(
        "E..FFFFF E.GG.HH# E.DD.HH. E.DK.... B.AAJJ-- B..AJ.-- C..A..-- C..I..--",
        tickets="d2 d3 d4 c4 a3 a4 a2 a5 a6 a8 f6 c7 c5 c6 e3 d1",
        guests="b8 b6 e2 e6",
        barkers="c1 f1",
        entry=1,
        bigtop=1,
        tricks=("backstage-pass",),
    ),
    round=7,
    numbers=(1, 3),
    lost_tricks=("shortcuts", "word-of-mouth"),
    shapes=("#", "##./###"),
)

FIRST = Plan(
    msg("Your first game"),
    "logo",
    msg("The three actions, tickets, barkers, tricks and scoring, in about five minutes."),
    (),
    (_OPENING, _MIDDLE, _END),
)
