"""The story in pictures: the prizes vanish, the suspects line up, and the prizes come back."""

from carnival.games.clue.rules.cards import KINDS, name_of
from carnival.games.clue.rules.view import Truth, View
from carnival.games.clue.ui.actions import Proceed, Unseal
from carnival.games.clue.ui.pieces import (
    fate,
    line_up,
    onward,
    playing_card,
    sign,
    story_page,
)
from carnival.games.clue.ui.prompts import QUESTIONS
from carnival.text import Text, joined, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import icon

SCENES = 3
SECONDS = (6.0, 6.0)  # before each page turns by itself. The last waits for a tap.
# Each prize's symbol, and its left edge, width and height on the stall.
_PRIZES = (("duck", 52, 90, 90), ("prizes", 146, 156, 156), ("rocket", 300, 96, 125))
_COUNTER = 300


def told(scene: int, view: View) -> Text:
    if scene == 0:
        return msg("Look at all the prizes! Oh no, a thief has taken them!")
    if scene == 1:
        return joined(QUESTIONS[kind] for kind in view.variant.kinds)
    rule = msg("Find clues at the rides. What you find, you can cross off!")
    return joined([rule, view.variant.team and msg("Be quick, before the thief reaches the gate!")])


def _stall(kind: str) -> Html:
    prizes = (
        h.use["clue-prize"](
            href=f"#clue-{name}", x=x, y=_COUNTER - tall, width=wide, height=tall, style=f"--n:{n}"
        )
        for n, (name, x, wide, tall) in enumerate(_PRIZES)
    )
    gaps = (h.text["clue-gap"]("?", x=x + wide // 2, y=_COUNTER - 24) for _, x, wide, _ in _PRIZES)
    return h.svg["clue-stall", kind](
        h.use(href="#clue-stall"),
        kind == "robbed" and gaps,
        prizes,
        viewBox="0 0 440 400",
        aria_hidden=True,
    )


def _pictures(scene: int, view: View) -> Child:
    if scene == 0:
        return h.div["clue-set"](_stall("robbed"), sign("thief", "clue-sneak"))
    if scene == 1:
        kinds = enumerate(view.variant.kinds)
        rows = [h.div(sign(kind), line_up(KINDS[kind]), style=f"--row:{n}") for n, kind in kinds]
        return h.div["clue-parade"](rows, style=f"--kinds:{len(rows)}")
    # A blank card, since a real one would be taken for a clue.
    clue = h.span["clue-example"](sign("back"), sign("cross", "clue-cross"))
    hunt = sign("carousel", "clue-round"), icon("next"), sign("glass"), icon("next"), clue
    flight = h.div["clue-strip clue-flight"](sign("thief"), icon("next"), sign("gate"))
    return h.div["clue-strip"](hunt), view.variant.team and flight


def opening(scene: int, view: View, text: Text) -> Html:
    last = scene == SCENES - 1
    button = onward(msg("Play"), Proceed(), "play") if last else onward(msg("Next"), Proceed())
    page = h.div["clue-page"](_pictures(scene, view), id=f"clue-page-{scene}")
    return story_page(page, text, button)


def curtain(text: Text) -> Html:
    page = h.div["clue-page"](h.div["clue-set"](_stall("stocked")))
    return story_page(page, text, onward(msg("Play"), Proceed(), "play"))


def later(view: View, text: Text) -> Html:
    """The turns that a lesson leaves out, with their crosses landing one after another."""
    rides = h.div["clue-strip clue-tour"](sign(ride, "clue-round") for ride in view.visited[0])
    page = h.div["clue-page clue-later"](rides, line_up(view.cards, view.crossed))
    return story_page(page, text, onward(msg("Next"), Proceed()))


def ending_told(truth: Truth, caught: bool) -> Text:
    who = name_of(truth.envelope[0])
    if caught:
        return msg("{who} says sorry, and the prizes are back!", who=who)
    return msg("{who} ran so fast that the prizes fell out. They are back!", who=who)


def ending(truth: Truth, caught: bool | None, text: Text) -> Html:
    """The culprit unmasked, with the time and the place, and the prizes flying home.

    `caught` is None where there was no chase.
    """
    who, *rest = truth.envelope
    chase = caught is not None and fate(caught)
    culprit = h.div["clue-culprit"](
        h.div(playing_card(who), sign("thief")),
        h.div["clue-found", bool(chase) and "chased"](map(playing_card, rest), chase),
    )
    scene = h.div["clue-set solved"](culprit, _stall("restored"))
    page = h.div["clue-page"](scene, id="clue-page-end")
    return story_page(page, text, onward(msg("Hooray!"), Unseal(), "trophy"))
