"""The first puzzles, each of which teaches one rule to someone who has read none."""

from collections.abc import Callable
from typing import NamedTuple

from carnival.games.grand.rules.played import Turn
from carnival.text import Message, msg


class Lesson(NamedTuple):
    city: str
    line: str  # that must gain most, or empty for any
    fits: Callable[[Turn], object]  # what every best first turn does
    before: Message
    after: Message
    holds: str = ""  # "peanuts" or "spare_minis", which other lessons start without
    turns: int = 1


LESSONS = {
    "bigtop": Lesson(
        "base",
        "bigtop",
        lambda d: d.has("bigtop") and d.squares("guest"),
        msg(
            "A guest walks as many steps as your number, plus 1 for each of your barkers. "
            "Lead one over the top edge, into the Bigtop."
        ),
        msg("Each guest in the Bigtop scores, and stays there for good."),
    ),
    "build": Lesson(
        "base",
        "mallets",
        lambda d: d.squares("build").bit_count() >= 3,
        msg(
            "Each open site shows a mallet, which costs 1. Build the largest attraction that fits."
        ),
        msg("Your number is the largest size that you may build. Shapes can turn and flip."),
    ),
    "set": Lesson(
        "base",
        "sets",
        lambda d: d.has("walk") and not d.has("barker"),
        msg(
            "A guest leaves a ticket on each attraction that it stops beside. Three ticketed "
            "ones of a size make a set."
        ),
        msg("An attraction scores only once it has a ticket."),
    ),
    "barker": Lesson(
        "base",
        "barkers",
        lambda d: d.has("barker"),
        msg(
            "Bring in the last guest from the Entries below your board, and a barker joins you. "
            "It scores 3."
        ),
        msg("Two new guests arrive whenever the Entries are empty, with a barker while they last."),
    ),
    "variety": Lesson(
        "base",
        "variety",
        lambda d: d.has("walk") and d.new_tickets,
        msg("A ticket on every size from 1 to 5 scores 22. Which size still has none?"),
        msg("One ticket in the right place can be worth more than a whole round."),
    ),
    "many-tickets": Lesson(
        "birmingham",
        "tickets",
        lambda d: d.new_tickets.bit_count() >= 2 and not d.gains.golden,
        msg(
            "Each city scores in its own way. Here every ticket scores, so stop between several "
            "attractions."
        ),
        msg("A guest tickets every attraction beside it that has room, one ticket to a square."),
    ),
    "golden": Lesson(
        "birmingham",
        "golden-tickets",
        lambda d: d.gains.golden,
        msg("A guest that stops beside a barker leaves golden tickets, which score 2 more."),
        msg("So stand your barkers next to the squares where guests will want to stop."),
    ),
    "peanut": Lesson(
        "erie",
        "",
        lambda d: d.has("spend") and not d.has("lay", "pave", "dig"),
        msg("Each peanut that you spend adds 1 to your number. What could a higher number do?"),
        msg("Guests earn peanuts by stopping beside a food stand."),
        "peanuts",
    ),
    "mini": Lesson(
        "tulsa",
        "mallets",
        lambda d: d.squares("pave") & d.old.sites and not d.has("dig", "lay"),
        msg(
            "Besides your action, you may turn a site into a walkway with your mini foundation. "
            "Until then both cost points."
        ),
        msg("You get a mini foundation by taking a foundation with your 5."),
        "spare_minis",
    ),
    "clowns": Lesson(
        "fort-wayne",
        "clowns",
        lambda d: d.has("walk") and d.new_tickets,
        msg("Here clowns score for standing together, but only on attractions with a ticket."),
        msg("Clowns come when you build with a number higher than the attraction's size."),
    ),
    "sold-out": Lesson(
        "hartford",
        "attractions",
        lambda d: d.has("walk") and d.new_tickets,
        msg(
            "Here an attraction costs its size, unless every square has a ticket. Then it "
            "scores triple."
        ),
        msg("In Hartford, finish what you start."),
    ),
    "claim": Lesson(
        "birmingham",
        "finale",
        lambda d: d.gains.finales,
        msg("Meet the goal on the grand finale's card, and it scores 8."),
        msg("A finale is yours as soon as you meet its goal."),
    ),
    "foundation": Lesson(
        "base",
        "",
        lambda d: d.has("lay"),
        msg(
            "Now you have two turns, and each number works once. Lay a foundation on an empty "
            "plot, then use it."
        ),
        msg("Foundations bring the sites that you build on and the walkways that guests use."),
        turns=2,
    ),
}
