"""Every control can be reached, and every word read, on a screen of any size.

The in-memory app draws each scene, and Chromium lays it out.
"""

from contextlib import nullcontext
from itertools import cycle, islice, product

import pytest

from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.ui import routes
from carnival.web.play.starting import start_game
from e2e import stills
from tests.games.grand.ui.scenes import busiest, played, seated, yard
from tests.text import pseudo
from tests.web.fake import Markup, Visitor

# Each is a way to put the app into that language.
LANGUAGES = {"en": nullcontext, pseudo.CODE: pseudo.spoken}
TABLETS = ((1024, 690), (1024, 768), (768, 950))
NAMED = (*TABLETS, (390, 664), (844, 390), (320, 568), (568, 340))
# Some lie just either side of where the table changes its arrangement.
WIDTHS = (320, 360, 412, 480, 568, 667, 703, 704, 820, 895, 896, 1024, 1180, 1440, 1920)
HEIGHTS = (340, 390, 480, 525, 570, 591, 592, 658, 740, 863, 864, 1024, 1366)
GRID = Stream(0, "sizes").shuffled(list(product(WIDTHS, HEIGHTS)))
LONG_NAME = "Wilhelmina Woolworth-Mountbatten"
# One call lays a scene out at many sizes in a frame, so that the browser paints none of them.
_SWEEP = """async ([markup, checks]) => {
    let frame = document.querySelector("iframe");
    if (!frame) {
        frame = Object.assign(document.createElement("iframe"), { src: "?frame" });
        frame.style.border = 0;
        await new Promise(done => document.body.append(Object.assign(frame, { onload: done })));
    }
    frame.hidden = false;
    frame.offsetWidth;
    const page = frame.contentDocument, app = page.getElementById("app");
    const all = selector => [...page.querySelectorAll(selector)];
    const bottom = selector => all(selector)[0]?.getBoundingClientRect().bottom ?? 0;
    const below = card => card.getBoundingClientRect().bottom > bottom(".gc-cards") + 1;
    const drawn = svg => Math.min(svg.clientWidth, svg.clientHeight * 816 / 936);
    const tests = {
        "the table scrolls": () => all(".gc").some(gc => gc.scrollHeight > gc.clientHeight + 1),
        "a goal is out of sight": () => all(".gc-goal").some(
            card => card.matches(".gc-cards *:not(.bare *)") && (below(card) || !card.offsetWidth)),
        "a board is under 150 px": () => all(".gc-player [data-board]").some(s => drawn(s) < 150),
        "the prompt is out of sight": () => bottom(".gc-prompt") > bottom(".gc-words") + 2,
    };
    app.innerHTML = markup;
    app.offsetWidth;
    await page.fonts.ready;
    const found = checks.map(({ width, height, options, also }) => {
        Object.assign(frame, { width, height }).offsetWidth;
        const faults = frame.contentWindow.inspect.layoutFaults(options);
        return [...also.filter(name => tests[name]()), ...faults];
    });
    app.innerHTML = "";
    frame.hidden = true;
    return found;
}"""


@pytest.fixture(scope="module")
def easel(browser):
    with stills.easel(browser, drawings=False) as tablet:
        yield tablet


def check(size, english, lowest):
    """On a tablet, and in English, nothing may need even a finger's scroll but a long list."""
    width, height = size
    tablet, cramped = size in TABLETS, width < 568 and height < lowest
    due = {
        "the table scrolls": not cramped,
        "a goal is out of sight": tablet and english,
        "a board is under 150 px": tablet,
        "the prompt is out of sight": size in NAMED and english,
    }
    options = {"mayScroll": cramped, "smallest": 44, "squares": 44 if tablet else 28}
    also = [fault for fault, wanted in due.items() if wanted]
    return {"width": width, "height": height, "options": options, "also": also}


def faults(easel, name, markup, sizes, english=True):
    lowest = 530 if "gc-panelled" in markup else 480  # a narrow screen below this may scroll
    checks = [check(size, english, lowest) for size in sizes]
    found = easel.page.evaluate(_SWEEP, [markup, checks])
    return [
        f"{name} at {width}x{height}: {fault}"
        for (width, height), seen in zip(sizes, found, strict=True)
        for fault in seen[:3]
    ]


def crowded(city, seats):
    """Early, while the supply is full, with every module, a piece in hand and the longest names."""
    finales = {"finales": "severe"} if seats == 1 and city != "base" else {}
    match = played(city, ("",) * seats, lambda s: s.round == 2, modules=MODULES, **finales)
    named = tuple(seat._replace(name=LONG_NAME) for seat in match.setup.seats)
    visitor = seated(match._replace(setup=match.setup._replace(seats=named)))
    visitor.tap("choose cover 5")
    visitor.tap([act for act in visitor.forward() if act.startswith("choose")][-1])
    visitor.tap(visitor.forward()[0])
    return visitor


def after(visitor, *acts):
    visitor.tap(*acts)
    return visitor.html


def city_scenes():
    for city, seats in product(CITIES, (1, 2, 3, 4)):
        if seats > 1 or CITIES[city].solo:
            yield f"{city} for {seats}", crowded(city, seats).html


def moment_scenes():
    start = played("hartford").rewound(0)
    yield "last round", seated(busiest()).html
    yield "double foundation", seated(start).html
    yield "briefing", seated(start, notes={"challenge": "#"}).html
    yield "gifts", seated(yard(MODULES, turn={"gifts": 2})).html
    yield "surveyor", after(seated(yard(tricks=("surveyor",))), "choose take 1", "confirm")
    races = yard(["golden-tickets"], deal={"races": True}, tickets="a4 b4 d4", golden="d1")
    yield "returns", after(seated(races), "returns")
    yield "trying", after(seated(busiest()), "look 0", "choose cover 5")
    yield "lesson", Visitor().open(routes.Lesson("first")).html
    knoxville = crowded("knoxville", 4)
    for act in ("goals", "races", "advice", "supply", "card", "hint"):
        yield act, after(knoxville, act)
        knoxville.tap("close")


def clue_scenes():
    """Each different set of controls that a game comes to."""
    for game, seats in product(("clue-simple", "clue-clever"), (2, 4)):
        visitor, stream, seen = Visitor(), Stream(1, game), set()
        setup = Setup(game, 3, seats_for(*[""] * seats))
        visitor.do(lambda visitor=visitor, setup=setup: start_game(visitor.fx, setup))
        for _ in range(150):
            if visitor.screen != "play":
                break
            verbs = frozenset(act.split()[0] for act in Markup(visitor.html).values("data-act"))
            if verbs not in seen:
                seen.add(verbs)
                yield f"{game} for {seats} with {' '.join(sorted(verbs))}", visitor.html
            visitor.play_on(taps=1, seed=stream.below(1000))


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scenes", [city_scenes, moment_scenes, clue_scenes])
def test_every_size(easel, scenes, language):
    """Each scene meets the named sizes, and the next of the grid's until all have been met."""
    with LANGUAGES[language]():
        drawn = list(scenes())
    grid, share, found = cycle(GRID), -(-len(GRID) // len(drawn)), []
    for name, markup in drawn:
        found += faults(easel, name, markup, (*NAMED, *islice(grid, share)), language == "en")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("city", "seats"), [("hartford", 1), ("knoxville", 4)])
def test_the_most_crowded_tables_fit_the_named_sizes(easel, city, seats):
    assert faults(easel, city, crowded(city, seats).html, NAMED) == []


_BUTTON = '<button style="width:60px;height:60px;{}">{}</button>'
_BOX = '<div style="height:70px;{}"><div style="height:90px"></div>' + _BUTTON + "</div>"


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        (_BOX.format("overflow:auto", "", "Go"), ""),
        (_BOX.format("overflow:hidden", "", "Go"), "is cut off"),
        (_BOX.format("overflow:auto;touch-action:none", "", "Go"), "is cut off"),
        (_BUTTON.format("", "Go") + '<p style="position:fixed;inset:0"></p>', "is covered"),
        (_BUTTON.format("height:30px", "Go"), "is 60x30"),
        (_BUTTON.format("white-space:nowrap", "Far too many words"), "is cut off in"),
        ('<p style="height:1em;width:4em;overflow:hidden">Far too many words</p>', "is cut off in"),
    ],
)
def test_the_check_finds_what_a_finger_would(easel, markup, fault):
    found = stills.show(easel, f"<main>{markup}</main>").layout_faults()
    assert any(fault in each for each in found) if fault else not found


def test_a_tap_where_four_squares_meet_lands_on_one_of_them(easel):
    hit = stills.show(easel, seated(yard()).html).page.evaluate(
        """() => {
            const { right, top } = document.querySelector("[data-spot=a1]").getBoundingClientRect();
            return document.elementFromPoint(right, top).dataset.spot;
        }"""
    )
    assert hit in ("a1", "b1", "a2", "b2")
