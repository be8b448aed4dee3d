"""The shared screens at every size and in both themes, and the page's manners."""

import pytest

from carnival.core.setup import Seat, Setup
from carnival.formats.links import challenge_link, result_link
from carnival.games.grand.about import Options
from e2e.driver import LANDSCAPE, PHONE, SIZES, Tablet
from e2e.keys import focused
from tests.web.games import CLUE, PAIR, SOLO, played, stored

NAMES = ("Wilhelmina Featherstone", "Ben", "Cleo", "Dmitri")
FOUR = Setup(
    "grand", 3, tuple(map(Seat, NAMES, ("red", "blue", "yellow", "green"))), Options("base")
)
SPIES = """
window.spied = { locks: 0, notes: 0, said: [] };
navigator.wakeLock.request = async () => {
    spied.locks++;
    return { released: false, release: async () => spied.locks-- };
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { spied.notes++; start.call(this, when); };
window.voices = [{ lang: "en-GB", localService: false, default: true, name: "far" }];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = utterance => spied.said.push([utterance.voice.name, utterance.text]);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


@pytest.fixture(scope="module")
def seasoned(browser, server):
    rival = result_link(played(SOLO._replace(seats=(Seat("Ben", "red"),))))
    storage = stored(played(SOLO), "duel", rival=rival) | stored(played(FOUR), "four")
    storage |= stored(played(PAIR, 9), "pair") | stored(played(CLUE, 5), "clue")
    tablet = Tablet.new(browser, server.url)
    with tablet.context:
        tablet.context.add_init_script(SPIES)
        yield tablet.open(storage=storage)
        tablet.assert_clean()


@pytest.fixture
def home(seasoned):
    return seasoned.resize(LANDSCAPE).go_home()


WAYS = {
    "home": (),
    "paste": (
        "more",
        "paste",
    ),
    "settings": (
        "more",
        "open settings",
    ),
    "daily": ("open daily",),
    "games": (
        "more",
        "open games",
    ),
    "statistics": ("more", "open games", "open statistics"),
    "set-up": ("more", "open clue-setup", "variant clue-simple", "seat-add", "seat-add"),
    "challenge": ("open new-game grand", "challenge"),
    "menu": ("open game pair", "menu"),
    "result": ("more", "open games", "open game four"),
    "side by side": ("more", "open games", "open game duel"),
    "steps": ("more", "open games", "open game duel", "steps", "step 1"),
    "invitation": result_link(played(PAIR)),
    "bad link": "#c1broken",
}


@pytest.mark.parametrize("name", WAYS)
def test_a_screen_fits_and_passes_axe(home, name):
    way = WAYS[name]
    home.follow(way) if isinstance(way, str) else home.tap(*way)
    home.check_layout(SIZES, may_scroll=True)
    for theme, size in (("dark", PHONE), ("light", LANDSCAPE)):
        home.page.emulate_media(color_scheme=theme)
        home.resize(size).check_axe()
    home.page.evaluate("document.documentElement.style.fontSize = '200%'")
    try:
        home.check_layout(may_scroll=True)
    finally:
        home.page.evaluate("document.documentElement.style.fontSize = ''")


def test_home_does_not_scroll_on_a_tablet(home):
    home.check_layout()


def test_a_dialog_takes_the_focus_and_gives_it_back(home):
    home.control("more").focus()
    home.page.keyboard.press("Enter")
    assert focused(home) != "more" and home.page.evaluate("main.inert")
    home.page.keyboard.press("Escape")
    assert focused(home) == "more"
    home.tap("more", "open settings")
    assert focused(home) == "H1" and home.page.title() == "Settings · Carnival"


def test_the_chosen_theme_beats_the_systems(home):
    def paper():
        return home.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = paper()
    home.page.emulate_media(color_scheme="dark")
    dark = paper()
    assert home.tap("more", "open settings", "theme light") and paper() == light != dark
    home.page.emulate_media(color_scheme="light")
    assert home.tap("theme dark") and paper() == dark
    home.tap("theme system")


def test_a_game_keeps_the_screen_awake_sounds_and_announces(home):
    home.follow(challenge_link(SOLO._replace(seed=41)))
    home.page.wait_for_function("() => spied.locks == 1")
    home.page.evaluate("spied.notes = 0")
    moves = home.play(moves=1).moves
    home.page.wait_for_function("() => spied.notes")
    assert home.page.text_content("#announcer")
    home.tap("menu", "mute")
    home.page.evaluate("spied.notes = 0")
    home.page.go_back()
    home.wait_for("#dialog:empty")
    assert (home.screen, home.moves) == ("play", moves)
    assert home.play(moves=moves + 2) and not home.page.evaluate("spied.notes")
    home.tap("menu", "mute", "home")
    home.page.wait_for_function("() => spied.locks == 0")


def test_only_a_voice_on_the_device_speaks(home):
    say = "from carnival.web.browser.speaker import Speaker; Speaker().speak('Your turn')"
    home.python(say)
    assert home.page.evaluate("spied.said") == []
    home.page.evaluate(
        "voices.push({ lang: 'en-US', localService: true, default: false, name: 'near' })"
    )
    home.python(say)
    assert home.page.evaluate("spied.said") == [["near", "Your turn"]]
