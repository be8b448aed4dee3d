"""Someone's result link: "beat this". It shows their total, and none of their moves."""

from typing import TYPE_CHECKING

from carnival.core.errors import CarnivalError
from carnival.core.match import Match
from carnival.core.setup import Setup
from carnival.formats.links import sender_seat
from carnival.registry import about
from carnival.web.html.widgets import button, drawing, escape, icon_button, plural
from carnival.web.screen import Screen
from carnival.web.screens.links import take_up
from carnival.web.screens.standings import link_to, standings
from carnival.web.screens.words import CLUE, GRAND
from carnival.web.storage.slot import Slot

if TYPE_CHECKING:
    from carnival.web.app import App


def same_deal(sent: Match, seat: int) -> Setup:
    """The sender's table, with the receiver in their seat and bots for any other people."""
    seats = tuple(
        other._replace(bot="" if index == seat else other.bot or "medium")
        for index, other in enumerate(sent.setup.seats)
    )
    return sent.setup._replace(seats=seats)


class Invitation(Screen):
    name = "result"
    title = "Beat this"

    def __init__(self, app: "App", sent: Match) -> None:
        super().__init__(app)
        self.app = app
        self.sent = sent
        self.result = sent.result()
        self.seat = sender_seat(sent)
        self.link = link_to(sent)
        self.own = self._own_game()
        self.newcomer = not (app.library.playing() or app.store.names("finished/"))

    def _own_game(self) -> Slot | None:
        """A finished game of this deal, as when a friend sends their result back."""
        library, setup = self.app.library, self.sent.setup
        seed = f'"seed":"{setup.seed}"'
        for game in library.finished():
            if len(game.seats) == len(setup.seats) and seed in (library.text(game.id) or ""):
                try:
                    own = Slot.open(library, game.id)
                except CarnivalError:
                    continue
                alike = own.match.setup._replace(seats=setup.seats) == setup
                if alike and sender_seat(own.match) == self.seat:
                    return own
        return None

    def move_count(self) -> int:
        return len(self.sent.moves)

    def view(self) -> str:
        setup, sender = self.sent.setup, self.result.players[self.seat]
        grand = setup.game == "grand"
        facts = [str(about(setup.game).title(setup.game, setup.options))]
        if sender.solo:
            facts += [str(about(setup.game).level(setup.options)), sender.solo.title]
        if self.sent.hints:
            facts.append(f"{plural(self.sent.hints, 'hint')} used")
        ways = button("Play this deal", "accept", "big primary", icon_name="play", forward=True)
        if self.own and self.own.match.moves != self.sent.moves:
            ways = button("Compare with yours", "compare", "big go") + ways
        # A lone player's total is in the claim already.
        totals = standings(self.sent, self.result, "unseen" * (len(setup.seats) == 1))
        line = " · ".join(f"<span>{escape(fact)}</span>" for fact in facts)
        lesson = "open lessons first invited" if grand else "open clue-lesson"
        learn = button("New to it? Learn first", lesson, "quiet", icon_name="hint")
        return (
            f'<div class="invitation" data-share="{self.link}">'
            f"{drawing('home-fair', 'home-scene')}{icon_button('home', 'Home', 'home', 'corner')}"
            f'<section class="card handbill"><p class="eyebrow">{GRAND if grand else CLUE}</p>'
            "<h1>Beat this!</h1>"
            f'<p class="handbill-claim"><bdi>{escape(sender.name)}</bdi> scored '
            f"{about(setup.game).points(sender.total)}</p>"
            f'<p class="handbill-facts">{line}</p>{totals}'
            '<p class="soft small">Checked by replaying every move. You get the same deal, '
            "and their game stays hidden until you finish.</p>"
            f'<div class="row">{ways}</div><div>{learn * self.newcomer}'
            f"{button('Just show me their game', 'reveal', 'quiet', icon_name='eye')}"
            "</div></section></div>"
        )

    def on_accept(self, _: str) -> None:
        take_up(self.app, same_deal(self.sent, self.seat), "rival", self.link)

    def on_compare(self, _: str) -> None:
        from carnival.web.screens.result import ResultScreen

        if self.own:
            self.app.push(ResultScreen(self.app, self.own.match, self.sent))

    def on_reveal(self, _: str) -> None:
        from carnival.web.screens.result import ResultScreen

        self.app.push(ResultScreen(self.app, self.sent))
