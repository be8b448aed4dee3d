"""The table's bar: the menu, the city and the round, Help and Undo."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.grand import about
from carnival.games.grand.cities import city_named
from carnival.games.grand.model import modules, supplies
from carnival.games.grand.model.state import ROUNDS, Phase, State
from carnival.games.grand.ui.daily.deal import daily_label
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.model import Framing, TableModel, acting, people
from carnival.text import Text, listed, msg, per_language
from carnival.web.html import Html, fragment, h
from carnival.web.html.parts import part
from carnival.web.html.widgets import icon_button
from carnival.web.play.situation import Situation, menu_button

# (module, symbol, label, count)
SUPPLIES = (
    ("", "guest", msg("Guests"), supplies.guests),
    ("", "barker", msg("Barkers"), supplies.barkers),
    (modules.MINIS, "mini", msg("Mini foundations"), supplies.minis),
    (modules.GOLDEN, "golden-ticket", msg("Golden tickets"), supplies.golden),
    (modules.CLOWNS, "clown", msg("Clowns"), supplies.clowns),
    (modules.PEANUTS, "peanut", msg("Peanuts"), supplies.peanuts),
)


def title(state: State) -> Text:
    city = city_named(state.deal.city, state.deal.edition)
    return about.NAME if city.id == "base" else city.name


def stage(state: State) -> Text:
    if state.phase == Phase.DOUBLE:
        return msg("Setting up")
    if state.phase == Phase.OVER:
        return msg("The end")
    if state.turn.gifts:
        return msg("Gifts")
    return msg("Last round") if state.round == ROUNDS else msg("Round {round}", round=state.round)


def news(before: State, state: State, seats: tuple[Seat, ...]) -> Text:
    """A new round and who starts it, or else a supply that has just run out."""
    if state.phase == Phase.OVER:
        return ""
    if stage(before) == stage(state):
        spent = [label for _, _, label, left in SUPPLIES if left(before) and not left(state)]
        return spent and msg("{pieces}: none left", pieces=listed(spent)) or ""
    if len(seats) == 1:
        dealt = state.round > before.round and state.railyard != before.railyard
        return msg("{round}: new tiles", round=stage(state)) if dealt else stage(state)
    name = shown_name(seats[state.seat].name)
    return msg("{round}: {name} starts", round=stage(state), name=name)


@per_language(16)
def _title(name: Text, label: Text, when: Text, rounds: int) -> Html:
    lamps = h.span["gc-lamps"](
        (h.i[n < rounds and "lit"]() for n in range(ROUNDS)),
        role="img",
        aria_label=msg("Round {round} of {rounds}", round=rounds, rounds=ROUNDS),
    )
    said = h.h1[label and "unseen"](h.bdi(name)), label and h.small(label), h.p(when, lamps)
    return part("round", said, "gc-title")


@per_language(32)
def _tools(helps: bool, can_help: bool, can_undo: bool, undone: Text) -> Html:
    whose = undone and msg("Takes back {name}'s turn.", name=undone)
    return fragment(
        helps and icon_button("hint", msg("Help"), do.Help(), aria_disabled=not can_help or None),
        icon_button(
            "undo",
            msg("Undo"),
            do.Undo(),
            aria_disabled=not can_undo or None,
            aria_description=whose or None,
        ),
    )


def label(now: Situation, framing: Framing) -> Text:
    return framing.title or daily_label(now.notes)


def heading(model: TableModel, now: Situation, framing: Framing) -> Html:
    state = now.match.state
    name = framing.title or title(state)
    if framing.bare:
        return h.h1["unseen"](h.bdi(name))
    drafting = len(people(now)) == 1 and model.places[acting(now)].drafting
    undoes = drafting or now.can_undo or now.can_take_back
    tools = _tools(framing.help, now.can_play, undoes, "" if drafting else now.undone_name)
    named = _title(name, label(now, framing), stage(state), state.round)
    return h.div["gc-bar"](menu_button(), named, part("bar", tools))
