"""Drives Firefox and WebKit as Debian ships them, since Playwright drives only its own builds.

Firefox speaks WebDriver BiDi by itself. WebKit has a classic WebDriver, and needs a display.
"""

import base64
import json
import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from pathlib import Path

import websocket

from e2e.driver import INSPECT, LANDSCAPE, PATIENCE, UNHURRIED

SECONDS = PATIENCE / 1000
PROGRAMS = {"firefox": [("firefox-esr", "firefox")], "webkit": [("WebKitWebDriver",), ("Xvfb",)]}
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "ui.prefersReducedMotion": 1}
STIR = "{ backgroundColor: ['#0000', '#00000002'] }, { duration: 200, iterations: Infinity }"
WATCH = """(() => {
    window.faults = [];
    console.error = (...parts) => faults.push(parts.join(" "));
    addEventListener("error", event => faults.push(event.message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
})()"""


def program(names):
    return next(filter(None, map(shutil.which, names)), None)


def missing_programs(engine):
    return [names[0] for names in PROGRAMS[engine] if not program(names)]


def until(answer, what):
    deadline = time.monotonic() + SECONDS
    while not (found := answer()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Engine:
    """What the tests do. A subclass gives `go`, `evaluate`, `perform` and `picture`."""

    def open(self, url):
        self.go("about:blank")
        self.go(url)
        state = "document.documentElement.dataset.state"
        self.wait(f"{state} === 'ready' || {state} === 'failed'")
        assert self.value(state) == "ready", self.value("document.body.innerText")
        self.value(f"(window.inspect = {INSPECT}, {WATCH}, {UNHURRIED})")

    def value(self, expression):
        return json.loads(self.evaluate(f"JSON.stringify(({expression}) ?? null)"))

    def wait(self, expression):
        return until(lambda: self.value(expression), expression)

    def main(self, name):
        return self.value(f"document.querySelector('main').dataset.{name}")

    def attributes(self, name):
        return self.value(
            f"[...document.querySelectorAll('[{name}]')].map(e => e.getAttribute('{name}'))"
        )

    def press(self, x, y, pointer):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": pointer}}
        self.perform([source | {"actions": steps}])

    def play(self, seed, *, moves=None):
        """Press forward controls at random, to the result or until the record has `moves`."""
        chance = random.Random(seed)
        for _ in range(3000):
            if moves and int(self.main("moves") or 0) >= moves:
                return
            place = self.wait(f"inspect.forward({chance.random()})")
            if place == "result":
                return
            self.press(*place, "mouse")
        raise AssertionError("the game never reached its result")

    def screenshot(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self.picture()))


class Firefox(Engine):
    def __init__(self, stack, folder):
        lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items()]
        (folder / "user.js").write_text("\n".join(lines))
        port = _free_port()
        command = [program(PROGRAMS["firefox"][0]), "--headless", "--no-remote", "--profile"]
        stack.enter_context(_running([*command, folder, f"--remote-debugging-port={port}"], folder))
        until(lambda: _listens(port), "Firefox")
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", SECONDS, suppress_origin=True, http_no_proxy=["*"]
        )
        stack.callback(self.socket.shutdown)
        self.version = self._ask("session.new", capabilities={})["capabilities"]["browserVersion"]
        self.tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": LANDSCAPE[0], "height": LANDSCAPE[1]}
        self._ask("browsingContext.setViewport", context=self.tab, viewport=size)

    def _ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def perform(self, actions):
        self._ask("input.performActions", context=self.tab, actions=actions)

    def picture(self):
        return self._ask("browsingContext.captureScreenshot", context=self.tab)["data"]


class WebKit(Engine):
    def __init__(self, stack, folder):
        (gtk := folder / ".config" / "gtk-3.0").mkdir(parents=True)
        (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")  # reduced motion
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
        display = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
        settings = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
        }
        port = _free_port()
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], folder, settings))
        until(lambda: _listens(port), "WebKitWebDriver")
        self.address = f"http://127.0.0.1:{port}/session"
        session = self._ask("", {"capabilities": {}})
        self.version = session["capabilities"]["browserVersion"]
        self.address += f"/{session['sessionId']}"
        frame = self.value("[outerWidth - innerWidth, outerHeight - innerHeight]")
        width, height = (inner + extra for inner, extra in zip(LANDSCAPE, frame, strict=True))
        self._ask("/window/rect", {"width": width, "height": height})

    def _ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(self.address + path, data, SECONDS) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def go(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, actions):
        self._ask("/actions", {"actions": actions})

    def picture(self):
        # The answer waits for the next paint, which on a still page would never come.
        self.value(f"void (window.stir = document.documentElement.animate({STIR}))")
        picture = self._ask("/screenshot")
        self.value("stir.cancel()")
        return picture


@contextmanager
def started(name):
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        yield {"firefox": Firefox, "webkit": WebKit}[name](stack, Path(folder))


@contextmanager
def _running(command, home, settings=None, stdout=subprocess.DEVNULL):
    """A program in a process group of its own, which ends with the block."""
    environment = os.environ | {"HOME": str(home)} | (settings or {})
    options = {"stdout": stdout, "stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, env=environment, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
