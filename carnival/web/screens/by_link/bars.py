"""The bar under the table, while a game by link is not simply being played."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from carnival import registry
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.formats.links import last_person
from carnival.text import Text, msg
from carnival.web.actions import Paste, Skipping
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import button, choices, emblem, icon, icon_button
from carnival.web.play.situation import Situation
from carnival.web.screens.friends.links import PASTE
from carnival.web.values import Action


class ByLinkUi(Protocol):
    """`ui/by_link.py`. Only a game that has it can be played by link."""

    def moment(self, state: Any) -> Text:
        """When in the game this is."""


class SendTurn(Action):
    pass


class SkipRecap(Skipping):
    pass


class ShowLine(Action):
    theirs: bool


class KeepLine(Action):
    pass


class Fork(NamedTuple):
    link: str
    match: Match
    shown: bool = False


def _bar(sign: Html, title: Text, line: Text, ways: Sequence[Child], **more: Any) -> Html:
    words = h.div["link-bar-words"](sign, h.p(h.strong(title), line and h.small(line)))
    label = msg("Game by link")
    return h.section["link-bar"](
        words, h.div["link-bar-ways"](ways), id="link-bar", aria_label=label, **more
    )


def waiting_bar(now: Situation, link: str) -> Html:
    match = now.match
    seat = match.setup.seats[match.seat or 0]
    name, sign = shown_name(seat.name), emblem(seat.colour)
    ours = last_person(match) not in now.notes.away
    if now.notes.link and now.notes.link.unsent(len(match.moves)):
        send = button(msg("Send the link"), SendTurn(), "primary", icon_name="share")
        return _bar(sign, msg("{name} is next", name=name), "", [send], data_turn_link=link)
    title = msg("Waiting for {name}") if ours else msg("It is the turn of {name}")
    again = msg("Send again") if ours else msg("Pass it on")
    ways = icon_button("link", PASTE, Paste()), icon_button("share", again, SendTurn())
    return _bar(sign, title.filled(name=name), "", ways, data_turn_link=link)


def recap_bar() -> Html:
    skip = button(msg("Skip"), SkipRecap(), icon_name="last", forward=True)
    return _bar(icon("history"), msg("Since your last turn"), "", [skip])


def fork_bar(ours: Match, fork: Fork) -> Html:
    state = ours.states[ours.shared_moves(fork.match)]
    name = shown_name(ours.setup.seats[ours.game.seat(state) or 0].name)
    when = registry.part(ours.setup.game, "ui.by_link", ByLinkUi).moment(state)
    line = msg("{moment}: {name} played differently. Both are kept until you choose.")
    lines = (False, msg("This device")), (True, msg("The link"))
    ways = (
        choices(msg("Version"), ShowLine, lines, fork.shown),
        button(msg("Keep this one"), KeepLine(), "go"),
    )
    title = msg("Two versions of this game")
    return _bar(icon("warning"), title, line.filled(moment=when, name=name), ways)
