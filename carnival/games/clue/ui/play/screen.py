"""The play screen: its bar, and the stage under it."""

from carnival.core.names import shown_name
from carnival.games.clue.rules.view import Truth
from carnival.games.clue.ui.actions import Peek, Proceed, Repeat, Skip, Unpeek
from carnival.games.clue.ui.fairground import board
from carnival.games.clue.ui.pieces import mover, onward, sign
from carnival.games.clue.ui.play import public, reveal, sheet, story
from carnival.games.clue.ui.play.sight import Rival, Sight
from carnival.games.clue.ui.play.stages import Turn
from carnival.text import Text, msg, plural
from carnival.web.actions import Back
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import control, icon_button
from carnival.web.play.situation import Undo, menu_button

_SHEETS = {"peek": sheet.peek, "note": sheet.note, "ask": sheet.ask, "guess": sheet.guess}


def screen(turn: Turn, sight: Sight) -> Html:
    stage, view = turn.stage(sight), sight.public
    leave = icon_button("close", msg("Leave the lesson"), Back()) if turn.guided else menu_button()
    progress = not (sight.team or view.truth) and public.rounds(view)
    if turn.aside:
        leave = icon_button("back", msg("Back"), Unpeek())
    tools = h.div["clue-tools"](
        turn.can_speak and icon_button("speech", msg("Say it again"), Repeat()),
        _tools(stage, turn, sight),
    )
    # A new id restarts a stage's entrance, and drops the last player's elements.
    name = f"clue-at-{stage.replace('drop', 'call')}"
    body = h.div["clue-body"](_body(stage, turn, sight), id=name)
    bar = h.div["clue-bar"](leave, h.h1["clue-words"](view.variant.title), progress, tools)
    scene = f"{stage} {turn.place.scene} {view.seat if stage == 'cover' else ''}"
    guarded = stage in ("cover", "seen")
    return h.div["clue"](bar, body, data_stage=stage, data_scene=scene, data_guarded=guarded)


def _tools(stage: str, turn: Turn, sight: Sight) -> Child:
    if stage in ("curtain", "story", "reveal"):
        return icon_button("last", msg("Skip"), Skip())
    if turn.guided:
        return None
    before_walk = sight.can_play and sight.public.phase in ("roll", "go")
    shut = stage not in ("board", "seen") or not before_walk
    peek = control(sign("pad"), Peek(), "button round", aria_label=msg("My sheet"), disabled=shut)
    undo = msg("Undo")
    if sight.undo:
        undo = msg("Take back {name}'s move", name=shown_name(sight.undo.name))
    return not sight.team and peek, icon_button("undo", undo, Undo(), disabled=not sight.undo)


def _body(stage: str, turn: Turn, sight: Sight) -> Html:
    text, seats, view = turn.prompt(sight), sight.seats, sight.public
    match stage:
        case "story":
            return story.opening(turn.place.scene, view, text)
        case "curtain":
            return story.curtain(text)
        case "unsure":
            return public.unsure(view, text)
        case "later":
            return story.later(sight.own, text)
        case "call" | "drop":
            return reveal.call(view, seats, turn.called, turn.dropping)
        case "seen" if turn.may_roll(sight):
            roller = h.div["clue-roller", f"seat-{sight.player.colour}"]
            return reveal.seen(view, seats, text, roller(mover(sight.player), public.roll_button()))
        case "seen":
            return reveal.seen(view, seats, text, onward(msg("Next"), Proceed()))
        case "reveal" if view.truth:
            return _reveal(view.truth, turn.place.opened, sight, text)
        case "cover":
            return public.cover(view, seats, text)
        case "board":
            return _fair(turn, sight, text)
    return _SHEETS[stage](sight, text, turn.place.marks)


def _fair(turn: Turn, sight: Sight, text: Text) -> Html:
    seats, view = sight.seats, sight.public
    due = view.seat if (walker := turn.walker(sight)) is None else walker
    action = public.action(view, seats, sight.can_play, turn.walking)
    if sight.team:
        more = public.open_sheet(view, sight.can_play and view.phase == "roll" and not turn.guided)
    else:
        more = public.roster(view, seats, due, sight.preferences.reminder)
    side = public.turn_card(seats[due], text, action), more, sight.rival and _ghost(sight.rival)
    return h.div["clue-fair", sight.team and "team"](
        board(view, seats, stops=turn.stops(sight), walking=turn.walking, nudged=sight.nudged),
        h.div["clue-side"](side),
    )


def _reveal(truth: Truth, opened: int, sight: Sight, text: Text) -> Html:
    if not opened:
        return reveal.sealed(text)
    if opened <= len(truth.envelope):
        return reveal.show(truth, sight.seats, sight.team, opened, text)
    return story.ending(truth, sight.solved if sight.team else None, text)


def _ghost(rival: Rival) -> Html:
    text = plural(
        "{name} had {count} right token by now",
        "{name} had {count} right tokens by now",
        rival.right,
        name=shown_name(rival.name),
    )
    return h.p["clue-ghost"](sign("gold"), h.span(text))
