"""Every stage of Clue Carnival fits every size, passes axe, and comes to rest.

The in-memory app draws each stage, which also holds still those that pass by on a timer.
"""

from functools import cache

import pytest

from carnival.core.setup import COLOURS, Seat, Setup
from carnival.formats.notes import read_notes
from carnival.games.clue.ui.routes import ClueLesson, ClueRules, ClueSetup
from carnival.web.play.starting import start_game
from e2e.stills import show
from tests.games.clue.helpers import CLEVER, SIMPLE, TEAM
from tests.games.clue.ui.helpers import follow_the_hand, stage
from tests.text import pseudo
from tests.web.fake import Visitor

NAMES = ("Ada", "Ben", "Maximiliana Wolkenstein-Featherb", "Dev", "Eve")
SIZES = ((1024, 690), (768, 1024), (390, 664), (844, 390), (320, 480), (568, 340), (1440, 900))
PAGES = ("rules", "setup", "steps")  # which may scroll on a phone
# The stages clip what does not fit, so nothing would scroll to give it away.
CLIPPED = """() => {
    const parts = [...document.querySelectorAll(
        ".clue-body :is(p.clue-words, .clue-card, .clue-sheet, .clue-marquee, .clue-mover, li,"
        + " .clue-strip, .clue-line-up, .clue-others, .clue-slots, .clue-stall, .clue-board,"
        + " .clue-chase, button)"
    )].filter(part => part.getBoundingClientRect().width > 1 && !part.closest(".clue-walker"));
    const name = part => part.getAttribute("class") ?? part.localName;
    const clipped = parts.filter(part => {
        const [a, b] = [part, part.closest(".clue-body")].map(e => e.getBoundingClientRect());
        return Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1;
    });
    const words = parts.find(part => part.matches("p"));
    const covering = parts.filter(part => {
        if (!words || part === words) return false;
        const [a, b] = [part, words].map(e => e.getBoundingClientRect());
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return across > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    });
    return [
        ...clipped.map(part => `${name(part)} is clipped`),
        ...covering.map(part => `${name(part)} covers the words`),
    ];
}"""
ENDLESS = """() => document.getAnimations()
    .filter(each => each.effect.getTiming().iterations === Infinity)
    .map(each => each.animationName)"""


def _kind(visitor):
    """The stage, and whatever else gives it a layout of its own."""
    parts = ("roll", "stop", "answer", "blank", "sealed", "lines", "named", "culprit", "cast")
    parts += ("sneak", "parade", "bubble", "spare")
    return " ".join([stage(visitor), *(p for p in parts if f'"clue-{p}' in visitor.html)])


@cache
def frames(game):
    """The last, and so the fullest, of each kind of screen in a game of five."""
    visitor, found = Visitor(), {}
    visitor.device.reduced_motion = True
    if game == "lesson":
        found["rules"] = Visitor().open(ClueRules(CLEVER)).html
        visitor.open(ClueSetup()).tap(*["seat-add"] * 4)
        found["setup"] = visitor.html
        visitor.open(ClueLesson(CLEVER, returns=True))
    else:
        setup = Setup(game, 5, tuple(map(Seat, NAMES, COLOURS)), edition=1 if game == SIMPLE else 3)
        notes = {"reminder": "on"} | {f"nudge-{seat}": "on" for seat in range(5)}
        visitor.do(lambda: start_game(visitor.fx, setup, read_notes(notes)))
    if game == TEAM:
        visitor.device.untapped = True
        visitor.reload()
        found["curtain"] = visitor.html
        visitor.tap("skip", "name-thief")
        found["unsure"] = visitor.html
        visitor.tap("unpeek")
    while visitor.screen in ("play", "lesson"):
        if game != "lesson" or stage(visitor) in ("later", "lesson"):
            found[_kind(visitor)] = visitor.html
        if game == CLEVER and visitor.forward():
            visitor.play_on(taps=1, seed=len(visitor.model.match.moves))
        else:
            follow_the_hand(visitor)
    if visitor.screen == "result":
        found["result"] = visitor.html
        visitor.tap("more", "steps", "step 1")
        found["steps"] = visitor.html
    return found


def layout_faults(tablet, screens):
    for size in SIZES:
        tablet.resize(size)
        for name, markup in screens.items():
            faults = show(tablet, markup).layout_faults(
                may_scroll=min(size) < 600 and name in PAGES
            )
            yield from (f"{size} {name}: {each}" for each in faults + tablet.page.evaluate(CLIPPED))


@pytest.mark.parametrize("game", [TEAM, CLEVER])
def test_every_stage_fits(easel, game):
    faults = list(layout_faults(easel, frames(game)))
    assert not faults, "\n".join(faults)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [TEAM, SIMPLE, CLEVER, "lesson"])
def test_every_stage_fits_with_longer_words(easel, game):
    with pseudo.spoken():
        faults = list(layout_faults(easel, frames.__wrapped__(game)))
    assert not faults, "\n".join(faults)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [TEAM, CLEVER, "lesson"])
def test_every_stage_passes_axe_in_both_themes(easel, game):
    easel.resize(SIZES[0])
    for theme in ("dark", "light"):
        easel.page.emulate_media(color_scheme=theme)
        for markup in frames(game).values():
            show(easel, markup).check_axe()


def test_no_stage_moves_for_ever(easel):
    easel.page.emulate_media(reduced_motion="no-preference")
    endless = []
    for markup in (*frames(TEAM).values(), *frames(CLEVER).values()):
        show(easel, markup)
        endless += easel.page.evaluate(ENDLESS)
    easel.page.emulate_media(reduced_motion="reduce")
    assert not endless
