"""Clue Carnival by touch and by keyboard, in one loaded page whose server has stopped."""

import random
import re

import pytest

from carnival import registry
from carnival.core.setup import COLOURS, Seat, Setup
from carnival.formats.links import open_link
from carnival.games.clue.rules.cards import WHO, name_of
from e2e.driver import Tablet
from e2e.hosts import Host
from tests.games.clue.helpers import CLEVER, SIMPLE, TEAM, play_until
from tests.web.games import stored

NAMES = ("Ada", "Ben", "Maximiliana Wolkenstein-Featherb", "Dev", "Eve")
# Every sheet shows all the people and times, and a hand-over has cause to show none.
SECRET = re.compile(rf"clue-sheet|clue-card|o(?:'|&#39;)clock|#clue-(?:clock|{'|'.join(WHO)})")
NOTE_EARLY_PAINTS = """
    window.earlyPaints = new Set();
    new MutationObserver(() => {
        const app = document.getElementById("app");
        if (app && document.documentElement.dataset.state !== "ready") {
            earlyPaints.add(app.innerHTML);
        }
    }).observe(document, { childList: true, subtree: true });
"""
SUGGESTED = """() => {
    const control = document.querySelector("[data-autofocus]");
    const box = control?.getBoundingClientRect();
    return control && [control.dataset.act, [box.x + box.width / 2, box.y + box.height / 2]];
}"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Speaks only once something has been spoken within a tap, as iOS does, with Android's tags.
VOICE = """
    window.heard = [];
    const voices = ["en_IN", "en_US"].map(lang => (
        { name: lang, lang, localService: true, default: lang === "en_IN" }));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak({ text, lang }) {
            if (heard.length || window.event?.type === "click") heard.push([lang, text]);
        },
    } });
"""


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


def dealt(variant, count, edition=3):
    """People in every seat, since bots pause between their moves."""
    seats = tuple(map(Seat, NAMES[:count], COLOURS))
    return registry.begin(Setup(variant, 5, seats, edition=edition))


def offer(tablet, match, **notes):
    """Go home, where this match is then the only one to resume."""
    tablet.go_home().page.evaluate(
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
    while True:
        tablet.wait_for("[data-forward], [data-waiting]")  # past any stage that goes by on a timer
        if stage(tablet) == wanted:
            return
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


@pytest.mark.parametrize(
    ("variant", "seats", "edition", "crossing"),
    [(SIMPLE, 2, 1, "tap"), (CLEVER, 2, 3, "tap"), (CLEVER, 5, 3, "automatic")],
)
def test_a_game_is_played_offline_through_a_reload_to_the_reveal(
    fair, variant, seats, edition, crossing
):
    start, chance = dealt(variant, seats, edition), random.Random(seats)
    early = play_until(start, lambda state: state.round == (4 if seats > 2 else 1))
    sit(fair, early, crossing=crossing)
    play_to(fair, "note", chance)
    check_reload_is_covered(fair)
    play_to(fair, "reveal", chance)
    for card in map(str, map(name_of, start.state.envelope)):
        assert card not in fair.text
        assert card in fair.tap("unseal").text
    lines = lined_up(fair)
    crowned = fair.tap("unseal", "unseal").page.locator(".clue-cast .won").all_inner_texts()
    result = replayed(fair).result()
    assert lines == [player.total for player in result.players]
    assert tuple(n for n, name in enumerate(NAMES) if name in "".join(crowned)) == result.winners


def follow_the_hand(tablet):
    """Touch the control that the game suggests, and say which it was."""
    act, place = tablet.page.wait_for_function(SUGGESTED).json_value()
    tablet.page.touchscreen.tap(*place)
    return act.split()[0]


def test_three_players_take_at_most_15_hand_overs_and_100_taps(fair):
    sit(fair, dealt(SIMPLE, 3))
    taps = []
    while fair.screen != "result":
        taps.append(follow_the_hand(fair))
    assert sum(len(each.visited) for each in replayed(fair).state.detectives) >= 12
    assert taps.count("uncover") <= 15
    assert len(taps) <= 100


def test_a_team_plays_to_the_end_with_no_hand_over(fair):
    sit(fair, dealt(TEAM, 3))
    taps = []
    while fair.screen != "result":
        taps.append(follow_the_hand(fair))
    assert "cross" in taps and "uncover" not in taps
    assert replayed(fair).result().winners in ((), (0, 1, 2))


def test_arrow_keys_move_among_the_stops_and_over_the_sheet(fair):
    def focused(*keys):
        for key in keys:
            fair.page.keyboard.press(key)
        return fair.page.evaluate("document.activeElement.dataset.act")

    sit(fair, dealt(TEAM, 1)).tap("skip", "roll").page.locator(".clue-stop").first.focus()
    reached = {focused(f"Arrow{way}") for way in ("Left", "Up", "Right", "Down")}
    assert len(reached) > 1 and all(act.startswith("go ") for act in reached)
    fair.tap("go slide").control("cross mustard").focus()
    assert (focused("ArrowRight"), focused("ArrowDown")) == ("cross green", "cross 2:00")


def test_the_round_marks_and_the_seats_differ_in_forced_colours(fair):
    def looks(selector, name):
        script = "(all, name) => new Set(all.map(e => getComputedStyle(e)[name])).size"
        return fair.page.eval_on_selector_all(selector, script, name)

    sit(fair, play_until(dealt(SIMPLE, 5, 1), lambda state: state.round == 2))
    fair.page.emulate_media(forced_colors="active")
    found = looks(".clue-rounds i", "backgroundColor"), looks(".clue-roster .clue-mover", "color")
    fair.page.emulate_media(forced_colors="none")
    assert found == (3, 5)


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
    tab_to(fair, "[data-act='open game a1']")
    page.keyboard.press("Enter")
    chance = random.Random(1)
    while fair.screen != "result":
        fair.wait_for("[data-forward], [data-waiting]")
        tab_to(fair, "[data-forward], [data-waiting]")
        if page.evaluate("document.activeElement.matches('.clue-stop')"):
            # Past the ride that has the focus, so that some turns end in a question.
            for _ in range(chance.randrange(3)):
                page.keyboard.press("Tab")
            tab_to(fair, ".clue-stop")
        page.keyboard.press(chance.choice(["Enter", "Space"]))
    assert {move.verb for move in replayed(fair).moves} == {"roll", "go", "ask", "note", "guess"}


def test_the_hand_leads_through_the_lesson_without_a_word(fair):
    fair.go_home().tap("more", "open clue-setup", "variant clue-team", "open clue-lesson True")
    pointed, taps = fair.page.locator("button:has(> .clue-pointer:visible)"), []
    while fair.screen == "lesson":
        taps.append(pointed.get_attribute("data-act").split()[0])
        words = fair.page.locator(".clue-words, .clue-name")
        assert words.evaluate_all("all => all.every(e => getComputedStyle(e).clipPath != 'none')")
        pointed.tap()
    assert {"roll", "go", "cross", "pick", "guess", "unseal"} <= set(taps)
    assert (taps[-1], fair.screen) == ("real-game", "setup")


def test_the_story_is_heard_from_its_start_where_speech_needs_a_tap(new_tablet):
    tablet = new_tablet(service_workers="block", locale="en-US")
    tablet.context.add_init_script(VOICE)
    tablet.open(storage=stored(dealt(TEAM, 1)) | {"carnival/last-place": "game a1"})
    assert stage(tablet) == "curtain"
    ((language, first), (_, second)) = tablet.tap("proceed", "proceed").page.evaluate("heard")
    assert language == "en-US" and "all the prizes" in first and "Who took" in second
