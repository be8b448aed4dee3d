"""The wordless lesson: a hand points the way through the first and last rounds of a real game."""

from carnival import registry
from carnival.core.match import Match
from carnival.core.setup import Seat, Setup
from carnival.core.thinking import finish
from carnival.games.clue.ui.pieces import mover, onward, picture, sign, words
from carnival.games.clue.ui.table import ClueTable
from carnival.registry import think
from carnival.web.html.widgets import icon, icon_button
from carnival.web.screen import Host, Screen
from carnival.web.sitting import Sitting
from carnival.web.table import Table

SEATS = (Seat("Detective", "red"), Seat("Robot", "blue", "easy"))
# Deals on which following the hand finds two cards first, meets a question in Clever, and wins.
SEEDS = {"clue-simple": 38, "clue-clever": 546}
_SCENES = {
    "story": "The prizes are missing! Who took them, and when? The envelope knows.",
    "later": "Round after round, you cross off more and more. Here comes the last one!",
    "end": "You are a detective! Now play a game of your own.",
}


def last_round(match: Match) -> Match:
    """Play the rounds in between for the learner."""
    while match.state.round < match.state.variant.rounds - 1:
        match = match.play(*finish(think(match, SEATS[match.state.seat].bot or "hard")))
    return match


def _suspects(cards: tuple[str, ...], crossed: frozenset[str]) -> str:
    """Every card, with the crosses landing one after another."""
    order = [card for card in cards if card in crossed]
    cells = "".join(
        f'<span class="crossed" style="--n:{order.index(card)}">{picture(card)}'
        f"{sign('cross', 'clue-cross')}</span>"
        if card in crossed
        else f"<span>{picture(card)}</span>"
        for card in cards
    )
    return f'<div class="clue-suspects" style="--rows:{len(cards) // 6}">{cells}</div>'


class LessonTable(ClueTable):
    def exit_button(self) -> str:
        return icon_button("close", "Skip the lesson", "back")

    def stops(self) -> tuple[str, ...]:
        """Only rides at first, so that no learner misses the sheet."""
        view, stops = self.public, super().stops()
        return stops if view.round else tuple(s for s in stops if s in view.variant.board.rides)


class Lesson(Sitting):
    name = "lesson"
    title = "Clue Carnival: learn to play"

    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host, registry.begin(Setup(game, SEEDS[game], SEATS)))
        self.route = f"clue-lesson {game}"
        self.scene = "story"

    def open_table(self) -> Table:
        return LessonTable(self)

    def view(self) -> str:
        return f'<div class="clue-lesson">{self._scene() if self.scene else super().view()}</div>'

    def _scene(self) -> str:
        again = icon_button("rotate", "Again", "again") if self.scene == "end" else ""
        way = onward("Play", "real-game", "play") if again else onward("Next", "turn-page")
        leave = icon_button("close", "Leave the lesson", "back")
        return (
            f'<div class="clue"><div class="clue-bar">{leave}'
            f'{words(self.title, "h1")}</div><div class="clue-body" id="clue-at-{self.scene}">'
            f'<div class="clue-scene clue-rays {self.scene}">{self._pictures()}'
            f'{words(_SCENES[self.scene], "p")}<div class="clue-foot">{again}{way}</div>'
            "</div></div></div>"
        )

    def _pictures(self) -> str:
        if self.scene == "end":
            return f'<div class="clue-strip">{mover(SEATS[0])}{sign("crown")}{sign("prizes")}</div>'
        if self.scene == "later":
            view = self.match.view(0)
            rides = icon("next").join(map(sign, view.visited[0]))
            return f'<div class="clue-strip">{rides}</div>{_suspects(view.cards, view.crossed)}'
        thief = f'<span class="clue-theft">{sign("prizes")}{sign("who")}</span>'
        strip = f'<div class="clue-strip">{thief}{icon("next")}{sign("envelope")}</div>'
        return strip + _suspects(self.match.view(0).cards, frozenset())

    def _show(self, scene: str) -> None:
        self.scene = scene
        self.enter()

    def enter(self) -> None:
        if self.scene:
            self.host.speak(_SCENES[self.scene])
            self.host.announce(_SCENES[self.scene])
        else:
            super().enter()

    def settle(self) -> None:
        if not self.scene and self.match.state.round == 1:
            self.jump(last_round(self.match))
            self._show("later")
        if not self.scene:
            super().settle()

    def finish(self) -> None:
        self._show("end")

    def on_turn_page(self, _: str) -> None:
        self._show("")

    def on_again(self, _: str) -> None:
        self.host.replace(Lesson(self.host, self.match.setup.game))

    def on_real_game(self, _: str) -> None:
        self.host.home()
        self.host.set_up(Setup(self.match.setup.game, 0, ()))


def open_screen(host: Host, argument: str) -> Screen:
    return Lesson(host, argument if argument in SEEDS else "clue-simple")
