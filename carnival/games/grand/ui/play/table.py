"""The Grand Carnival's play screen."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from carnival.core.match import Match
from carnival.core.thinking import Thinking
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import layout, taps
from carnival.games.grand.ui.play.model import Framing, TableModel, facing, facing_note
from carnival.games.grand.ui.play.panels import heading, tray
from carnival.games.grand.ui.play.turn import prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice, KeptChoice
from carnival.games.grand.ui.play.turn.draft import TurnDraft, offers_second_action, turn_key
from carnival.games.grand.ui.routes import Reference
from carnival.text import Text, joined, msg
from carnival.web.html import Child, Html
from carnival.web.html.widgets import button
from carnival.web.play.session import Session
from carnival.web.play.situation import CountHint, Note, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

# Seconds that a bot's move stays on show. Any other is a step on the way.
PAUSES = {"lay": 0.8, "build": 0.9, "walk": 1.2, "bigtop": 1.1, "barker": 0.6, "pass": 0.6}
STEP_PAUSE, HANDOVER, LINGER = 0.15, 0.45, 1.4
KEYS: Mapping[str, Action] = {
    "r": do.Rotate(),
    "f": do.Flip(),
    "c": do.Confirm(),
    "u": do.Undo(),
    "h": do.Hint(),
    "s": do.Card(),
    **{str(number): do.Choose(Move("cover", number)) for number in NUMBERS},
}


class GrandTable(NamedTuple):
    model: TableModel

    @property
    def choice(self) -> Choice | None:
        return self.model.choice

    @property
    def work(self) -> KeptChoice | None:
        choice = self.choice
        return choice.kept() if choice and (self.model.drafting or choice.turned) else None

    def view(self, now: Situation) -> Html:
        return layout.layout(self.model, now, Framing())

    def picture(self, now: Situation) -> Html:
        return self.view(now)

    def update(self, action: Action, now: Situation, fx: Effects) -> "GrandTable | None":
        model = _updated(self.model, action, now, fx)
        return None if model is None else GrandTable(model)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "GrandTable":
        fx.tasks.cancel(do.Hinted, do.StopLingering)
        match, model = now.match, _fresh(now)
        if len(match.moves) <= len(before.moves) or before.over:
            return GrandTable(model)
        mover = before.state.seat
        by_bot = bool(match.setup.seats[mover].bot)
        if by_bot:
            model = model._replace(unseen=match.states[story.turn_start(match, len(match.moves))])
        if self.model.watched is not None and not self.model.lingering:
            model = model._replace(watched=self.model.watched)
        elif match.seat != mover and (by_bot or not model.choice):
            # A finished turn stays on show while a bot thinks, or for a moment after a bot's.
            model = model._replace(watched=mover, lingering=True)
            if model.choice:
                fx.tasks.later(LINGER, do.StopLingering())
        if sound := _sound(before.state, now, by_bot):
            fx.audio.sound(sound)
        return GrandTable(model)

    def narrate(self, before: Match, now: Situation) -> Text:
        state, seats = now.match.state, now.match.setup.seats
        same_turn = turn_key(state) == turn_key(before.state)
        if same_turn and not self.choice:
            return ""
        mover = before.state.seat
        words = [self.model.stories[mover].told(seats[mover].name)]
        if state.phase in (Phase.LAY, Phase.KEEP):
            words += [msg("Drawn: {tile}.", tile=tray.tile_words(t)) for t in state.turn.tiles]
        if heading.stage(state) != heading.stage(before.state):
            words.append(joined((heading.stage(state), "."), ""))
        if self.choice:
            if not same_turn and len(seats) > 1:
                words.append(msg("{name} to play.", name=seats[state.seat].name))
            words += [prompts.warning(state, state), prompts.prompt(self.choice)]
        return joined(words)

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        seconds = HANDOVER
        if now.match.setup.seats[before.state.seat].bot:
            seconds = PAUSES.get(now.match.moves[-1].verb, STEP_PAUSE)
        # With no motion to watch, a glance is enough.
        return seconds / 4 if calm else seconds

    def holding(self, now: Situation) -> bool:
        return False

    def keys(self, now: Situation) -> Mapping[str, Action]:
        return KEYS

    def back(self, now: Situation) -> Action | None:
        if self.model.watched is not None and not self.model.lingering:
            return do.Look(self.model.watched)
        return do.Undo() if self.model.drafting else None

    def menu_items(self, now: Situation) -> Child:
        return (
            button(msg("Turn the view"), do.Face(), icon_name="turn-view"),
            button(msg("Pieces left"), do.Pieces(), icon_name="tiles"),
        )


def open_table(now: Situation, work: Any, fx: Effects) -> GrandTable:
    model = _fresh(now)
    if model.choice and isinstance(work, KeptChoice):
        model = model.with_choice(Choice.restored(now.match.state, work))
    return GrandTable(model)


def can_stop(state: State) -> bool:
    if state.phase == Phase.NUMBER:
        return True
    drawn = state.turn.blind and state.phase in (Phase.KEEP, Phase.LAY)
    return drawn or state.phase in (Phase.DOUBLE, Phase.GIFT) or offers_second_action(state)


def table_of(session: Session) -> GrandTable:
    return cast("GrandTable", session.table)


def framed(session: Session, framing: Framing) -> Html:
    """The table as a lesson or a puzzle shows it."""
    return layout.layout(table_of(session).model, session.now, framing)


def _fresh(now: Situation) -> TableModel:
    choice = Choice.begin(now.match.state) if now.can_play else None
    model = TableModel(story.latest(now.match))
    return model.with_choice(choice) if choice else model


def _sound(before: State, now: Situation, by_bot: bool) -> str:
    state = now.match.state
    old, new = before.ground, state.grounds[before.seat]
    if (old.tricks, old.finales, old.bonuses) != (new.tricks, new.finales, new.bonuses):
        return "good"
    if now.can_play and state.seat != before.seat:
        return "turn"
    return "place" if not by_bot or old != new else ""


def _updated(model: TableModel, action: Action, now: Situation, fx: Effects) -> TableModel | None:
    state = now.match.state
    match action:
        case do.Look(seat):
            own = seat in (state.seat, model.watched)
            return model._replace(watched=None if own else seat, lingering=False)
        case do.StopLingering():
            return model._replace(watched=None, lingering=False) if model.lingering else model
        case do.Hint():
            taps.choosing(model, now)
            if model.hint:
                return taps.take(model, model.hint[0], fx)
            if not model.hinting:
                fx.tasks.run(_advice(now.match.view(state.seat)), do.Hinted)
            return model._replace(hinting=True)
        case do.Hinted((moves, reason)):
            choice = Choice(TurnDraft.begin(state, moves))
            fx.tasks.send(CountHint())
            fx.messages.announce(msg("Hint: {reason}", reason=reason))
            return taps.take(model._replace(hinting=False, hint=(choice, reason)), choice, fx)
        case do.Face():
            fx.tasks.send(Note(facing_note(now), str((facing(now) + 1) % 4)))
            fx.nav.close()
        case do.Rules(topic):
            setup = now.match.setup
            fx.nav.open(Reference(topic, setup.options.pack, setup.edition))
        case do.Card() | do.Goal() | do.Goals() | do.Races() | do.Pieces():
            from carnival.games.grand.ui.play import dialogs

            fx.nav.show(dialogs.opened(action, state, now.match.setup.seats, model.shown(state)))
        case _:
            return taps.update(model, action, now, fx)
    return model


def _advice(view: State) -> Thinking[tuple[tuple[Move, ...], Text]]:
    from carnival.games.grand.bots.coach import hints

    hint = yield from hints.hint(view)
    return hint.moves, hint.reason
