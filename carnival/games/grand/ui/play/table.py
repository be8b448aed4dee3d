"""The Grand Carnival's play screen."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from carnival.core.errors import IllegalMove
from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.thinking import Thinking
from carnival.games.grand.model import grid
from carnival.games.grand.model.moves import PASS, Move
from carnival.games.grand.model.state import NUMBERS, Phase, State
from carnival.games.grand.rules import chances
from carnival.games.grand.rules.played import Turn, can_stop, latest_turns, same_turn
from carnival.games.grand.ui.board import running
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play import cheers, layout, seating, taps
from carnival.games.grand.ui.play.guide.guiding import open_guide
from carnival.games.grand.ui.play.model import Framing, Place, TableModel, acting, people
from carnival.games.grand.ui.play.panels import goals, heading, spread
from carnival.games.grand.ui.play.turn import carrying, plans, prompts, story
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.play.turn.draft import TurnDraft
from carnival.games.grand.ui.routes import Reference
from carnival.text import Text, joined, msg
from carnival.web.actions import Entered
from carnival.web.carrying import Aim, Lift
from carnival.web.html import Child, Html
from carnival.web.html.widgets import button
from carnival.web.play import situation
from carnival.web.play.session import Session
from carnival.web.play.situation import Situation
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

__all__ = ["can_stop", "framed", "open_table", "table_of"]

# Seconds that a bot's move stays on show. Any other is a step on the way.
PAUSES = {"lay": 0.6, "build": 0.7, "walk": 1.0, "bigtop": 0.9, "barker": 0.5, "pass": 0.5}
STEP_PAUSE, HANDOVER, CURTAIN = 0.05, 0.45, 1.4
_READING_SECONDS = 25  # a forgotten note would hide what it lies on
_DIALOGS = (do.Card, do.Cards, do.Stars, do.Pieces)


class Work(NamedTuple):
    """Each seat's unplayed choices, and the Entry that stands empty."""

    plans: tuple[plans.Plan, ...]
    vacant: tuple[str, ...]


class GrandTable(NamedTuple):
    model: TableModel

    @property
    def work(self) -> Work | None:
        places = self.model.places
        written = tuple([plans.written(place.choice) for place in places])
        vacant = tuple([place.vacated for place in places])
        usual = not any(written) and set(vacant) == {Place().vacant}
        return None if usual else Work(written, vacant)

    def view(self, now: Situation) -> Html:
        return layout.layout(self.model, now, Framing())

    def picture(self, now: Situation) -> Html:
        return self.view(now)

    def aim(self, lift: Lift, now: Situation, within: int = grid.ALL) -> Aim | None:
        choice, vacant = self.model.choice_of(lift.seat, now), self.model.places[lift.seat].vacant
        try:
            held = choice and carrying.lifted(choice, lift.thing, vacant)
            return held and carrying.aim(held, lift.turns, within)
        except IllegalMove:
            return None  # letting go says why

    def update(self, action: Action, now: Situation, fx: Effects) -> "GrandTable | None":
        model = _updated(self.model, action, now, fx)
        if model and model.places is not self.model.places:
            seating.keep_plans(model, now, fx)
        return model and GrandTable(model)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "GrandTable":
        state, old = now.match.state, self.model
        onward = len(now.match.moves) > len(before.moves) and not before.over
        looking = None if now.can_play else old.looking
        model = old._replace(stocked=_stocked(state, old.stocked), picked=None, looking=looking)
        model = model._replace(reached=(None,) * len(old.reached))
        if onward:
            model = _shown_played(model, before, now, fx)
        else:
            model = model._replace(places=_unplanned(now), herald="")
        for seat in people(now):
            mover = seat == before.state.seat if onward else seat == state.seat
            plan = () if mover else plans.written(old.places[seat].choice)
            if model.places[seat].resting and not state.turn.gifts:
                plan = (str(PASS),)
            model = _replanned(model, seat, old.places[seat].choice, plan, now, fx)
        if now.can_play and model.places[state.seat].resting:
            fx.tasks.later(PAUSES["pass"], do.PassOn())
        seating.keep_plans(model, now, fx)
        _look_for_last_chances(now, fx)
        return GrandTable(model._replace(guide=old.guide.changed(before, now, fx)))

    def narrate(self, before: Match, now: Situation) -> Text:
        state, seats = now.match.state, now.match.setup.seats
        turn, choice = next(latest_turns(now.match)), self.model.places[state.seat].choice
        if not turn.finished and not now.can_play:
            return ""
        words = [story.tell(turn).told(shown_name(seats[turn.seat].name))]
        if turn.finished and not self.model.by_stars:
            words.append(msg("Score: {total}.", total=running.totals(state)[turn.seat]))
        if state.phase in (Phase.LAY, Phase.KEEP):
            words += [msg("Drawn: {tile}.", tile=tile_words(t)) for t in state.turn.tiles]
        if heading.stage(state) != heading.stage(before.state):
            words.append(joined((heading.stage(state), "."), ""))
        if choice and now.can_play:
            if turn.finished and len(seats) > 1:
                words.append(msg("{name} to play.", name=shown_name(seats[state.seat].name)))
            words.append(prompts.spoken(choice))
        return joined([*words, *(place.remark for place in self.model.places)])

    def pause(self, before: Match, now: Situation, calm: bool) -> float:
        seconds = HANDOVER
        if now.match.over:
            seconds = CURTAIN
        elif not now.here(before.state.seat):
            seconds = PAUSES.get(now.match.moves[-1].verb, STEP_PAUSE)
        # With no motion to watch, a glance is enough.
        return seconds / 4 if calm else seconds

    def holding(self, now: Situation) -> bool:
        return False

    def keys(self, now: Situation) -> Mapping[str, Action]:
        return _keys(acting(now))

    def back(self, now: Situation) -> Action | None:
        seat = acting(now)
        if self.model.reading:
            return do.PutAway()
        if self.model.picked:
            return do.Take(self.model.picked)
        if self.model.shown(now) != seat:
            return do.Look(seat)
        return do.Cancel(seat) if now.can_play and self.model.places[seat].drafting else None

    def menu_items(self, now: Situation) -> Child:
        return button(msg("Pieces left"), do.Pieces(), icon_name="tiles")


@cache
def _keys(seat: int) -> Mapping[str, Action]:
    return {
        "r": do.Rotate(seat),
        "f": do.Flip(seat),
        "c": do.Confirm(seat),
        "u": do.Undo(),
        "h": do.Help(),
        "s": do.Card(seat),
        **{str(number): do.Choose(Move("cover", number), seat) for number in NUMBERS},
    }


def open_table(now: Situation, work: Any, fx: Effects) -> GrandTable:
    state = now.match.state
    by_stars = bool(state.deal.difficulty) and not now.face_up  # a puzzle is played for points
    model = TableModel(_unplanned(now), open_guide(now, fx), _stocked(state, ()), by_stars)
    for seat in people(now):
        if not (start := plans.next_turn(state, seat)):
            continue
        kept = isinstance(work, Work)
        plan = work.plans[seat] if kept else now.notes.plans[seat]
        choice, fault = plans.resumed(start, plan)
        vacant = work.vacant[seat] if kept else Place().vacant
        if start.ground.entry > 1:  # then it names the guest who is about to leave
            choice = choice._replace(gate=vacant)
        model = model.with_place(seat, model.places[seat]._replace(vacant=vacant))
        if plan or _busy(state, seat):
            model = model.holding(seat, choice)
            model = model.with_place(seat, model.places[seat]._replace(remark=fault))
    return GrandTable(model)


def table_of(session: Session) -> GrandTable:
    return cast("GrandTable", session.table)


def framed(session: Session, name: str, framing: Framing) -> Page:
    """The table as a step, a puzzle or practice shows it, on the screen `name`."""
    table, now = table_of(session), session.now
    page = session.page(name, framing.title, layout.layout(table.model, now, framing))
    return page._replace(aim=lambda lift: table.aim(lift, now, framing.within))


def _busy(state: State, seat: int) -> bool:
    """Whether the seat has something in hand even before it touches anything."""
    return seat == state.seat or bool(state.hands[seat].reserved) or state.phase == Phase.DOUBLE


def _stocked(state: State, earlier: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([n for n, copies in enumerate(state.supply, 1) if copies or n in earlier])


def _unplanned(now: Situation) -> tuple[Place, ...]:
    """At a table of several, each seat's last turn is marked."""
    count, marks = len(now.match.setup.seats), dict[int, Overlay]()
    for turn in latest_turns(now.match):
        if count in (1, len(marks)) or turn.start < now.since:
            break
        marks.setdefault(turn.seat, Overlay(last=story.changed_squares(turn)))
    return tuple(Place(last=marks.get(seat, Overlay())) for seat in range(count))


def _shown_played(model: TableModel, before: Match, now: Situation, fx: Effects) -> TableModel:
    """With what was just played on show at its place, and any new round announced."""
    turn: Turn = next(latest_turns(now.match))
    place, state, own = model.places[turn.seat], now.match.state, now.here(turn.seat)
    marks = story.played_out(turn)
    if own:
        turn = turn.since(max(len(before.moves) - turn.start, 0))
        marks = Overlay(last=marks.last * (len(model.places) > 1))
    cheer = cheers.cheer_for(turn, model.by_stars) if own or turn.finished else None
    place = Place(
        last=marks, vacant=place.vacated, cheer=cheer or place.cheer, resting=place.resting
    )
    news = heading.news(before.state, state, now.match.setup.seats)
    if cheer or news:
        fx.tasks.later(cheers.SECONDS, do.Hush())
    if cheer and cheer.events:
        fx.audio.sound("good")
    elif now.can_play and (news or state.seat != turn.seat):
        fx.audio.sound("turn")
    elif own or before.state.ground != turn.new:
        fx.audio.sound("place")
    return model.with_place(turn.seat, place)._replace(herald=news or model.herald)


def _replanned(
    model: TableModel, seat: int, old: Choice | None, plan: plans.Plan, now: Situation, fx: Effects
) -> TableModel:
    """The seat's plan on the table as it now stands."""
    state, place = now.match.state, model.places[seat]
    start, place = (
        plans.next_turn(state, seat),
        place._replace(remark="") if place.fleeting else place,
    )
    if not start or not (plan or _busy(state, seat)):
        return model.with_place(seat, place._replace(choice=None, resting=False))
    choice, fault = plans.resumed(start, plan)
    if old and old.face_down and state.phase == Phase.LAY and same_turn(old.draft.base, state):
        choice = choice.moved_to(old.pivot)
    model = model.holding(seat, choice._replace(gate=old.gate if old else ""))
    if fault:
        fx.tasks.later(taps.PLAN_SECONDS, do.Forget())
    return model.with_place(seat, model.places[seat]._replace(remark=fault or place.remark))


def _updated(model: TableModel, action: Action, now: Situation, fx: Effects) -> TableModel | None:
    state = now.match.state
    match action:
        case do.Look(seat):
            return model._replace(looking=None if seat == acting(now) else seat)
        case do.Count(seat):
            place = model.places[seat]
            return model.with_place(seat, place._replace(counting=not place.counting))
        case do.Read(topic) if topic != model.reading:
            fx.messages.announce(spread.spoken(topic, state))
            fx.tasks.later(_READING_SECONDS, do.PutAway())
            return model._replace(reading=topic)
        case do.Read() | do.PutAway():
            return model._replace(reading="")
        case do.PassOn():
            if now.can_play and model.places[state.seat].resting:
                return taps.update(model, do.Confirm(state.seat), now, fx)
        case do.Face(seat):
            seating.turn_place(now, seat, fx)
        case Entered():
            _look_for_last_chances(now, fx)
            return model._replace(guide=model.guide.update(action, now, fx) or model.guide)
        case do.Warned(cards):
            if now.can_play and (words := goals.warning(cards[state.seat], state, state.seat)):
                fx.messages.announce(words)
            both = zip(model.places, cards, strict=True)
            return model._replace(places=tuple([p._replace(leaving=own) for p, own in both]))
        case do.Hush():
            places = tuple([place._replace(cheer=None) for place in model.places])
            return model._replace(places=places, herald="")
        case do.Forget():
            return model._replace(places=tuple([p._replace(remark="") for p in model.places]))
        case do.Undo() if len(people(now)) == 1 and model.places[acting(now)].drafting:
            return taps.update(model, do.Cancel(acting(now)), now, fx)
        case do.Undo():
            _undo(now, fx)
        case do.TakeBack():
            fx.nav.close()
            fx.tasks.send(situation.Undo(agreed=True))
        case do.Follow(offer) if now.can_play and offer < len(model.guide.offers):
            draft = TurnDraft.begin(state, model.guide.offers[offer].moves)
            guide = model.guide.update(action, now, fx) or model.guide
            return taps.take(
                model._replace(guide=guide, picked=None), state.seat, Choice(draft), fx
            )
        case do.Rules(topic):
            setup = now.match.setup
            fx.nav.open(Reference(topic, setup.options.pack, setup.edition))
        case _ if isinstance(action, _DIALOGS):
            from carnival.games.grand.ui.play import dialogs

            fx.nav.show(dialogs.opened(action, now))
        case _:
            guided = model.guide.update(action, now, fx)
            return (
                taps.update(model, action, now, fx)
                if guided is None
                else model._replace(guide=guided)
            )
    return model


def _look_for_last_chances(now: Situation, fx: Effects) -> None:
    """Between taps, as the search can take longer than a touch may."""
    state, here = now.match.state, people(now)

    def search() -> Thinking[tuple[tuple[str, ...], ...]]:
        found = []
        for seat in range(len(state.grounds)):
            found.append(
                tuple((yield from chances.last_chances(state, seat))) if seat in here else ()
            )
        return tuple(found)

    fx.tasks.cancel(do.Warned)
    if any(chances.closing(state, seat) for seat in here):
        fx.tasks.run(search(), do.Warned)


def _undo(now: Situation, fx: Effects) -> None:
    if now.can_undo:
        fx.tasks.send(situation.Undo())
    elif now.can_take_back:
        from carnival.games.grand.ui.play import dialogs

        fx.nav.show(dialogs.take_back(now))
    elif len(now.match.moves) > now.since and not now.match.over:
        raise IllegalMove(msg("A new tile has been turned over since, so that turn has to stand."))
    else:
        raise IllegalMove(msg("There is nothing to undo."))
