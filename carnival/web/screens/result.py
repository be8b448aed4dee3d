"""The frame round a finished game: who won, and what to do next."""

from importlib import import_module
from typing import TYPE_CHECKING

from carnival.core.errors import TooLarge
from carnival.core.match import Match
from carnival.formats.exports import Game
from carnival.registry import about
from carnival.web.markup import button, choices, dialog, escape, icon_button, plural
from carnival.web.screen import SCREENS, Screen
from carnival.web.screens.comparison import comparison
from carnival.web.screens.play import rival_of
from carnival.web.screens.standings import link_to, sender_seat, standings
from carnival.web.screens.words import verdict
from carnival.web.storage.slot import Slot
from carnival.web.table import Outcome, game_module

if TYPE_CHECKING:
    from carnival.web.app import App

ORIGINS = {"campaign": "Back to the road", "daily": "Daily summary", "lessons": "More lessons"}


def saved_result(app: "App", slot: Slot, just_ended: bool = False) -> "ResultScreen":
    # Noted only afterwards, so that a page killed in the last move still does this when reopened.
    origin = slot.notes.get("from", "")
    if origin in SCREENS and "reported" not in slot.notes:
        if report := getattr(import_module(SCREENS[origin]), "game_finished", None):
            report(app, slot.match, slot.notes)
        slot.notes["reported"] = "yes"
        slot.save(slot.match)
    screen = ResultScreen(app, slot.match, rival_of(slot), slot)
    if just_ended:
        app.sound("fanfare")
        app.announce(f"The game is over. {screen.headline()}")
    return screen


class ResultScreen(Screen):
    name = "result"
    title = "Result"

    def __init__(
        self, app: "App", match: Match, rival: Match | None = None, slot: Slot | None = None
    ) -> None:
        super().__init__(app)
        self.app = app
        self.match = match
        self.rival = rival
        self.slot = slot
        self.route = f"result {slot.id}" if slot else ""
        self.result = match.result()
        self.seat = sender_seat(match)
        self.link = link_to(match)
        self.comparing = rival is not None
        self.outcome: Outcome = game_module(match.setup.game, "result").open_outcome(
            app, match, rival
        )
        self._comparison = comparison(self.outcome, rival, self.seat) if rival else ""
        self._rivals = rival.result().players[self.seat] if rival else None

    def inner(self) -> Outcome:
        return self.outcome

    def move_count(self) -> int:
        return len(self.match.moves)

    def headline(self) -> str:
        own = self.result.players[self.seat]
        if self._rivals:
            lead = own.total - self._rivals.total
            if not lead:
                return f"Level with {self._rivals.name}!"
            by = str(about(self.match.setup.game).points(abs(lead)))
            name = self._rivals.name
            return f"You beat {name} by {by}!" if lead > 0 else f"{name} is ahead by {by}"
        if len(self.result.players) > 1:
            return verdict(self.match.setup.seats, self.result.winners)
        return own.solo.title if own.solo else "The fair is built!"

    def view(self) -> str:
        setup, hints = self.match.setup, self.match.hints
        facts = [str(about(setup.game).title(setup.game, setup.options))]
        if self.result.players[0].solo:
            facts.append(str(about(setup.game).level(setup.options)))
        if setup.game == "grand":
            facts.append(f"{plural(hints, 'hint')} used" if hints else "No hints")
        # With several seats, the game's own view lays out everyone's total.
        several = len(setup.seats) > 1
        totals = standings(self.match, self.result, "unseen" if several else "")
        body = self._comparison if self.comparing else self.outcome.view()
        return (
            f'<div class="page result"><div class="page-head">{icon_button("back", "Back", "back")}'
            f'<div class="result-title"><h1>{escape(self.headline())}</h1>'
            f"<p>{escape(' · '.join(facts))}</p></div>{totals}</div>"
            '<div class="page-body result-body" tabindex="0" role="region" aria-label="Result">'
            f'{body}</div><div class="page-foot">{self._ways()}</div></div>'
        )

    def _ways(self) -> str:
        origin = self.slot.notes.get("from", "") if self.slot else ""
        onward = "" if self.rival else button("Play again", "again", "go", icon_name="rotate")
        if origin in ORIGINS:
            onward = button(ORIGINS[origin], "onward", "go", icon_name="next")
        views = (("on", "Side by side"), ("off", "Your game"))
        toggle = choices("View", "compare", views, "on" if self.comparing else "off")
        share = "Send yours back" if self.rival else "Share"
        return (
            (toggle if self.rival else button("Step through", "steps", icon_name="history"))
            + button(share, "share", "primary", icon_name="share", data_share=self.link)
            + onward
            + icon_button("menu", "More", "more")
        )

    def on_compare(self, argument: str) -> None:
        self.comparing = argument == "on"

    def on_steps(self, whose: str) -> None:
        from carnival.web.screens.steps import Steps

        self.app.push(Steps(self.app, self.rival if whose and self.rival else self.match))

    def on_share(self, _: str) -> None:
        from carnival.web.screens.share import ShareResult

        if not self.link:
            raise TooLarge("This game is too large for a link. Export it as a file instead.")
        self.app.open_panel(ShareResult(self.app, self.match, self.link, self.seat))

    def on_challenge(self, _: str) -> None:
        from carnival.web.screens.share import share_challenge

        share_challenge(self.app, self.match.setup)

    def on_export(self, _: str) -> None:
        from carnival.web.storage.transfer import download_game

        download_game(self.app, self.slot.game if self.slot else Game(self.match.record))

    def _kept_notes(self) -> dict[str, str]:
        """The game's own preferences, without what tied it to a link, a day or the campaign."""
        ours = ("from", "reported", "daily", "challenge", "rival")
        return {k: v for k, v in (self.slot.notes if self.slot else {}).items() if k not in ours}

    def on_again(self, _: str) -> None:
        self.app.set_up(self.match.setup, self._kept_notes())

    def on_same_deal(self, _: str) -> None:
        self.app.start(self.match.setup, self._kept_notes())

    def on_onward(self, _: str) -> None:
        if self.slot:
            self.app.home()
            self.app.open(self.slot.notes["from"])

    def on_more(self, _: str) -> None:
        items = (
            button("Send this deal as a challenge", "challenge", icon_name="flag")
            + button("Play a new deal", "again", icon_name="plus")
            + button("Play this deal again", "same-deal", icon_name="rotate")
            + button("Export this game", "export", icon_name="download")
            + button("Home", "home", icon_name="home")
        )
        self.app.open_dialog(lambda: dialog("This game", f'<div class="menu-items">{items}</div>'))
