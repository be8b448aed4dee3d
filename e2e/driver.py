"""A touch tablet that plays the built site, and notices whatever goes wrong on it."""

import json
import random
import time
from contextlib import contextmanager
from pathlib import Path

from carnival.site.build import build_site
from carnival.site.chromium import chromium
from carnival.site.project import MODULES
from carnival.site.server import SiteServer

LANDSCAPE, PORTRAIT, PHONE, DESKTOP = (1024, 768), (768, 1024), (390, 844), (1440, 900)
SIZES = (LANDSCAPE, PORTRAIT, PHONE, DESKTOP)
PATIENCE = 60_000  # milliseconds: a busy machine is no failure
# Tests tap faster than any finger, so each touch and key is dated a second after the last.
# With `window.hasty` set they keep their true times, as a double tap needs.
UNHURRIED = """(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let later = 0;
    for (const kind of ["pointerdown", "keydown"]) {
        addEventListener(kind, () => { later += window.hasty ? 0 : 1000; }, true);
    }
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return real.call(this) + later; },
    });
    const go = history.go.bind(history);
    history.go = steps => { window.travelling = true; go(steps); };
    addEventListener("popstate", () => { window.travelling = false; }, true);
})()"""
INSPECT = (Path(__file__).parent / "inspect.js").read_text()


class Tablet:
    """One browser profile and its open tab. `page` and `context` are Playwright's."""

    def __init__(self, context, url):
        self.context = context
        self.url = url
        self.errors = []  # from the console and uncaught; clear it after an expected one
        self.strays = []  # requests to another origin
        self.page = context.new_page()
        self.page.on("console", self._note_console)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_request)

    @classmethod
    def new(cls, browser, url, size=LANDSCAPE, *, dark=False, motion=False, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE)
        context.add_init_script(f"window.inspect = {INSPECT}")
        context.add_init_script(UNHURRIED)
        return cls(context, url)

    def second_tab(self):
        """Another tab on the same storage, whose faults count as this one's."""
        tab = Tablet(self.context, self.url)
        tab.errors, tab.strays = self.errors, self.strays
        return tab

    def _note_console(self, message):
        # Only the plain text page that `open` stores items from lacks an icon.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(message.text)

    def _note_request(self, request):
        origin = "/".join(self.url.split("/")[:3]) + "/"
        if not request.url.startswith((origin, "data:", "blob:")):
            self.strays.append(request.url)

    def assert_clean(self):
        assert not self.strays, f"requests left the origin: {self.strays}"
        assert not self.errors, "the page reported:\n" + "\n".join(self.errors)

    # Loading

    def open(self, link="", *, storage=None, door=False):
        """Load the site afresh at a `#...` link, after putting `storage` into localStorage."""
        if storage:
            self.page.goto(self.url + "licences.txt")
            self.page.evaluate("items => Object.assign(localStorage, items)", storage)
        elif self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.url + link, wait_until="commit")
        return self.wait_ready() if door else self.wait_ready().pass_door()

    def pass_door(self):
        """Go straight to what a link leads to, as Escape does. A result's door is all of it."""
        if self.page.locator("main > .door, [data-screen=league] .door").count():
            self.page.evaluate(
                "document.body.dispatchEvent(new KeyboardEvent('keydown', "
                "{ key: 'Escape', bubbles: true }))"
            )
        return self

    def follow(self, link, *, door=False):
        """Go to a link in the loaded page, which is far quicker than `open`."""
        self.settle_history()
        self.page.evaluate(
            """link => new Promise(done => {
                history.replaceState(history.state, "", location.pathname);
                addEventListener("hashchange", () => setTimeout(done), { once: true });
                location.hash = link;
            })""",
            link,
        )
        return self if door else self.pass_door()

    def go_home(self):
        """From any screen, by way of a link that leads nowhere."""
        return self.follow("#nowhere").tap("home")

    def settle_history(self):
        """Closing a screen takes the tab's history back, which the browser does a moment later."""
        self.page.wait_for_function("() => !window.travelling")
        return self

    def back(self):
        """The browser's Back button, within the app."""
        return self._travel(-1)

    def go_forward(self):
        return self._travel(1)

    def _travel(self, steps):
        self.settle_history().page.evaluate("steps => history.go(steps)", steps)
        return self.settle_history()

    def reload(self):
        self.settle_history()
        self.page.reload(wait_until="commit")
        return self.wait_ready()

    def wait_settled(self):
        """Wait for `ready` or `failed`, and say which."""
        self.wait_for("html:is([data-state=ready], [data-state=failed])")
        return self.page.get_attribute("html", "data-state")

    def wait_ready(self):
        state = self.wait_settled()
        assert state == "ready", "\n".join([self.page.inner_text("#failure"), *self.errors])
        return self

    def wait_offline(self):
        self.wait_for("html[data-offline=ready]")

    def wait_for(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def wait_screen(self, name):
        self.wait_for(f"main[data-screen={name}]")

    # Reading

    @property
    def screen(self):
        return self.page.get_attribute("main", "data-screen")

    @property
    def moves(self):
        return int(self.page.get_attribute("main", "data-moves"))

    @property
    def text(self):
        return self.page.inner_text("body")

    @property
    def share_link(self):
        return self.page.get_attribute("[data-share]", "data-share")

    @property
    def totals(self):
        return [int(total) for total in self.attributes("data-total")]

    def attributes(self, name):
        return self.page.eval_on_selector_all(
            f"[{name}]", "(all, name) => all.map(e => e.getAttribute(name))", name
        )

    def acts(self):
        return self.attributes("data-act")

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def python(self, code):
        """Run Python in the page. The last expression is the answer: text or a number."""
        return self.page.evaluate(
            "code => carnival.python.runPython(code, { globals: carnival.python.toPy({}) })", code
        )

    # Touching

    def control(self, act):
        return self.page.locator(f"[data-act={json.dumps(act, ensure_ascii=False)}]:visible").last

    def tap(self, *acts):
        """Tap the control with each `data-act` in turn."""
        for act in acts:
            self.control(act).tap()
        return self

    def double_tap(self, x, y, gap=0.12):
        """Two touches in one place, dated `gap` seconds apart however busy the machine is."""
        session = self.context.new_cdp_session(self.page)
        start = time.time()
        for delay in (0, gap):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": start + delay}
                session.send("Input.dispatchTouchEvent", touch)
            self.page.evaluate("hasty => { window.hasty = hasty }", not delay)
        session.detach()
        return self

    def drum(self, x, y, gap, taps):
        """Touches in one place and in real time, dated `gap` seconds apart."""
        session = self.context.new_cdp_session(self.page)
        self.page.evaluate("window.hasty = true")
        start = time.time()
        for due in (start + gap * n for n in range(taps)):
            time.sleep(max(0, due - time.time()))
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": due}
                session.send("Input.dispatchTouchEvent", touch)
        self.page.evaluate("window.hasty = false")
        session.detach()
        return self

    def drag(self, start, end, *, cancel=False):
        """Drag a finger between the middles of two selectors. The system may `cancel` it."""
        boxes = [self.page.locator(selector).first.bounding_box() for selector in (start, end)]
        (x, y), (u, v) = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes]
        touches = [
            (
                "touchMove" if n else "touchStart",
                [{"x": x + (u - x) * n / 6, "y": y + (v - y) * n / 6}],
            )
            for n in range(7)
        ]
        session = self.context.new_cdp_session(self.page)
        for kind, points in [*touches, ("touchCancel" if cancel else "touchEnd", [])]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.detach()

    def forward(self, chance):
        """Touch one forward control, picked by a `random.Random`. False once at the result."""
        found = self.page.wait_for_function("n => inspect.forward(n)", arg=chance.random())
        place = found.json_value()
        if place != "result":
            self.page.touchscreen.tap(*place)
        return place != "result"

    def play(self, seed=0, *, moves=None, limit=3000):
        """Touch forward controls at random, to the result or until the record has `moves`."""
        chance = random.Random(seed)
        for _ in range(limit):
            if moves is not None and int(self.page.evaluate(_MOVES)) >= moves:
                return self
            if not self.forward(chance):
                return self
        raise AssertionError(f"no result after {limit} taps")

    # Looking

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        return self

    def screenshot(self, path, size=None, *, dark=None):
        if size:
            self.resize(size)
        if dark is not None:
            self.page.emulate_media(color_scheme="dark" if dark else "light")
        self.page.evaluate("document.fonts.ready.then(() => {})")
        self.page.screenshot(path=path, animations="disabled")
        return self

    def layout_faults(self, *, may_scroll=False, smallest=44, squares=28, ignore=""):
        """Scrolling, cut-off text, and controls that are small or out of a finger's reach."""
        options = {"mayScroll": may_scroll, "smallest": smallest, "ignore": ignore}
        options["squares"] = squares
        return self.page.evaluate("options => inspect.layoutFaults(options)", options)

    def check_layout(self, sizes=(LANDSCAPE, PORTRAIT), **options):
        before = tuple(self.page.viewport_size.values())
        faults = [(size, f) for size in sizes for f in self.resize(size).layout_faults(**options)]
        self.resize(before)
        assert not faults, "\n".join(f"{size}: {fault}" for size, fault in faults)

    def check_axe(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((MODULES / "axe-core/axe.min.js").read_text() + ";0")
        violations = self.page.evaluate(
            "axe.run({ resultTypes: ['violations'], preload: false }).then(r => r.violations)"
        )
        faults = [
            f"{violation['id']}: {node['html'][:160]}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"][:3]
        ]
        assert not faults, "\n".join(faults)


_MOVES = "document.querySelector('main')?.dataset.moves ?? -1"


@contextmanager
def visit(link="", size=LANDSCAPE, *, storage=None, **options):
    """For scripts: build, serve and open the site. Prints what the page reported."""
    with SiteServer(build_site()) as server, chromium() as browser:
        tablet = Tablet.new(browser, server.url, size, service_workers="block", **options)
        try:
            yield tablet.open(link, storage=storage)
        finally:
            for fault in tablet.errors + tablet.strays:
                print("The page reported:", fault)
