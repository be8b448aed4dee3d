"""The loop: an action goes to a screen, and then the page is painted."""

from collections.abc import Callable
from functools import partial

from carnival import __version__
from carnival.core.errors import CarnivalError
from carnival.text import catalogue, joined
from carnival.web import actions, routes
from carnival.web.carrying import Lift
from carnival.web.device import Device, StillLoading
from carnival.web.html import NOTHING, h
from carnival.web.html.frame import Frame
from carnival.web.runtime import chrome, services
from carnival.web.runtime.bounce import Scene, scene_of
from carnival.web.runtime.history import History
from carnival.web.runtime.language import WordsArrived, follow_language, use_words
from carnival.web.runtime.navigator import Layer, Navigator, Offstage
from carnival.web.runtime.scheduler import Scheduler, Tasks
from carnival.web.runtime.screen import Effects, Page, Screen, open_route
from carnival.web.storage.profile import Profile
from carnival.web.values import Action, Edit, Route

QUIET = 2.0  # seconds without a paint before the reload picture, which costs as much, is drawn


class KeepPicture(Action):
    pass


class App:
    """The browser edge calls the methods from `boot` to `tick`."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.profile = profile = Profile(device)
        self.scheduler = Scheduler(device.system.clock)
        self.tasks = Tasks(self.scheduler)
        self.toaster = chrome.Toaster(self.tasks)
        self.nav = Navigator(self._open, self.tasks.post, self.scheduler.drop)
        self.history = History(device.page, self.nav, profile)
        self.fx = Effects(
            self.nav,
            self.toaster,
            services.DeviceAudio(device.speaker, profile.settings),
            self.tasks,
            services.DeviceFiles(device, self.tasks, self.deliver),
            services.DeviceEnvironment(device.system),
            profile,
        )
        self.page = Page("loading", NOTHING)
        self.frame = Frame("loading", NOTHING, -1)
        self.on_arrival: Callable[[], None] = lambda: None  # of what should take no stray tap
        self._scene = Scene()
        self._asked = self._skipped = False  # whether the player brought on the next paint, and how
        self._out_of_sight = False
        self._toasted: Action | None = None  # the last to come from a toast's button
        self._opening: Route | None = None
        self._hidden_fault = ""
        self._seen: tuple[int, int] | None = None  # the storage's changes, and the date
        self._language = profile.settings.language  # the choice that was last followed
        self.stalled = False  # until the rest of the app has arrived
        self._busy = False
        self._events: list[Callable[[], object]] = []

    @property
    def screen(self) -> Screen:
        """The model in front. One that can no longer be opened gives way to the one beneath."""
        while (layer := self.nav.front).screen is None:
            try:
                layer.screen = self._open(layer.route)
            except CarnivalError as error:
                if layer is self.nav.layers[0]:
                    raise
                self.toaster.toast(error.reason)
                self.nav.back()
        return layer.screen

    def boot(self) -> None:
        def arrive() -> None:
            self._asked = True
            self.history.arrive()
            if cut_short := self.profile.unfinished_import():
                self.toaster.toast(cut_short)
            if not self.tasks.waiting:
                self.tasks.post(self.nav.front, actions.Entered())

        self.handle(arrive)

    def tapped(self, name: str) -> None:
        if not self.stalled:
            self.handle(lambda: self._input(self.frame.action_named(name)))

    def aimed(self, lift: Lift) -> str:
        """For carry.js. Nothing changes, so nothing is painted."""
        aim = self.page.aim and not (self.stalled or self.nav.covered) and self.page.aim(lift)
        return aim.to_json() if aim else ""

    def edited(self, name: str, value: str) -> None:
        if isinstance(edit := self.frame.action_named(name), Edit):
            # A lone surrogate, as from half a pasted emoji, could not be encoded later.
            self.send(edit.holding(value.encode(errors="replace").decode()))

    def send(self, action: Action) -> None:
        self.handle(lambda: self._input(action))

    def deliver(self, layer: Layer | None, action: Action) -> None:
        self.handle(lambda: self.tasks.post(layer, action))

    def pressed(self, key: str) -> bool:
        """Whether the key was used."""
        action = None if self.nav.covered else self.page.keys.get(key)
        if key == "Escape" and (self.nav.covered or self.page.back or not self.page.playing):
            action = actions.Back()
        if action:
            self.send(action)
        return action is not None

    def travelled(self, depth: int) -> None:
        """Back or Forward has taken the browser to another of our entries."""

        def travel() -> None:
            self.history.moved()
            self._asked = True
            steps = depth - self.nav.depth
            for _ in range(steps):
                self.nav.forward()
            for _ in range(-steps):
                self._back(leave=steps < -1)

        self.handle(travel)

    def followed(self, link: str) -> None:
        """The address was changed to another link."""
        self.history.moved()
        self._asked = True
        self.handle(lambda: self.history.follow(link) if link else None)

    def hidden(self) -> None:
        self._out_of_sight = True
        self.fx.audio.speak("")
        self.device.page.announce("")
        self.deliver(self.nav.front, actions.Concealed())
        self._keep_picture()

    def shown(self) -> None:
        self._out_of_sight = False
        self.refresh()

    def refresh(self) -> None:
        """Another tab wrote to the storage, or the date or the device has changed."""
        self._seen = None
        self.handle(lambda: None)

    def check_date(self) -> None:
        if self._seen and self._seen[1] != self.fx.env.today():
            self.handle(lambda: None)

    def tick(self) -> None:
        def step() -> bool:
            owner, action = self.scheduler.step(self.nav.front, self.device.system.finish_loading)
            if isinstance(action, KeepPicture):
                self._keep_picture()
            elif action:
                self.tasks.post(owner, action)
            return bool(self.tasks.waiting)

        self.handle(step)

    def resume(self) -> None:
        self.stalled = False
        self.handle(lambda: None)

    def handle(self, event: Callable[[], object]) -> None:
        """Let something happen, then paint, unless it returns False."""
        # Painting can make the browser fire events, which must wait their turn.
        self._events.append(event)
        if self._busy or self.stalled:
            return
        self._busy = True
        try:
            while self._events and not self.stalled:
                self._guard(self._events.pop(0))
        finally:
            self._busy = False
        self.device.system.wake_in(None if self.stalled else self.scheduler.delay(self.nav.front))

    def _guard(self, event: Callable[[], object]) -> None:
        again = [event]
        try:
            self.tasks.asking = self.nav.front
            paint, again = self._refusing(event) is not False, []
            if paint:
                self._settle()
        except StillLoading:
            self.stalled, self._events[:0] = True, again
        except Exception as error:
            if getattr(event, "func", None) == self._show_trouble:
                raise
            self._events.insert(0, partial(self._show_trouble, error))

    def _refusing(self, event: Callable[[], object]) -> object:
        try:
            return event()
        except CarnivalError as error:
            self._opening = None
            self.tasks.post(None, services.Refuse(error.reason))
            return None

    def _settle(self) -> None:
        if self.nav.serial != self.frame.serial:
            self.fx.audio.speak("")
        self._drain()
        if (seen := (self.profile.store.changes, self.fx.env.today())) != self._seen:
            self._seen = seen
            self._follow_settings()
            self._send(actions.Refreshed())
            self._drain()
        self.scheduler.watch(None if self._out_of_sight else self.nav.front)
        self._paint()

    def _follow_settings(self) -> None:
        """A setting takes effect however it came: by a tap, an import, the bin or another tab."""
        self.profile.settings.load()
        if (language := self.profile.settings.language) != self._language:
            self._language = language
            follow_language(self.fx, self.device.system, self.deliver)

    def _drain(self) -> None:
        while self.screen is not None and self.tasks.waiting:
            serial = self.nav.serial
            self._refusing(partial(self._update, *self.tasks.waiting[0]))
            del self.tasks.waiting[0]  # only now, as one that must wait for code is tried again
            if not self.tasks.waiting and (errand := self.nav.front.errand):
                self.nav.front.errand = None
                self._refusing(partial(errand, self.nav))
            if self.nav.serial != serial:
                self.fx.audio.speak("")

    def _input(self, action: Action | None) -> None:
        self.nav.dismissed = None  # it shows things as they were
        self._asked, self._skipped = True, isinstance(action, actions.Skipping)
        self._out_of_sight = False
        self._send(action)

    def _send(self, action: Action | None) -> None:
        if action:
            self.tasks.post(self.nav.front, action)

    def _open(self, route: Route) -> Screen:
        self._opening = route
        screen = open_route(route, self.fx)
        self._opening = None
        return screen

    def _update(self, layer: Layer | None, action: Action) -> None:
        nav, taken = self.nav, isinstance(action, actions.Event)
        self.tasks.asking = layer or nav.front
        dialog = nav.dialog if layer is nav.front else None
        if dialog is not None and (changed := dialog.update(action, self.fx)) is not None:
            nav.dialog, taken = changed if nav.dialog is dialog else nav.dialog, True
        screen = layer.screen if layer else None
        offstage = layer and layer is not nav.front and action is not self._toasted
        fx = self.fx._replace(nav=Offstage(layer)) if layer and offstage else self.fx
        if layer and screen is not None and (model := screen.update(action, fx)) is not None:
            layer.screen, taken = model, True
        if not taken:
            self._update_app(action)

    def _update_app(self, action: Action) -> None:
        settings, toaster = self.profile.settings, self.toaster
        match action:
            case actions.Open(route):
                self.nav.open(route)
            case actions.Back():
                self._back()
            case actions.Home():
                self.nav.restart()
            case actions.Close():
                self.nav.dismiss()
            case actions.Say(text):
                toaster.toast(text)
            case services.Refuse(reason):
                toaster.toast(reason)
                self.fx.audio.sound("wrong")
            case actions.Mute():
                settings.change("muted", not settings.muted)
                self.fx.audio.speak("")
                self.fx.audio.sound("good")
            case actions.Theme(theme):
                settings.change("theme", theme)
            case actions.Language():
                settings.change("language", action.text)
                self._language = action.text
                follow_language(self.fx, self.device.system, self.deliver)
            case WordsArrived(words):
                use_words(self.fx, words)
                self.nav.serial += 1
                self._seen = None
            case actions.ExportAll():
                from carnival.web.runtime.downloads import download_everything

                download_everything(self.fx)
            case actions.Update():
                self.device.system.update()
            case chrome.HideWarning():
                self._hidden_fault = self.profile.store.fault
            case chrome.ToastAction() | chrome.ToastOver():
                toast, toaster.shown = toaster.shown, None
                if toast and toast.action and isinstance(action, chrome.ToastAction):
                    self._toasted = toast.action
                    self.tasks.post(toast.owner, toast.action)
            case _:
                self.device.system.report(f"Nothing handles {action!r} on {self.page.name}.")

    def _back(self, leave: bool = False) -> None:
        if self.nav.covered:
            self.nav.dismiss()
        elif self.page.back and not leave:
            self._send(self.page.back)
        else:
            self.nav.back()

    def _paint(self) -> None:
        page, dialog, fault = self.screen.view(), self.nav.dialog, self.profile.store.fault
        self._hidden_fault = fault if fault == self._hidden_fault else ""
        frame = Frame(
            page.name,
            page.body,
            self.nav.serial,
            str(page.title),
            page.moves,
            chrome.banner("" if self._hidden_fault else fault),
            NOTHING if dialog is None else h.div["backdrop"](dialog.view()),
            self.toaster.shown.view() if self.toaster.shown else NOTHING,
            self.profile.settings.theme,
            page.playing,
            page.step,
            catalogue.in_use().language,
        )
        self.page, self.frame = page, frame
        self.device.page.paint(frame)
        before, self._scene = self._scene, scene_of(frame)
        if self._skipped or self._scene.surprises(before, self._asked):
            self.on_arrival()
        self._asked = self._skipped = False
        if self.toaster.announcements:
            self.device.page.announce(str(joined(self.toaster.announcements)))
            self.toaster.announcements.clear()
        self.history.keep()
        self.scheduler.later(None, QUIET, KeepPicture())

    def _keep_picture(self) -> None:
        body = self.page.picture() if self.page.picture else NOTHING
        self.device.page.keep_picture(Frame(self.page.name if body else "loading", body).markup())

    def _show_trouble(self, error: Exception) -> None:
        from traceback import format_exception

        details = f"Carnival {__version__}, on {self.page.name}\n{''.join(format_exception(error))}"
        places = [self._opening, *(layer.route for layer in reversed(self.nav.layers))]
        game = next((place.id for place in places if isinstance(place, routes.Game)), "")
        self.tasks.waiting.clear()
        self.nav.restart(routes.Trouble(details, game))
        self.device.system.report(details)
