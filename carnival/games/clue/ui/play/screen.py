"""The play screen: its bar, and the stage under it."""

from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.actions import Answer, Peek, Repeat
from carnival.games.clue.ui.board.fairground import board
from carnival.games.clue.ui.pieces import onward, sign
from carnival.games.clue.ui.play import public, reveal, sheet
from carnival.games.clue.ui.play.sight import Rival, Sight
from carnival.games.clue.ui.play.stages import Turn
from carnival.text import Text, msg, plural
from carnival.web.actions import Back
from carnival.web.html import Html, h
from carnival.web.html.widgets import control, icon_button
from carnival.web.play.situation import Undo, menu_button

_DESKS = {"peek": sheet.peek, "note": sheet.note, "ask": sheet.ask, "guess": sheet.guess}


def screen(turn: Turn, sight: Sight) -> Html:
    stage, view = turn.stage(sight), sight.public
    leave = icon_button("close", msg("Skip the lesson"), Back()) if turn.guided else menu_button()
    title = h.h1["clue-words"](view.variant.title)
    return h.div["clue"](
        h.div["clue-bar"](leave, title, public.rounds(view), _tools(stage, turn, sight)),
        # A new id for each stage restarts its entrance, and drops the last player's elements.
        h.div["clue-body"](_body(stage, turn, sight), id=f"clue-at-{stage}"),
        data_stage=stage,
    )


def _tools(stage: str, turn: Turn, sight: Sight) -> Html:
    may_peek = stage == "board" and sight.can_play and sight.public.phase in ("roll", "go")
    return h.div["clue-tools"](
        turn.can_speak and icon_button("speech", msg("Say it again"), Repeat()),
        control(
            sign("pad"), Peek(), "button round", aria_label=msg("My sheet"), disabled=not may_peek
        ),
        icon_button("undo", msg("Undo"), Undo(), disabled=not sight.can_undo),
    )


def _body(stage: str, turn: Turn, sight: Sight) -> Html:
    text, seats, view = turn.prompt(sight), sight.seats, sight.public
    if view.truth:
        return _reveal(view.truth, turn.opened, sight, text)
    if stage == "call":
        return public.all_guess(view, seats, turn.calling(sight) and onward(msg("Guess"), Answer()))
    if stage == "cover":
        return public.cover(view, seats, text)
    if stage in _DESKS:
        return _DESKS[stage](sight.own, seats, text, turn.marks)
    due = view.seat if (walker := turn.walker(sight)) is None else walker
    action = public.action(view, seats, sight.can_play, turn.walking)
    return h.div["clue-fair"](
        board(view, seats, stops=turn.stops(sight), walking=turn.walking),
        public.side(view, seats, due, text, action, sight.rival and _ghost(sight.rival)),
    )


def _reveal(truth: Truth, opened: int, sight: Sight, text: Text) -> Html:
    if not opened:
        return reveal.sealed(text)
    if opened > len(truth.envelope):
        return reveal.bow(sight.seats, sight.winners, text)
    return reveal.show(truth, sight.seats, opened, text)


def _ghost(rival: Rival) -> Html:
    text = plural(
        "{name} had {count} right token by now",
        "{name} had {count} right tokens by now",
        rival.right,
        name=rival.name,
    )
    return h.p["clue-ghost"](sign("gold"), h.span(text))
