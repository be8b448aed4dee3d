"""Taps, drags and keys become a choice, and then moves."""

from carnival.core.errors import IllegalMove
from carnival.core.names import shown_name
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import SKIP
from carnival.games.grand.model.state import Phase
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.guide.tips import tip_named
from carnival.games.grand.ui.play.model import TableModel
from carnival.games.grand.ui.play.panels import bar
from carnival.games.grand.ui.play.turn import dragging, prompts
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.explain import explain
from carnival.text import joined, msg
from carnival.web.actions import Drag
from carnival.web.play import situation
from carnival.web.play.situation import Commit, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

_SOUNDS = {"lay": "place", "build": "place", "walk": "step", "bigtop": "step", "barker": "place"}


def update(model: TableModel, action: Action, now: Situation, fx: Effects) -> TableModel | None:
    match action:
        case do.Square(spot):
            return _tapped(model, spot, now, fx)
        case Drag():
            return _dragged(model, action, now, fx)
        case do.Undo():
            return _undone(model, now, fx)
        case do.Returns():
            return model._replace(returning=not model.returning)
        case do.Confirm() | do.Finish() if model.trial:
            raise IllegalMove(msg("Just trying. Nothing is played."))
        case do.Confirm():
            if not (choice := choosing(model, now)).draft.ready:
                raise IllegalMove(prompts.prompt(choice))
            fx.tasks.send(Commit(tuple(choice.draft.moves)))
        case do.Finish(move):
            fx.tasks.send(Commit(tuple(choosing(model, now).choose(move).draft.moves)))
        case do.LayDrawn(square):
            if model.held and model.held.draft.phase == Phase.LAY:
                return take(model, model.held.moved_to(square), fx)
        case _ if isinstance(action, do.PLAYING):
            chosen = _chosen(choosing(model, now), action)
            if model.trial and chosen.draft.blind:
                raise IllegalMove(msg("The face-down stack can only be drawn on your turn."))
            if fx.nav.covered:
                fx.nav.close()
            return take(model, chosen, fx)
        case _:
            return None
    return model


def choosing(model: TableModel, now: Situation) -> Choice:
    if model.held:
        return model.held
    if now.match.over:
        raise IllegalMove(msg("The game is over."))
    name = shown_name(now.match.setup.seats[now.match.state.seat].name)
    raise IllegalMove(msg("It is {name}'s turn. Tap your own board to try a piece.", name=name))


def _chosen(choice: Choice, action: Action) -> Choice:
    match action:
        case do.Choose(move):
            return choice.choose(move)
        case do.Decline(phase):
            return choice.choose(SKIP, phase)
        case do.Peanut():
            return choice.with_peanut()
        case do.Tool(tool):
            return choice.with_tool(tool)
        case do.Rotate() | do.Flip():
            return choice.rotated(flip=isinstance(action, do.Flip))
    return Choice(choice.draft)


def take(model: TableModel, choice: Choice, fx: Effects) -> TableModel:
    """Preview the choice, with its sound and its words."""
    old, tip = model.held.draft.moves if model.held else [], model.guidance.tip
    model = model.holding(choice)
    fresh = [move.verb for move in choice.draft.moves if move not in old]
    sound = next((_SOUNDS[verb] for verb in fresh if verb in _SOUNDS), "tap")
    fx.audio.sound("ticket" if sound == "step" and model.told.gains else sound)
    preview = model.told.told(msg("Preview")) if model.told.deeds else ""
    points = bar.points_earned(choice.draft)
    earned = points and joined((points, "."), "")
    told = model.guidance.tip not in ("", tip) and tip_named(model.guidance.tip).text
    fx.messages.announce(joined((preview, earned, prompts.prompt(choice), told)))
    return model


def _tapped(model: TableModel, spot: str, now: Situation, fx: Effects) -> TableModel:
    state, choice = now.match.state, model.held
    if model.lingering and choice:
        # The tap was aimed at another's board, so it only brings back one's own.
        return model.watching(None)
    ground = state.grounds[model.shown(state)]
    if choice and (model.trial or model.watched is None):
        if choice.draft.blind and (square := grid.SQUARES.get(spot, 0) & ground.empty):
            fx.tasks.send(Commit(tuple(choice.draft.moves)))
            fx.tasks.send(do.LayDrawn(square))
            return model
        if tapped := choice.tapped(spot):
            return take(model, tapped, fx)
        ground = choice.draft.ground
    text, topic = explain(ground, spot, state.deal.pack)
    fx.messages.toast(text, msg("Rules"), do.Rules(topic))
    return model


def _undone(model: TableModel, now: Situation, fx: Effects) -> TableModel:
    if model.held and model.drafting:
        return take(model, model.held.stepped_back(), fx)
    if now.can_undo:
        fx.tasks.send(situation.Undo())
        return model
    if now.match.moves and not now.match.over:
        raise IllegalMove(msg("A new tile has been turned over since, so that turn has to stand."))
    raise IllegalMove(msg("There is nothing to undo."))


def _dragged(model: TableModel, drag: Drag, now: Situation, fx: Effects) -> TableModel:
    grip, choice, start, spot = model.grip, model.held, drag.path[0], drag.path[-1]
    model = model._replace(grip=None)
    if not choice or (model.watched is not None and not model.trial):
        return model
    if drag.phase == "cancel":
        return model.holding(grip[0]) if grip else model
    try:
        held = grip[1] if grip else dragging.picked_up(choice, start)
        if model.trial and held.draft.blind:
            return model
        if drag.phase == "move":
            model = (model if grip else model.holding(held))._replace(grip=grip or (choice, held))
            return model.holding(dragging.dropped(held, start, spot))
        model = take(model, dragging.dropped(held, start, spot), fx)
        return _tapped(model, spot, now, fx) if held.draft.blind and spot in grid.SQUARES else model
    except IllegalMove as refusal:
        if drag.phase == "end":  # passing over a square is no fault; letting go there is
            fx.messages.toast(refusal.reason)
            fx.audio.sound("wrong")
        return model
