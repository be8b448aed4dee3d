"""Everyone's board, numbers and score, always in the same place."""

from collections.abc import Mapping

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand.model.fairground import Fairground
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.scoring.scorer import Standing
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.play.actions import Look
from carnival.games.grand.ui.play.panels.scoring import at_risk, earned
from carnival.games.grand.ui.play.turn.story import NOTHING, Story
from carnival.text import joined, listed, msg, per_language
from carnival.web.html import Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import classes, control, emblem


@per_language(32)
def _inside(
    index: int,
    seat: Seat,
    ground: Fairground,
    numbers: tuple[int, ...],
    standing: Standing,
    told: Story,
) -> Html:
    free = h.span["gc-free"](
        (h.i[n not in numbers and "used"](n) for n in NUMBERS), aria_hidden=True
    )
    return fragment(
        h.span["gc-name"](emblem(seat.colour), h.bdi(shown_name(seat.name))),
        " ",
        h.b["gc-score"](standing.earned, id=f"score-{index}-{standing.earned}"),
        " ",
        thumbnail(ground, last=told.squares, seat=index, walk=told.walk),
        free,
        h.span["gc-risk"](at_risk(standing)),
        " ",
        h.span["gc-last"](told.brief),
    )


@per_language(64)
def _said(numbers: tuple[int, ...], standing: Standing, playing: bool) -> str:
    left = numbers and msg("Numbers left: {numbers}", numbers=listed(numbers))
    facts = earned(standing, standing.earned), at_risk(standing), left
    return str(joined((*facts, playing and msg("to play")), ", "))


def players(
    state: State, seats: tuple[Seat, ...], stories: Mapping[int, Story], shown: int
) -> Html:
    cards = []
    for n, standing in enumerate(running.standings(state.position)):
        playing, numbers = n == state.seat and state.phase != Phase.OVER, state.hands[n].numbers
        inside = _inside(n, seats[n], state.grounds[n], numbers, standing, stories.get(n, NOTHING))
        kind = classes("gc-player", f"seat-{seats[n].colour}", playing and "playing")
        said = _said(numbers, standing, playing)
        card = control(inside, Look(n), kind, aria_description=said, aria_pressed=n == shown)
        cards.append(part(f"player-{n}", card, aside=True))
    return h.div["gc-players"](cards, role="group", aria_label=msg("Players"))
