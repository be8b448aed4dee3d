"""What a link opens on: who sent it, what there is to beat, and what scores in this city."""

from carnival.core.names import shown_name
from carnival.formats.links import changed_components
from carnival.games.grand.about import LEVELS
from carnival.games.grand.cities import city_named
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.play.actions import Begin
from carnival.games.grand.ui.play.panels import heading, scoring
from carnival.text import Text, joined, msg, plural
from carnival.web.html import Html, h
from carnival.web.html.widgets import button, dialog, drawing, notice
from carnival.web.play.situation import Situation
from carnival.web.screens.friends.share import CHANGED_COMPONENTS

_STEPS = (
    ("foundation", msg("Lay foundations")),
    ("attraction", msg("Build attractions")),
    ("guest", msg("Walk guests past them for tickets")),
)


def challenge(now: Situation) -> Text:
    """Who sent it, and what there is to beat."""
    if beat := running.to_beat(now.rival, now.rival_seat):
        return plural(
            "{name} scored {count} point on this very deal. Can you beat that?",
            "{name} scored {count} points on this very deal. Can you beat that?",
            beat[1],
            name=beat[0],
        )
    state, sender = now.match.state, now.notes.get("invited")
    sent = msg("A friend sent you this game.")
    if sender:
        sent = msg("{name} sent you this game.", name=shown_name(sender))
    if level := state.deal.difficulty:
        aim = msg("Reach all {count} goals in 7 rounds. Level: {level}.", level=LEVELS[level])
        goals = city_named(state.deal.city, state.deal.edition).thresholds
        return joined((sent, aim.filled(count=len(goals))))
    if len(state.grounds) > 1:
        return joined((sent, msg("The highest score after 7 rounds wins.")))
    return joined((sent, msg("Score all that you can in 7 rounds.")))


def briefing(now: Situation, newcomer: bool) -> Html:
    state = now.match.state
    body = (
        h.p["gc-challenge"](challenge(now)),
        changed_components(now.match.setup) and notice(CHANGED_COMPONENTS),
        h.ol["gc-steps plain"](h.li(drawing(symbol), h.span(text)) for symbol, text in _STEPS),
        h.h3(msg("What scores here")),
        scoring.rules(scoring.lines_in(state)),
    )
    start = button(msg("Start"), Begin(), "go big", forward=True, data_autofocus=True)
    promise = newcomer and h.p["soft small"](msg("Tips will guide your first turns."))
    return h.div["backdrop"](
        dialog(heading.title(state), body, (promise, start), "wide gc-briefing")
    )
