"""The edge: the only code that touches the browser. It holds no rule and draws nothing."""

from collections.abc import Callable


def main() -> None:
    import gc

    import js

    from carnival.text import catalogue
    from carnival.web.browser import remainder
    from carnival.web.browser.bridge import listen
    from carnival.web.browser.device import LocalStorage, System
    from carnival.web.browser.events import Events
    from carnival.web.browser.files import Files
    from carnival.web.browser.page import Page
    from carnival.web.browser.speaker import Speaker
    from carnival.web.device import Device
    from carnival.web.runtime.app import App

    remainder.watch_imports()
    if words := js.carnival.catalogue:
        catalogue.use(catalogue.read_catalogue(words))
    page, system = Page(), System()
    app = App(Device(LocalStorage(), page, Speaker(), Files(), system))
    system.on_wake = app.tick

    def go_on(event: Callable[[], None]) -> None:
        event()
        if not app.stalled and js.document.documentElement.dataset.state == "loading":
            Events(app, page).listen()
            if act := js.carnival.ready():
                app.tapped(act)

    listen(js.window, "carnival-arrived", lambda _: go_on(app.resume))
    go_on(app.boot)
    gc.freeze()  # what the start made lasts, so no collection need look at it
    gc.enable()
