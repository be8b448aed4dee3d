"""A browser in memory, and a visitor who uses the app through its markup alone."""

from html.parser import HTMLParser
from unittest.mock import patch

from carnival.core.chance import Stream
from carnival.web.actions import Drag
from carnival.web.device import Entry, StorageBlocked, StorageFull
from carnival.web.runtime.app import App

NOON = 1_798_200_000  # 25 December 2026, UTC


class FakeDevice:
    """Every part of `Device` in one object. Tabs that share `items` share their storage."""

    def __init__(self, items=None, link="", seed=1):
        self.storage = self.page = self.speaker = self.files = self.system = self
        self.items = {} if items is None else items
        self.blocked = False
        self.quota = None  # characters
        self.persisted = self.left = self.updated = False
        self.safari = self.guest = self.has_update = self.reduced_motion = False
        self.voice = self.share_sheet = self.clipboard_works = self.sharing_works = True
        self.address, self.place = link, ""
        self.depth = self.deepest = 0  # of the tab's history
        self.frame = self.wake = self.picker = self.camera = None
        self.picture = ""
        self.time, self.date, self.offset = 0.0, NOON, 0
        self.announced, self.spoken, self.sounds, self.copied, self.shared = [], [], [], [], []
        self.downloads = []  # (name, bytes), or (name, svg) for a picture
        self.words, self.preferred = {}, ["en-GB"]  # compiled catalogues, and the browser's tags
        self.printed = 0
        self.untapped = False  # set it for iOS, which is silent until a tap
        self.reports = []
        self.stream = Stream(seed, "device")

    def _open(self):
        if self.blocked:
            raise StorageBlocked
        return self.items

    def names(self):
        return list(self._open())

    def read(self, key):
        return self._open().get(key)

    def write(self, key, value):
        if self.quota is not None and len(value) > len(self._open().get(key, "")):
            after = {**self.items, key: value}
            if sum(len(k) + len(v) for k, v in after.items()) > self.quota:
                raise StorageFull
        self._open()[key] = value

    def remove(self, key):
        self._open().pop(key, None)

    def persist(self):
        self.persisted = True

    def paint(self, frame):
        self.frame = frame

    def announce(self, text):
        self.announced.append(text)

    def keep_picture(self, markup):
        self.picture = markup

    def site_url(self):
        return "https://fair.example/play/"

    def link(self):
        return self.address

    def entry(self):
        return Entry(self.depth, self.place) if self.place else None

    def keep_place(self, place):
        self.place = place

    def locate(self, depth, link, place):
        self.deepest = depth if depth > self.depth else self.deepest
        self.depth, self.address = depth, link

    def play(self, notes):
        self.sounds.append(notes)

    def can_speak(self):
        return self.voice

    def needs_tap(self):
        return self.voice and self.untapped

    def speak(self, text):
        if text and self.voice and not self.untapped:
            self.spoken.append(text)

    def download(self, name, data, media_type, refused):
        self.downloads.append((name, data))

    def download_picture(self, name, svg, width, height, failed, refused):
        self.downloads.append((name, svg))

    def pick_file(self, limit, done):
        self.picker = limit, done

    def scan(self, found, failed):
        self.camera = found, failed

    def print_page(self):
        self.printed += 1

    def copy(self, text, done):
        if self.clipboard_works:
            self.copied.append(text)
        done(self.clipboard_works)

    def can_share(self):
        return self.share_sheet

    def share(self, text, url, refused):
        self.shared.append((text, url)) if self.sharing_works else refused()

    def clock(self):
        self.time += 1e-4  # so that a slice of work ends
        return self.time

    def now(self):
        return self.date + int(self.time)

    def utc_offset(self):
        return self.offset

    def entropy(self):
        return self.stream.next64()

    def wake_in(self, seconds):
        self.wake = None if seconds is None else self.time + seconds

    def calm(self):
        return self.reduced_motion

    def forgets_after_a_week(self):
        return self.safari

    def in_another_app(self):
        return self.guest

    def finish_loading(self):
        pass

    def languages(self):
        return {code: code for code in ("en", *self.words)}

    def preferred_languages(self):
        return self.preferred

    def fetch_words(self, language, done):
        done(self.words[language])

    def offline_ready(self):
        return True

    def update_ready(self):
        return self.has_update

    def update(self):
        self.updated = True

    def report(self, text):
        self.reports.append(text)


class Markup(HTMLParser):
    """The text of some markup, and each element's attributes with its tag under "tag"."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self._words = [], []
        self.feed(markup)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append({**dict(attrs), "tag": tag})

    def handle_data(self, data):
        self._words.append(data)

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]


class Visitor:
    """Can do only what the page offers. A fault in the app fails the test, unless `tolerant`.

    The door in front of a link's table is dismissed at once, unless the test is about `doors`.
    """

    def __init__(self, device=None, *, tolerant=False, doors=False, **options):
        self.device = device or FakeDevice(**options)
        self.tolerant, self.doors = tolerant, doors
        self._parsed = None, None
        self.reload()

    def reload(self):
        self.app = App(self.device)
        self._did(self.app.boot())

    def _did(self, _=None):
        if not self.doors and str(self.app.page.back) == "dismiss":
            self.app.send(self.app.page.back)
        assert self.tolerant or not self.device.reports, self.device.reports[0]

    @property
    def frame(self):
        """Painted afresh if a test has called `fx.nav.open` or the like."""
        if self.device.frame.serial != self.app.nav.serial:
            self.do(lambda: None)
        return self.device.frame

    @property
    def fx(self):
        return self.app.fx

    @property
    def model(self):
        """Of the screen in front."""
        return self.app.screen

    @property
    def toast(self):
        return str(self.app.toaster.shown.text) if self.app.toaster.shown else ""

    @property
    def screen(self):
        return self.frame.name

    @property
    def html(self):
        return self.frame.markup()

    @property
    def text(self):
        return Markup(self.html).text

    def values(self, attribute):
        return Markup(self.html).values(attribute)

    def _reachable(self):
        frame = self.frame
        markup = (
            frame.dialog.markup or frame.banner.markup + frame.body.markup
        ) + frame.toast.markup
        if self._parsed[0] != markup:
            self._parsed = markup, [e for e in Markup(markup).elements if "disabled" not in e]
        return self._parsed[1]

    def acts(self):
        return [e["data-act"] for e in self._reachable() if "data-act" in e]

    def forward(self):
        """The acts that take the game onward."""
        return [e["data-act"] for e in self._reachable() if "data-forward" in e]

    def do(self, event):
        """Run any function as an event, as in `do(lambda: start_game(fx, setup))`."""
        self._did(self.app.handle(event))

    def open(self, route):
        self.do(lambda: self.fx.nav.open(route))
        return self

    def show(self, screen):
        """Put a ready-made model in front, as if its route had opened it."""
        with patch("carnival.web.runtime.app.open_route", return_value=screen):
            return self.open(screen.route)

    def send(self, action):
        """An action that no control need offer."""
        self._did(self.app.send(action))

    def tap(self, *acts):
        """Each is an action, or its text as in `data-act`."""
        for act in map(str, acts):
            assert act in self.acts(), f"{act!r} is not among {self.acts()}"
            self.device.untapped = False
            self._did(self.app.tapped(act))

    def type(self, name, value):
        name = str(name)
        assert any(e.get("data-field") == name for e in self._reachable()), name
        self._did(self.app.edited(name, value))

    def drag(self, *path, ending="end"):
        for count in range(2, len(path) + 1):
            self._did(self.app.send(Drag("move", path[:count])))
        self._did(self.app.send(Drag(ending, path)))

    def press(self, key):
        self._did(self.app.pressed(key))

    def back(self):
        """The browser's Back button."""
        if self.device.depth:
            self._travel(-1)
        else:
            self.device.left = True

    def go_forward(self):
        """The browser's Forward button."""
        if self.device.depth < self.device.deepest:
            self._travel(1)

    def _travel(self, steps):
        self.device.depth += steps
        self._did(self.app.travelled(self.device.depth))

    def revisit(self, link=""):
        """Close the tab, and open a new one on the same storage."""
        self.device.place, self.device.depth, self.device.address = "", 0, link
        self.reload()

    def hide(self):
        self._did(self.app.hidden())

    def follow(self, link):
        self._did(self.app.followed(link))

    def give_file(self, name, data):
        limit, done = self.device.picker
        self._did(done(name, data if len(data) <= limit else None))

    def step(self):
        """Jump to the next timer or slice of work. False if there is none."""
        if self.frame and self.device.wake is None:
            return False
        self.device.time = max(self.device.time, self.device.wake)
        self._did(self.app.tick())
        return True

    def settle(self, seconds=600):
        """Let time pass until nothing waits: bots move, tasks end and toasts go."""
        until = self.device.time + seconds
        while self.frame and self.device.wake is not None and self.device.wake <= until:
            self.step()

    def play_on(self, taps=5000, seed=0):
        """Tap forward controls at random, until the result or for so many taps."""
        stream = Stream(seed, "visitor")
        while taps and self.screen != "result":
            if ways := self.forward():
                self.tap(stream.choice(ways))
                taps -= 1
            else:
                assert self.step(), f"No way onward from {self.screen}: {self.text[:300]}"
