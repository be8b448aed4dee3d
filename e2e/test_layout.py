"""Every control can be reached, and every word read, on a screen of any size.

The in-memory app draws each scene, and Chromium lays it out.
"""

from contextlib import nullcontext
from itertools import cycle, islice, product

import pytest

from carnival import registry
from carnival.core.chance import Stream
from carnival.core.setup import Setup, seats_for
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.model.modules import MODULES
from carnival.games.grand.ui.steps.first import first_steps
from carnival.web.play.starting import start_game
from e2e import stills
from tests.games.grand.ui.play.test_guide import begun
from tests.games.grand.ui.scenes import busiest, played, seated, yard
from tests.playing import play_on
from tests.text import pseudo
from tests.web.fake import Markup, Visitor

# Each is a way to put the app into that language.
LANGUAGES = {"en": nullcontext, pseudo.CODE: pseudo.spoken}
TABLETS = ((1024, 690), (1024, 768), (768, 950), (768, 1024))
PHONES = ((390, 664), (844, 390))
NAMED = (*TABLETS, *PHONES, (320, 568), (568, 340))
# Some lie just either side of where the table changes its arrangement.
WIDTHS = (320, 360, 412, 480, 568, 667, 703, 704, 820, 895, 896, 1024, 1180, 1440, 1920)
HEIGHTS = (340, 390, 480, 525, 543, 544, 592, 658, 740, 799, 800, 1024, 1366)
GRID = Stream(0, "sizes").shuffled(
    [(w, h) for w, h in product(WIDTHS, HEIGHTS) if w >= 568 or h >= 480]
)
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
    const seen = element => element.checkVisibility({ visibilityProperty: true })
        && !element.closest(".unseen") && getComputedStyle(element).clipPath === "none";
    const glance = () => {
        const texts = page.createTreeWalker(app, NodeFilter.SHOW_TEXT);
        let [words, smallest] = [0, 99];
        for (let text; (text = texts.nextNode()); ) {
            const owner = text.parentElement, scale = owner.getScreenCTM?.();
            if (!/[\\p{L}\\d]/u.test(text.data) || !seen(owner)) continue;
            const size = parseFloat(getComputedStyle(owner).fontSize);
            words += text.data.match(/\\p{L}{2,}/gu)?.length ?? 0;
            smallest = Math.min(smallest, size * (scale ? Math.hypot(scale.a, scale.b) : 1));
        }
        const boards = all("[data-board]").map(board => board.offsetWidth);
        const scrolls = all(".gc-table").some(table => table.scrollHeight > table.clientHeight + 1);
        return { words, smallest, boards, scrolls };
    };
    app.innerHTML = markup;
    app.offsetWidth;
    await page.fonts.ready;
    const found = checks.map(({ width, height, options }) => {
        Object.assign(frame, { width, height }).offsetWidth;
        const faults = frame.contentWindow.inspect.layoutFaults(options);
        return { faults, ...glance() };
    });
    app.innerHTML = "";
    frame.hidden = true;
    return found;
}"""


@pytest.fixture(scope="module")
def easel(browser):
    with stills.easel(browser, drawings=False) as tablet:
        yield tablet


def laid_out(easel, markup, sizes):
    """On a phone the supply's many pieces must share what room there is, so they may be small."""
    checks = []
    for width, height in sizes:
        table, tablet = "gc-table" in markup, (width, height) in TABLETS
        smallest = 44 if not table else 36 if tablet else 30 if (width, height) in PHONES else 22
        options = {"mayScroll": False, "smallest": smallest, "squares": 30 if tablet else 20}
        checks.append({"width": width, "height": height, "options": options})
    return easel.page.evaluate(_SWEEP, [markup, checks])


def faults(easel, name, markup, sizes):
    found = []
    for size, seen in zip(sizes, laid_out(easel, markup, sizes), strict=True):
        wrong = seen["faults"][:3] + ["the table scrolls"] * seen["scrolls"]
        if (
            "gc-table" in markup
            and "aria-modal" not in markup
            and size in (*TABLETS, *PHONES)
            and seen["smallest"] < 11.95
        ):
            wrong.append(f"text of {seen['smallest']:.1f} px")
        found += [f"{name} at {size[0]}x{size[1]}: {fault}" for fault in wrong]
    return found


def crowded(city, seats):
    """Early, while the supply is full, with every module, a piece in hand and the longest names."""
    finales = {"finales": "severe"} if seats == 1 and city != "base" else {}
    match = played(city, ("",) * seats, lambda s: s.round == 2, modules=MODULES, **finales)
    named = tuple(seat._replace(name=LONG_NAME) for seat in match.setup.seats)
    visitor = seated(match._replace(setup=match.setup._replace(seats=named)))
    visitor.tap([act for act in visitor.forward() if act.startswith("take")][-1])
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
    for city in ("erie", "knoxville"):
        setup = Setup("grand", 1, seats_for(*[""] * 4), Options(city, MODULES))
        late = play_on(registry.begin(setup), lambda match: match.state.round == 6, "easy")
        yield f"{city} with few attractions left", seated(late).html
    sitting = seated(played("hartford", ("",) * 4, lambda state: state.round == 2))
    yield "on four sides", after(sitting, "face 1", "face 3")
    yield "double foundation", seated(start).html
    yield "gifts", seated(yard(MODULES, turn={"gifts": 2})).html
    yield "surveyor", after(seated(yard(tricks=("surveyor",))), "take take 1", "confirm")
    races = yard(["golden-tickets"], deal={"races": True}, tickets="a4 b4 d4", golden="d1 d2")
    yield "returns", after(seated(races), "returns")
    knoxville = crowded("knoxville", 4)
    for act in ("cards", "card -1"):
        yield act, after(knoxville, act)
        knoxville.tap("close")


def first_game_scenes():
    """The welcome, and the guide's first words."""
    for city, seats in ("hartford", ("",)), ("base", ("",)), ("knoxville", ("", *["easy"] * 3)):
        visitor = Visitor()
        visitor.open(first_steps(visitor.fx)).tap("skip")
        begun(city, seats, visitor).settle(10)
        yield f"{city} for {len(seats)}, welcome", visitor.html
        visitor.tap("begin")
        visitor.settle(1)
        yield f"{city} for {len(seats)}, guided", visitor.html
        while visitor.model.match.state.round < 2 or "follow 0" not in visitor.acts():
            visitor.play_on(taps=1)
            visitor.settle(1)
        yield f"{city} for {len(seats)}, guided in round 2", visitor.html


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
@pytest.mark.parametrize("scenes", [city_scenes, moment_scenes, first_game_scenes, clue_scenes])
def test_every_size(easel, scenes, language):
    """Each scene meets the named sizes, and the next of the grid's until all have been met."""
    with LANGUAGES[language]():
        drawn = list(scenes())
    grid, share, found = cycle(GRID), -(-len(GRID) // len(drawn)), []
    for name, markup in drawn:
        found += faults(easel, name, markup, (*NAMED, *islice(grid, share)))
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("city", "seats"), [("hartford", 1), ("knoxville", 4)])
def test_the_most_crowded_tables_fit_the_named_sizes(easel, city, seats):
    assert faults(easel, city, crowded(city, seats).html, NAMED) == []


@pytest.mark.sweep
@pytest.mark.parametrize("city", CITIES)
def test_between_turns_the_boards_are_large_and_the_words_few(easel, city):
    wanted = {4: {(1024, 690): 260}, 1: {(1024, 690): 500, (390, 664): 320}}
    for seats in (4, 1)[: 1 + CITIES[city].solo]:
        markup = seated(played(city, ("",) * seats, lambda state: state.round == 4)).html
        sizes = (*TABLETS, *PHONES)
        for size, seen in zip(sizes, laid_out(easel, markup, sizes), strict=True):
            assert 0 < seen["words"] <= 40, size
            assert min(seen["boards"]) >= wanted[seats].get(size, 1), size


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
