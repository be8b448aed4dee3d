"""A saved game being played."""

from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.registry import about
from carnival.web.markup import button, dialog
from carnival.web.screens.settings import sound_and_theme
from carnival.web.sitting import Sitting
from carnival.web.storage.slot import Slot

if TYPE_CHECKING:
    from carnival.web.app import App

PATIENCE = 15  # seconds to leave the bots to a tab that was playing this game


def rival_of(slot: Slot) -> Match | None:
    if "rival" not in slot.notes:
        return None
    from carnival.formats.links import open_link

    try:
        rival = open_link(slot.notes["rival"])
    except CarnivalError:
        return None
    same_deal = rival.setup._replace(seats=slot.match.setup.seats) == slot.match.setup
    same_table = len(rival.setup.seats) == len(slot.match.setup.seats)
    return rival if rival.over and same_deal and same_table else None


class Play(Sitting):
    def __init__(self, app: "App", slot: Slot) -> None:
        self.app = app
        self.slot = slot
        self.route = f"game {slot.id}"
        self.title = str(
            about(slot.match.setup.game).title(slot.match.setup.game, slot.match.setup.options)
        )
        self._watch_until = 0.0
        super().__init__(app, slot.match, slot.notes, rival_of(slot))

    def keep(self, match: Match) -> bool:
        self.slot.notes = self.notes
        if self.slot.save(match):
            return True
        self.refresh()
        return False

    def refresh(self) -> None:
        if not self.slot.stale:
            return
        slot = self.slot.caught_up()
        if slot.id == self.slot.id:
            self.app.toast("This game moved on in another tab. You are up to date.")
            self._watch_until = self.app.device.system.clock() + PATIENCE
            self.app.later(PATIENCE, lambda: None)
        else:
            self.app.toast("Another tab changed this game, so yours goes on as a copy.")
        self.slot, self.notes, self.route = slot, slot.notes, f"game {slot.id}"
        self.reseat(slot.match)

    def enter(self) -> None:
        self.refresh()
        super().enter()

    def act(self, verb: str, argument: str) -> bool:
        self._watch_until = 0.0
        return super().act(verb, argument)

    def settle(self) -> None:
        watching = self.app.device.system.clock() < self._watch_until and not self.match.over
        if not self.app.dialog and not watching:
            super().settle()

    def finish(self) -> None:
        from carnival.web.screens.result import saved_result

        self.app.replace(saved_result(self.app, self.slot, just_ended=True))

    def picture(self) -> str:
        return "" if self.match.over else self.open_table().picture()

    def on_menu(self, _: str) -> None:
        self.app.open_dialog(self._menu)

    def on_export(self, _: str) -> None:
        from carnival.web.storage.transfer import download_game

        download_game(self.app, self.slot.game)

    def on_challenge(self, _: str) -> None:
        from carnival.web.screens.share import share_challenge

        share_challenge(self.app, self.match.setup)

    def _menu(self) -> str:
        setup = self.match.setup
        grand = setup.game == "grand"
        rules = f"reference {setup.options.pack}".strip() if grand else f"clue-lesson {setup.game}"
        items = (
            self.table.menu_items()
            + button("How to play", f"open {rules}", icon_name="book")
            + button("Share this deal", "challenge", icon_name="share")
            + button("Export this game", "export", icon_name="download")
        )
        saved = "" if self.app.store.fault else '<p class="soft small">Every move is saved.</p>'
        return dialog(
            self.title,
            f'<div class="menu-items">{items}</div>{sound_and_theme(self.app)}{saved}',
            button("Home", "home", icon_name="home") + button("Keep playing", "close", "go"),
        )
