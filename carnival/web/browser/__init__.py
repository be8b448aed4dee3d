"""The edge: the only code that touches the browser. It holds no rule and draws nothing."""


def main() -> None:
    import js

    from carnival.web.browser.device import Browser
    from carnival.web.browser.events import Events
    from carnival.web.runtime.app import App

    browser = Browser()
    app = App(browser)
    browser.system.on_wake = app.tick
    Events(app, browser.page).listen()
    app.boot()
    if act := js.carnival.ready():
        app.tapped(act)
