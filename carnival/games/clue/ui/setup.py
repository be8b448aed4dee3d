"""Clue Carnival's half of the set-up screen, and the two preferences kept with a save."""

from carnival.core.setup import Setup
from carnival.games.clue.rules.game import MOST
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.ui.pieces import sign
from carnival.web.html.widgets import button, card, control, switch
from carnival.web.screen import Host
from carnival.web.table import Options

_ABOUT = {
    "clue-simple": "Who and when. Six rides, five rounds.",
    "clue-clever": "And where. Nine rides, questions and Secret Paths.",
}


def automatic(notes: dict[str, str]) -> bool:
    return notes.get("crossing") == "automatic"


def spoken(notes: dict[str, str]) -> bool:
    return notes.get("voice") != "off"


def toggled(notes: dict[str, str], key: str) -> str:
    if key == "crossing":
        return "tap" if automatic(notes) else "automatic"
    return "off" if spoken(notes) else "on"


def preferences(notes: dict[str, str], can_speak: bool) -> str:
    by_hand = "Otherwise players tap the matching pictures."
    voice = "Secrets are never spoken." if can_speak else "This device has no voice of its own."
    return switch("Cross off for me", "prefer crossing", automatic(notes), by_hand) + switch(
        "Speak the prompts",
        "prefer voice",
        can_speak and spoken(notes),
        voice,
        disabled=not can_speak,
    )


class ClueOptions(Options):
    def seat_range(self) -> tuple[int, int]:
        return 2, MOST

    def view(self) -> str:
        variants = "".join(map(self._variant, _ABOUT))
        learn = button("Show me how", f"open clue-lesson {self.setup.game}", icon_name="hint")
        rules = button("Rules", "open clue-rules", icon_name="book")
        helps = preferences(self.notes, self.host.can_speak())
        return card("Which game?", f'<div class="clue-variants">{variants}</div>') + card(
            "A little help", f'{helps}<div class="row">{learn}{rules}</div>'
        )

    def _variant(self, game: str) -> str:
        variant = VARIANTS[game]
        signs = "".join(sign(kind) for kind in variant.kinds)
        body = (
            f'<span class="clue-kinds">{signs}</span>'
            f'<strong class="display">{variant.title}</strong>'
            f"<small>{_ABOUT[game]}</small>"
        )
        return control(body, f"variant {game}", aria_pressed=game == self.setup.game)

    def on_variant(self, game: str) -> None:
        self.setup = self.setup._replace(game=game)

    def on_prefer(self, key: str) -> None:
        self.notes[key] = toggled(self.notes, key)


def open_options(host: Host, setup: Setup, notes: dict[str, str]) -> Options:
    return ClueOptions(host, setup, notes)
