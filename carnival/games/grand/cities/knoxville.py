"""Knoxville."""

from carnival.games.grand.lines.line import City, Line, Working
from carnival.games.grand.lines.patterns import (
    BARKERS,
    BIGTOP,
    MALLETS,
    SIZE_POINTS,
    TICKETS,
    TRICKS,
    counted,
    each,
    every,
    listed,
)
from carnival.games.grand.lines.scene import Scene
from carnival.games.grand.model.fairground import Bonuses
from carnival.games.grand.model.modules import DOUBLES, ENORMOUS, FINALES, GOLDEN, MINIS, PEANUTS

TRACKS = Bonuses(bigtop=(10, 7, 4, 2, 1), size=(2, 4, 7, 10), ticket=(10, 7, 4, 2, 1))


def race(track: str, rule: str, house: str = "") -> Line:
    def claimed(scene: Scene) -> tuple[int, ...]:
        return scene.ground.bonuses[Bonuses._fields.index(track)]

    def explain(scene: Scene) -> Working:
        text = f"Claimed {listed(claimed(scene))}" if claimed(scene) else "Nothing claimed"
        return Working(text, bigtop=track == "bigtop")

    label = f"{track.capitalize()} race"
    return Line(f"{track}-bonus", label, rule, lambda s: sum(claimed(s)), explain, house=house)


CITY = City(
    "knoxville",
    "Knoxville",
    "Tennessee",
    "Three races run during play, and the first to finish earns most.",
    modules=(DOUBLES, MINIS, GOLDEN, PEANUTS, ENORMOUS, FINALES),
    required=(DOUBLES, MINIS, GOLDEN, PEANUTS, ENORMOUS),
    reads=("barkers", "tricks"),
    lines=(
        each(BIGTOP, 2),
        race("bigtop", "The table's first five guests to reach a Bigtop earn 10, 7, 4, 2 and 1."),
        SIZE_POINTS,
        race(
            "size",
            "On building your third, fourth, fifth or sixth different size you may claim "
            "2, 4, 7 or 10; each player claims once, and each value goes once.",
            house="Attractions with no ticket count towards it.",
        ),
        race(
            "ticket",
            "On your turn you may return tickets worth 5, a golden one being worth 2; "
            "the table's first five returns earn 10, 7, 4, 2 and 1.",
            house="Three golden tickets will do, and one turn may hold several returns.",
        ),
        every(TICKETS, 5, 2),
        each(TRICKS, 5),
        counted(BARKERS, "Barkers score their number squared, up to 64.", lambda n: min(n * n, 64)),
        each(MALLETS, -1),
    ),
    solo=False,
    races=True,
)
