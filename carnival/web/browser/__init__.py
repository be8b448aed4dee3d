"""The edge: the only code that touches the browser. It holds no rule and draws nothing."""

from collections.abc import Callable


def main() -> None:
    import gc

    import js

    from carnival.text import catalogue
    from carnival.web.browser import remainder
    from carnival.web.browser.bridge import listen
    from carnival.web.browser.device import Browser
    from carnival.web.browser.events import Events
    from carnival.web.runtime.app import App

    remainder.watch_imports()
    if words := js.carnival.catalogue:
        catalogue.use(catalogue.read_catalogue(words))
    browser = Browser()
    app = App(browser)
    browser.system.on_wake = app.tick

    def go_on(event: Callable[[], None]) -> None:
        event()
        if not app.stalled and js.document.documentElement.dataset.state == "loading":
            Events(app, browser.page).listen()
            if act := js.carnival.ready():
                app.tapped(act)

    listen(js.window, "carnival-arrived", lambda _: go_on(app.resume))
    go_on(app.boot)
    gc.freeze()  # what the start made lasts, so no collection need look at it
    gc.enable()
