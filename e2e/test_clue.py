"""Clue Carnival by touch and by keyboard, in one loaded page whose server has stopped."""

import random
import re

import pytest

from carnival import registry
from carnival.core.setup import COLOURS, Seat, Setup
from carnival.formats.links import open_link
from carnival.games.clue.rules.cards import WHO, name_of
from e2e.driver import LANDSCAPE, SIZES, Tablet
from e2e.hosts import Host
from tests.games.clue.helpers import CLEVER, SIMPLE, play_until
from tests.web.games import stored

NAMES = ("Ada", "Ben", "Maximiliana Wolkenstein-Featherb", "Dev", "Eve")
# Every sheet shows all the people and times, and a hand-over has cause to show none.
SECRET = re.compile(rf"clue-sheet|clue-card|o(?:'|&#39;)clock|#clue-(?:clock|{'|'.join(WHO)})")
# The hand, a stop's ring and a badge hang over the edge of their buttons on purpose.
OVERHANG = re.compile(r"<button (roll|go|topic|turn-page|real-game)\b.* narrower than its content")
NOTE_EARLY_PAINTS = """
    window.earlyPaints = new Set();
    new MutationObserver(() => {
        const app = document.getElementById("app");
        if (app && document.documentElement.dataset.state !== "ready") {
            earlyPaints.add(app.innerHTML);
        }
    }).observe(document, { childList: true, subtree: true });
"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The stages clip what does not fit, so nothing would scroll to give it away.
CLIPPED = """() => [...document.querySelectorAll(
    ".clue-body :is(p.clue-words, .clue-card, .clue-sheet, .clue-marquee, .clue-mover, li,"
    + " .clue-strip, .clue-suspects, .clue-others, .clue-podium, .clue-board)"
)].filter(part => {
    const [box, room] = [part, part.closest(".clue-body")].map(e => e.getBoundingClientRect());
    return box.width > 1 && !part.closest(".clue-walker") && Math.max(
        room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom
    ) > 1;
}).map(part => `${part.getAttribute("class") ?? part.localName} is clipped`)"""


@pytest.fixture(scope="module")
def offline(browser, site):
    with Host(site) as host:
        tablet = Tablet.new(browser, host.url)
        tablet.context.add_init_script(NOTE_EARLY_PAINTS)
        tablet.open().wait_offline()
    with tablet.context:
        yield tablet


@pytest.fixture
def fair(offline):
    offline.errors.clear()
    yield offline
    offline.assert_clean()


def dealt(variant, count):
    """People in every seat, since bots pause between their moves."""
    return registry.begin(Setup(variant, 5, tuple(map(Seat, NAMES[:count], COLOURS))))


def go_home(tablet):
    while tablet.screen != "home":
        with tablet.page.expect_event("framenavigated"):
            tablet.page.evaluate("history.back()")
        tablet.page.evaluate("new Promise(setTimeout)")
    return tablet


def offer(tablet, match, **notes):
    """Go home, where this match is then the only one to resume."""
    go_home(tablet).page.evaluate(
        """items => {
            localStorage.clear();
            Object.assign(localStorage, items);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        stored(match, **notes),
    )
    return tablet


def sit(tablet, match, **notes):
    return offer(tablet, match, **notes).tap("open game a1")


def stage(tablet):
    return tablet.page.get_attribute(".clue", "data-stage")


def secrets(tablet):
    return SECRET.findall(tablet.page.inner_html("#app") + tablet.page.inner_html("#announcer"))


def play_to(tablet, wanted, chance):
    while stage(tablet) != wanted:
        assert tablet.forward(chance)


def check_reload_is_covered(tablet):
    assert secrets(tablet)
    moves, sheet = tablet.moves, tablet.page.inner_html(".clue-sheet")
    tablet.page.wait_for_function(
        "() => localStorage.getItem('carnival-picture')?.includes('clue-at-cover')"
    )
    tablet.reload()
    early = "".join(tablet.page.evaluate("[...earlyPaints]"))
    assert "clue-at-cover" in early and not SECRET.findall(early)
    assert (stage(tablet), tablet.moves, secrets(tablet)) == ("cover", moves, [])
    assert tablet.tap("uncover").page.inner_html(".clue-sheet") == sheet


def lined_up(tablet):
    return [line.locator("svg").count() for line in tablet.page.locator(".clue-line").all()]


def replayed(tablet):
    """The game on the result screen, as native Python plays it."""
    tablet.wait_screen("result")
    match = open_link(tablet.share_link)
    assert tablet.totals == [player.total for player in match.result().players]
    return match


@pytest.mark.parametrize("variant", [SIMPLE, CLEVER])
@pytest.mark.parametrize(("seats", "crossing"), [(2, "tap"), (5, "automatic")])
def test_a_game_is_played_offline_through_a_reload_to_the_reveal(fair, variant, seats, crossing):
    start, chance = dealt(variant, seats), random.Random(seats)
    sit(fair, start, crossing=crossing).play(moves=6 * seats)
    play_to(fair, "cover", chance)
    play_to(fair, "note", chance)
    check_reload_is_covered(fair)
    play_to(fair, "reveal", chance)
    for card in start.state.envelope:
        assert name_of(card) not in fair.text
        assert name_of(card) in fair.tap("unseal").text
    lines = lined_up(fair)
    winners = fair.tap("unseal").page.inner_text(".clue-show > p")
    result = replayed(fair.tap("unseal")).result()
    assert lines == [player.total for player in result.players]
    assert tuple(n for n, name in enumerate(NAMES) if name in winners) == result.winners


@pytest.mark.parametrize("phase", ["note", "ask", "guess"])
def test_a_return_to_the_tab_comes_back_covered(fair, phase):
    sit(fair, play_until(dealt(CLEVER, 2), lambda state: state.phase == phase))
    play_to(fair, phase, random.Random(0))
    assert secrets(fair)
    for hidden in (True, False):
        fair.page.evaluate(SET_HIDDEN, hidden)
        assert (stage(fair), secrets(fair)) == ("cover", [])
    assert stage(fair.tap("uncover")) == phase


def tab_to(tablet, selector):
    for _ in range(40):
        if tablet.page.evaluate("s => document.activeElement.matches(s)", selector):
            return
        tablet.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_whole_game_by_keyboard_alone(fair):
    page = offer(fair, dealt(CLEVER, 2)).page
    tab_to(fair, "[data-act='resume a1']")
    page.keyboard.press("Enter")
    chance = random.Random(1)
    while fair.screen != "result":
        tab_to(fair, "[data-forward]")
        if page.evaluate("document.activeElement.matches('.clue-stop')"):
            # Past the ride that has the focus, so that some turns end in a question.
            for _ in range(chance.randrange(3)):
                page.keyboard.press("Tab")
            tab_to(fair, ".clue-stop")
        page.keyboard.press(chance.choice(["Enter", "Space"]))
    assert {move.verb for move in replayed(fair).moves} == {"roll", "go", "ask", "note", "guess"}


def check_screen(tablet):
    for size in SIZES:
        faults = tablet.resize(size).layout_faults() + tablet.page.evaluate(CLIPPED)
        faults = [fault for fault in faults if not OVERHANG.match(fault)]
        assert not faults, f"{size}: {faults}"
    tablet.resize(LANDSCAPE)
    for theme in ("dark", "light"):
        tablet.page.emulate_media(color_scheme=theme)
        tablet.check_axe()


def test_the_hand_leads_through_the_lesson_without_a_word(fair):
    go_home(fair).tap("open clue-lesson")
    pointed, taps = fair.page.locator("button:has(> .clue-pointer:visible)"), []
    while fair.screen == "lesson":
        taps.append(pointed.get_attribute("data-act").split()[0])
        words = fair.page.locator(".clue-words, .clue-name")
        assert words.evaluate_all("all => all.every(e => getComputedStyle(e).clipPath != 'none')")
        if taps[-1] in ("turn-page", "real-game"):
            check_screen(fair)
        pointed.tap()
    assert {"roll", "go", "cross", "answer", "pick", "guess", "unseal"} <= set(taps)
    assert (taps[-1], fair.screen) == ("real-game", "setup")


def late(phase, also=lambda state: True):
    return lambda state: state.round >= 2 and state.phase == phase and also(state)


def at_a_ride(state):
    return len(state.shown) == 2


def answered(state):
    return state.mover.space not in state.variant.board.rides


# A moment in a game of five, then each run of taps that leads on to another kind of screen.
TOURS = {
    "board": (CLEVER, late("roll"), ["", "roll", "peek,uncover", "menu"]),
    "simple board": (SIMPLE, late("go"), [""]),
    "ride": (CLEVER, late("note", at_a_ride), ["", "uncover"]),
    "simple ride": (SIMPLE, late("note", at_a_ride), ["uncover"]),
    "question": (CLEVER, late("ask", lambda state: state.seat == 0), ["uncover,topic plum,whom 2"]),
    "answer": (CLEVER, late("note", answered), ["uncover"]),
    "all guess": (CLEVER, late("guess"), ["", "answer,uncover"]),
    "simple guess": (SIMPLE, late("guess"), ["answer,uncover"]),
}


@pytest.mark.parametrize("name", TOURS)
def test_each_screen_of_a_round_fits_and_passes_axe(fair, name):
    variant, moment, runs = TOURS[name]
    match = play_until(dealt(variant, 5), moment)
    assert not match.over
    sit(fair, match)
    for run in runs:
        check_screen(fair.tap(*filter(None, run.split(","))))


def test_the_reveal_and_the_result_fit_and_pass_axe(fair):
    match = play_until(dealt(CLEVER, 5), seed=2)
    sit(fair, match.rewound(len(match.moves) - 1)).tap("uncover")
    play_to(fair, "reveal", random.Random(0))
    check_screen(fair)
    check_screen(fair.tap("unseal", "unseal", "unseal"))
    check_screen(fair.tap("unseal"))
    check_screen(fair.tap("unseal"))
    assert fair.screen == "result"
    check_screen(fair.tap("steps", "step 1"))


def test_the_set_up_and_the_rules_fit_and_pass_axe(fair):
    check_screen(go_home(fair).tap("open new-game clue-simple"))
    check_screen(fair.tap("open clue-rules"))
