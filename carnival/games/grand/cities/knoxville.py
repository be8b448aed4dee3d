"""Knoxville."""

from carnival.games.grand.lines.city import City, Place, Poster
from carnival.games.grand.lines.line import HOUSE, PRINTED, Line, Working
from carnival.games.grand.lines.patterns import SIZE_POINTS, counted, each, every
from carnival.games.grand.lines.pieces import BARKERS, BIGTOP, MALLETS, TICKETS, TRICKS
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model import modules
from carnival.games.grand.model.fairground import Bonuses
from carnival.text import Message, Text, listed, msg

PRIZES = (10, 7, 4, 2, 1)  # for the first guests into a Bigtop, and for the first ticket returns
SIZE_PRIZES = {3: 2, 4: 4, 5: 7, 6: 10}  # by the number of different sizes built
TRACKS = Bonuses(bigtop=PRIZES, size=tuple(SIZE_PRIZES.values()), ticket=PRIZES)
_REQUIRED = (modules.DOUBLES, modules.MINIS, modules.GOLDEN, modules.PEANUTS, modules.ENORMOUS)


def race(track: str, label: Message, rule: Message, house: Text = "") -> Line:
    def claimed(scene: Scene) -> tuple[int, ...]:
        return scene.ground.bonuses[Bonuses._fields.index(track)]

    def explain(scene: Scene) -> Working:
        values = claimed(scene)
        text = msg("Claimed {values}", values=listed(values)) if values else msg("Nothing claimed")
        return Working(text, bigtop=track == "bigtop")

    return Line(f"{track}-bonus", label, rule, lambda s: sum(claimed(s)), explain, house=house)


CITY = City(
    "knoxville",
    "Knoxville",
    msg("Three races run during play, and the first to finish earns most."),
    Poster("Knoxville", msg("Tennessee"), msg("First over the mountain wins")),
    Place(400, 436, 30),
    modules=(*_REQUIRED, modules.FINALES),
    required=_REQUIRED,
    reads=("barkers", "tricks"),
    lines=(
        each(BIGTOP, 2),
        race(
            "bigtop",
            msg("Bigtop race"),
            msg("The table's first five guests to reach a Bigtop earn 10, 7, 4, 2 and 1."),
        ),
        SIZE_POINTS,
        race(
            "size",
            msg("Size race"),
            msg(
                "On building your third, fourth, fifth or sixth different size you may claim "
                "2, 4, 7 or 10; each player claims once, and each value goes once."
            ),
            house=msg(
                "Attractions with no ticket count towards it. We read the prizes as rising with "
                "the sizes."
            ),
        ),
        race(
            "ticket",
            msg("Ticket race"),
            msg(
                "On your turn you may return tickets worth 5, a golden one being worth 2; "
                "the table's first five returns earn 10, 7, 4, 2 and 1."
            ),
            house=msg("Three golden tickets will do, and one turn may hold several returns."),
        ),
        every(TICKETS, 5, 2, msg("Every 5 tickets score 2.")),
        each(TRICKS, 5),
        counted(
            BARKERS, msg("Barkers score their number squared, up to 64."), lambda n: min(n * n, 64)
        ),
        each(MALLETS, -1),
    ),
    rules=(
        (PRINTED, msg("An attraction whose last ticket you return is no longer ticketed.")),
        (HOUSE, msg("The markers on the three tracks use up no supply.")),
    ),
    solo=False,
    races=True,
)
