"""The Grand Carnival's play screen."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.thinking import Thinking
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import layout, taps
from carnival.games.grand.ui.play.guide.progress import (
    BRIEFED,
    ITEMS,
    Guidance,
    city_key,
    read_guidance,
)
from carnival.games.grand.ui.play.guide.tips import tip_named
from carnival.games.grand.ui.play.model import Framing, Suggestion, TableModel
from carnival.games.grand.ui.play.panels import heading, tray
from carnival.games.grand.ui.play.turn import prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice, KeptChoice
from carnival.games.grand.ui.play.turn.draft import TurnDraft, offers_second_action, turn_key
from carnival.games.grand.ui.play.turn.trial import trial
from carnival.games.grand.ui.routes import Reference
from carnival.text import Text, joined, msg
from carnival.web.actions import Close
from carnival.web.html import Child, Html
from carnival.web.html.widgets import button
from carnival.web.play.session import Session
from carnival.web.play.situation import CountHint, Note, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

# Seconds that a bot's move stays on show. Any other is a step on the way.
PAUSES = {"lay": 0.8, "build": 0.9, "walk": 1.2, "bigtop": 1.1, "barker": 0.6, "pass": 0.6}
STEP_PAUSE, HANDOVER, LINGER = 0.15, 0.45, 1.4
_DIALOGS = (do.Advice, do.Card, do.Goal, do.Goals, do.Hint, do.Pieces, do.Races, do.Supply)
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
        return (
            choice.kept()
            if choice and (choice.draft.touched or choice.tool or choice.turned)
            else None
        )

    def view(self, now: Situation) -> Html:
        return layout.layout(self.model, now, Framing())

    def picture(self, now: Situation) -> Html:
        return self.view(now)

    def update(self, action: Action, now: Situation, fx: Effects) -> "GrandTable | None":
        model = _updated(self.model, action, now, fx)
        return None if model is None else GrandTable(model)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "GrandTable":
        fx.tasks.cancel(do.Hinted, do.StopLingering)
        match, model = now.match, _fresh(now, self.model.guidance.stored(fx))
        if len(match.moves) <= len(before.moves) or before.over:
            return GrandTable(model)
        mover, replay = before.state.seat, not any(map(now.here, range(len(match.setup.seats))))
        by_bot = not now.here(mover)  # or by a friend, whose moves are shown as a bot's are
        if by_bot:
            model = model._replace(unseen=match.states[story.turn_start(match, len(match.moves))])
        if self.model.looking:
            model = _still_looking(model, self.model, now)
        elif (replay or not now.away) and match.seat != mover and (by_bot or not model.choice):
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
        words = [self.model.stories[mover].told(shown_name(seats[mover].name))]
        if state.phase in (Phase.LAY, Phase.KEEP):
            words += [msg("Drawn: {tile}.", tile=tray.tile_words(t)) for t in state.turn.tiles]
        if heading.stage(state) != heading.stage(before.state):
            words.append(joined((heading.stage(state), "."), ""))
        if self.choice:
            if not same_turn and len(seats) > 1:
                words.append(msg("{name} to play.", name=shown_name(seats[state.seat].name)))
            tip = self.model.guidance.tip
            words += [prompts.warning(state, state), prompts.prompt(self.choice)]
            words.append(tip and tip_named(tip).text)
        return joined(words)

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        seconds = HANDOVER
        if not now.here(before.state.seat):
            seconds = PAUSES.get(now.match.moves[-1].verb, STEP_PAUSE)
        # With no motion to watch, a glance is enough.
        return seconds / 4 if calm else seconds

    def holding(self, now: Situation) -> bool:
        return self.model.guidance.briefing

    def keys(self, now: Situation) -> Mapping[str, Action]:
        return {} if self.model.guidance.briefing else KEYS

    def back(self, now: Situation) -> Action | None:
        model, shown = self.model, self.model.shown(now.match.state)
        if model.drafting:
            return do.Undo()
        return do.Look(shown) if model.looking and not (now.away and now.here(shown)) else None

    def menu_items(self, now: Situation) -> Child:
        return (
            button(msg("Turn the view"), do.Face(), icon_name="turn-view"),
            button(msg("Pieces left"), do.Pieces(), icon_name="tiles"),
        )


def open_table(now: Situation, work: Any, fx: Effects) -> GrandTable:
    model = _fresh(now, read_guidance(now, fx))
    if model.choice and isinstance(work, KeptChoice):
        model = model.holding(Choice.restored(now.match.state, work))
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


def _fresh(now: Situation, guidance: Guidance) -> TableModel:
    model = TableModel(story.latest(now.match), guidance)
    return model.holding(Choice.begin(now.match.state)) if now.can_play else _unwatched(model, now)


def _unwatched(model: TableModel, now: Situation) -> TableModel:
    """With the board of the seat to play enlarged, or while that is elsewhere one from here."""
    state = now.match.state
    people = [seat for seat in range(len(state.grounds)) if now.away and now.here(seat)]
    return model.watching(people[0], trial(state, people[0])) if people else model.watching(None)


def _still_looking(model: TableModel, earlier: TableModel, now: Situation) -> TableModel:
    """A look outlasts others' moves, and what a player tried is there when their turn comes."""
    state = now.match.state
    seat = earlier.shown(state)
    if seat != state.seat:
        return model.watching(seat, trial(state, seat, earlier.trial))
    if model.choice and earlier.trial:
        return model.holding(Choice.restored(state, earlier.trial.kept()))
    return model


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
        case do.Look(seat) if seat == state.seat or (model.looking and seat == model.watched):
            return _unwatched(model, now)
        case do.Look(seat):
            return model.watching(seat, trial(state, seat))
        case do.StopLingering():
            return model.watching(None) if model.lingering else model
        case do.Begin() | Close() if model.guidance.briefing:
            fx.tasks.send(Note(BRIEFED, "1"))
            fx.profile.items(ITEMS).put(city_key(now), True)
            return model._replace(guidance=model.guidance._replace(briefing=False))
        case do.Hint() if now.match.hints or not model.choice:
            return _hinting(model, now, fx)
        case do.TakeHint():
            fx.nav.close()
            return _hinting(model, now, fx)
        case do.Hinted((moves, reason, squares)):
            hint = Suggestion(Choice(TurnDraft.begin(state, moves)), reason, squares)
            fx.tasks.send(CountHint())
            fx.messages.announce(msg("Hint: {reason}", reason=reason))
            return taps.take(
                model.watching(None)._replace(hinting=False, hint=hint), hint.choice, fx
            )
        case do.Face():
            fx.tasks.send(Note(now.facing_note, str((now.facing + 1) % 4)))
            fx.nav.close()
        case do.Rules(topic):
            setup = now.match.setup
            fx.nav.open(Reference(topic, setup.options.pack, setup.edition))
        case _ if isinstance(action, _DIALOGS):
            from carnival.games.grand.ui.play import dialogs

            fx.nav.show(dialogs.opened(action, state, now.match.setup.seats, model))
        case _:
            return taps.update(model, action, now, fx)
    return model


def _hinting(model: TableModel, now: Situation, fx: Effects) -> TableModel:
    model = model.watching(None)
    taps.choosing(model, now)
    if model.hint:
        return taps.take(model, model.hint.choice, fx)
    if not model.hinting:
        fx.tasks.run(_advice(now.match.view(now.match.state.seat)), do.Hinted)
    return model._replace(hinting=True)


def _advice(view: State) -> Thinking[tuple[tuple[Move, ...], Text, int]]:
    from carnival.games.grand.bots.coach.hints import hint

    found = yield from hint(view)
    return found.moves, found.reason, found.squares
