"""Every screen, along seeded walks, shows what it showed before the redesign.

python -m tests.web.test_same_screens WALK    prints a walk's frames, to compare two checkouts
"""

import hashlib
import json
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from carnival import api
from carnival.core.chance import Stream
from tests.web.fake import Visitor

RECORDED = Path(__file__).parents[1] / "fixtures" / "screens.json"
PRIVATE = ("data-act", "data-field", "data-enter")  # names that players never see
# These ask the bots, whose choices may change.
THINKING = ("hint", "par and review", "start", "play")
LEAVING = ("back", "home")


class Outline(HTMLParser):
    """Markup without its accidents: the order of attributes, spaces and how a tag is closed."""

    def __init__(self, markup):
        super().__init__()
        self.lines, self.controls, self._open = [], [], None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        found = {name: " ".join((value or "").split()) for name, value in attrs}
        found["class"] = " ".join(sorted(found.get("class", "").split()))
        shown = {k: "" if k in PRIVATE else v for k, v in found.items() if v or k != "class"}
        self.lines.append(f"<{tag} {sorted(shown.items())}>")
        if "data-act" in found and "disabled" not in found:
            self._open = [
                dict(attrs)["data-act"],
                found.get("aria-label", ""),
                "data-forward" in found,
            ]
            self.controls.append(self._open)

    def handle_endtag(self, tag):
        if tag == "button":
            self._open = None
        if tag in ("div", "section", "span", "p", "button", "li", "g", "svg"):
            self.lines.append(f"</{tag}>")

    def handle_data(self, data):
        if text := " ".join(data.split()):
            self.lines.append(text)
            if self._open and not self._open[1]:
                self._open[1] = text


def link(game, bots, seed, finished=False, **options):
    colours = ("red", "blue", "yellow", "green")
    seats = tuple(api.Seat(f"<P{n}>&", colours[n], bot) for n, bot in enumerate(bots))
    played, chance = api.new_game(api.Setup(game, seed, seats, **options)), Stream(seed, "walk")
    while finished and played.seat is not None:
        played = played.play(chance.choice(played.legal_moves()))
    return played.result_link() if finished else played.challenge_link()


def saved(game, people, seed, **options):
    colours = ("red", "blue", "yellow", "green")[:people]
    seats = [{"name": f"<{colour}>&", "colour": colour, "bot": ""} for colour in colours]
    setup = {"game": game, "seed": str(seed), "seats": seats, "edition": 1, **options}
    save = {"format": "carnival-save/1", "revision": 1, "id": "a1", "updated": 1_798_200_000}
    save |= {"setup": setup, "moves": [], "hints": 0, "notes": {}}
    return {"carnival/playing/a1": json.dumps(save), "carnival/last-place": "game a1"}


# Each is how the page is opened, the labels tapped first, and the number of random taps.
WALKS = {
    "home": (dict, (), 0),
    "settings": (dict, ("Settings and about",), 15),
    "games": (
        lambda: {"items": saved("grand", 2, 1) | {"carnival/last-place": ""}},
        ("Your games",),
        0,
    ),
    "daily": (dict, ("Daily challenge",), 2),
    "bad-link": (lambda: {"link": "#nowhere"}, (), 4),
    "grand-setup": (dict, ("Play The Grand Carnival",), 40),
    "grand-lesson": (dict, ("Learn The Grand Carnival",), 120),
    "campaign": (dict, ("Campaign",), 25),
    "pad": (dict, ("Score pad",), 200),
    "packs": (dict, ("Components",), 80),
    "hartford": (lambda: {"link": link("grand", [""], 5, city="hartford")}, (), 450),
    "des-moines": (lambda: {"link": link("grand", ["", "random"], 6, city="des-moines")}, (), 250),
    "knoxville": (lambda: {"items": saved("grand", 4, 7, city="knoxville")}, (), 250),
    "savannah-result": (
        lambda: {"link": link("grand", ["", "", ""], 8, True, city="savannah")},
        ("Just show me their game",),
        40,
    ),
    "clue-setup": (dict, ("Play Clue Carnival",), 25),
    "clue-lesson": (dict, ("Learn Clue Carnival",), 60),
    "clue-simple": (lambda: {"items": saved("clue-simple", 3, 9)}, (), 300),
    "clue-clever": (lambda: {"link": link("clue-clever", ["", "medium"], 10)}, (), 250),
}


def frames(name):
    opening, labels, taps = WALKS[name]
    visitor, chance = Visitor(**opening()), Stream(0, name)
    for step in range(len(labels) + taps + 1):
        if step >= len(labels):
            yield Outline(str(visitor.html)).lines
        visitor.settle()
        frame = visitor.frame
        if step >= len(labels):
            yield [*Outline(str(visitor.html)).lines, *visitor.device.spoken[-1:]]
        controls = Outline((frame.dialog or frame.body).markup).controls
        if step < len(labels):
            controls = [control for control in controls if control[1] == labels[step]]
        else:
            controls = [control for control in controls if control[1].lower() not in THINKING]
            if chance.below(4):
                controls = [control for control in controls if control[2]] or controls
            if chance.below(8) or step < len(labels) + 3:
                controls = [c for c in controls if c[1].lower() not in LEAVING] or controls
        if visitor.screen == "home" and step >= len(labels):
            return
        visitor.device.stream = Stream(step, name)
        visitor.tap(chance.choice(controls)[0])


def digests(name):
    return [hashlib.sha1("\n".join(frame).encode()).hexdigest()[:6] for frame in frames(name)]


@pytest.mark.parametrize("name", WALKS)
def test_a_walk_shows_what_it_did(name):
    assert digests(name) == json.loads(RECORDED.read_text())[name].split()


if __name__ == "__main__":
    for number, lines in enumerate(frames(sys.argv[1])):
        print(f"=== frame {number}", *lines, sep="\n")
