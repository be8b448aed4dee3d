"""The guide on the table: a goal, good moves with their reasons, and a step when one is due."""

from typing import TYPE_CHECKING, NamedTuple

from carnival.core.match import Match
from carnival.games.grand.cities import city_named, lines_of
from carnival.games.grand.model.state import NUMBERS, ROUNDS, Phase, State
from carnival.games.grand.rules.awards import open_finales
from carnival.games.grand.rules.played import can_stop, latest_turns, same_turn
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.play import actions as do
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.games.grand.ui.sheet.lines import symbol_of
from carnival.games.grand.ui.steps.first import FIRST, ITEMS, OFFERED, games_played
from carnival.text import Text, joined, msg, plural
from carnival.web.actions import Entered
from carnival.web.html import Child, h
from carnival.web.html.widgets import button, control, drawing, icon_button
from carnival.web.play.situation import Amend, CountHint, Situation
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

if TYPE_CHECKING:
    from carnival.games.grand.bots.coach.guide import Guide, Offer

WAVED_AWAY = "guide"  # an item beside the steps that were offered
_STAKE = msg("Tap the bulb again for good moves. Your result will say that you had help.")
_TURNS_ON_OFFER = 2
_AFTER_THE_PAINT = 0.05  # seconds


class Guided(Action):
    guide: "Guide"


class TurnBegun(Action):
    pass


class WaveAway(Action):
    pass


class Begin(Action):
    pass


class TakeStep(Action):
    pass


class Offered(NamedTuple):
    key: str
    title: Text
    symbol: str
    line: str
    turns: int = _TURNS_ON_OFFER


class Guiding(NamedTuple):
    standing: bool = False  # whether it speaks every turn, as in a first game
    gentle: bool = False  # whether round 1 shows only what can be used, after the first steps
    welcoming: bool = False  # whether it has yet to say what the game is for
    guide: "Guide | None" = None
    thinking: bool = False
    warned: bool = False  # that help is counted
    unmet: tuple[str, ...] | None = None  # the steps that may yet be offered, once looked up
    step: Offered | None = None

    @property
    def offers(self) -> "tuple[Offer, ...]":
        return self.guide.offers if self.guide else ()

    def line(self, now: Situation, choice: Choice | None) -> Child:
        if self.welcoming:
            return None
        if choice and (taken := [offer for offer in self.offers if _takes(choice, offer)]):
            others = [
                control(letter, do.Follow(n), "guide-other", aria_label=offer.reason)
                for n, (letter, offer) in enumerate(zip("ABC", self.offers, strict=False))
                if offer is not taken[0]
            ]
            return h.div["guide"](_picture(taken[0].line), h.p(taken[0].reason), others)
        away = icon_button("close", msg("Play without the guide"), WaveAway(), "quiet")
        words = self._words(now.match.state)
        return words and h.div["guide"](
            words, self.standing and away, aria_busy=self.thinking or None
        )

    def chip(self) -> Child:
        """The step on offer. It lies on the name plate, so that nothing moves when it goes."""
        step = self.step
        return step and control(
            (h.small(msg("Learn")), " ", step.title),
            TakeStep(),
            "guide-step",
            id=f"step-{step.key}",
        )

    def opening(self, state: State) -> str:
        """The table's class in a first game's first round, when it shows only what can be used."""
        if not (self.standing and self.gentle) or state.round > 1:
            return ""
        if self.welcoming:
            return "gc-welcoming"
        return "gc-opening" if state.phase == Phase.DOUBLE else "gc-early"

    def _words(self, state: State) -> Child:
        if self.step and self.step.key == "stakes":
            return h.p(msg("Each finale that you miss counts like a missed goal."))
        if not (guide := self.guide):
            if self.thinking:
                return h.p(msg("Looking for a good move"))
            if self.standing:
                return h.p(msg("The guide will mark good moves on your turn."))
            return self.warned and h.p(_STAKE)
        if guide.offers and state.phase == Phase.DOUBLE:
            more: Text = msg("Tap a letter to place it.")
            return drawing("foundation"), h.p(msg("Your first tile is free."), " ", h.small(more))
        more = msg("Tap a letter, or make your own move.") if guide.offers else ""
        if guide.offers and all(any(m.verb == "lay" for m in o.moves) for o in guide.offers):
            more = msg("First lay more ground: tap a letter.")
        if self.standing and _turns_taken(state) == 1:
            more = msg("Each turn uses one number. They return every round.")
        if guide.likely and state.round > 1:
            left = len(open_finales(state)) if state.deal.finale_level else 0
            more = joined(
                [
                    plural(
                        "On course for {count} star.", "On course for {count} stars.", guide.likely
                    ),
                    left > 0
                    and plural("{count} finale to claim.", "{count} finales to claim.", left),
                ]
            )
        return _picture(guide.goal), h.p(guide.aim, " ", h.small(more))

    def update(self, action: Action, now: Situation, fx: Effects) -> "Guiding | None":
        match action:
            case Entered() if not now.practice:
                fx.tasks.later(_AFTER_THE_PAINT, TurnBegun())
                fresh = bool(self.opening(now.match.state)) and not (now.match.hints or self.guide)
                return self._replace(welcoming=fresh)
            case Begin():
                fx.tasks.send(TurnBegun())
                return self._replace(welcoming=False)
            case TurnBegun() if now.can_play and not self.welcoming:
                guiding = self._offering(now.match.state, fx) if _alone(now) else self
                helped = self.standing or _turn_start(now.match) in now.notes.guided
                return guiding._asking(now, fx) if helped else guiding
            case do.Help() if now.can_play and not (now.practice or now.match.hints or self.warned):
                fx.messages.announce(_STAKE)
                return self._replace(warned=True)
            case do.Help() if now.can_play:
                return self._replace(welcoming=False)._asking(now, fx)
            case Guided(found):
                # Someone who waves it away at first sight has had no help.
                if now.match.hints or not self.standing:
                    _count(now.match, now, fx)
                fx.messages.announce(joined([found.aim, *(offer.reason for offer in found.offers)]))
                return self._replace(guide=found, thinking=False, warned=False)
            case WaveAway():
                fx.tasks.cancel(Guided)
                fx.profile.items(OFFERED).put(WAVED_AWAY, True)
                fx.messages.toast(msg("The guide is behind the bulb from now on."))
                return Guiding(unmet=self.unmet, step=self.step)
            case TakeStep() if step := self.step:
                lines = lines_of(now.match.state.position)
                rule = next((line.rule for line in lines if line.id == step.line), "")
                fx.nav.open(routes.Step(step.key, "game", rule))
                return self._replace(step=None)
            case do.Follow():
                _count(now.match, now, fx)
                return self
            case TurnBegun() | TakeStep() | do.Help():
                return self
        return None

    def _asking(self, now: Situation, fx: Effects) -> "Guiding":
        if self.offers or self.thinking:
            return self
        from carnival.games.grand.bots.coach.guide import guide

        view = now.match.view(now.match.state.seat)
        fx.tasks.run(guide(view, self.guide.goal if self.guide else ""), Guided)
        return self._replace(thinking=True)

    def _offering(self, state: State, fx: Effects) -> "Guiding":
        """One step at a time, for two turns, and never again."""
        if self.step or self.unmet == () or state.phase not in (Phase.NUMBER, Phase.DOUBLE):
            return self
        if self.standing and _turns_taken(state) < 2:
            return self  # its own words and marks are enough to take in
        from carnival.games.grand.ui.steps.course import STEPS, unmet

        keys = unmet(state.deal, fx) if self.unmet is None else self.unmet
        if not (key := next((key for key in keys if STEPS[key].due(state)), "")):
            return self._replace(unmet=keys)
        fx.profile.items(OFFERED).put(key, True)
        step, turns = STEPS[key], 1 if state.phase == Phase.DOUBLE else _TURNS_ON_OFFER
        offered = Offered(key, step.title, step.symbol, step.line, turns)
        return self._replace(unmet=tuple(k for k in keys if k != key), step=offered)

    def changed(self, before: Match, now: Situation, fx: Effects) -> "Guiding":
        fx.tasks.cancel(Guided)
        step, state = self.step, now.match.state
        if self.offers and len(now.match.moves) > len(before.moves):
            _count(before, now, fx)
        if step and now.here(before.state.seat) and not same_turn(before.state, state):
            step = step._replace(turns=step.turns - 1) if step.turns > 1 else None
        if now.can_play and can_stop(state) and not now.practice:
            fx.tasks.send(TurnBegun())
        welcoming = self.welcoming and not now.here(before.state.seat)
        # Its goal stays on show until the next one is found.
        guide = self.guide._replace(offers=()) if self.guide and self.standing else None
        return Guiding(self.standing, self.gentle, welcoming, guide, unmet=self.unmet, step=step)


def welcome(state: State) -> Child:
    aim: Text = msg("Score all that you can in 7 rounds.")
    if state.deal.difficulty:
        goals = city_named(state.deal.city, state.deal.edition).thresholds
        aim = msg("Fill the {count} stars in 7 rounds.", count=len(goals))
    elif len(state.grounds) > 1:
        aim = msg("The highest score after 7 rounds wins.")
    return h.div["guide-welcome"](
        drawing("goal-star" if state.deal.difficulty else "barker"),
        h.b(aim),
        h.p(msg("Each turn, letters mark a few good moves. You choose.")),
        button(msg("Start"), Begin(), "go big", forward=True, data_autofocus=True),
        role="dialog",
        aria_label=aim,
    )


def _turns_taken(state: State) -> int:
    return ROUNDS * len(NUMBERS) - state.turns_left(state.seat)


def _picture(line: str) -> Child:
    return drawing(symbol_of(line) if line else "logo")


def _takes(choice: Choice, offer: "Offer") -> bool:
    """Whether the turn in hand is that offer, be it by its letter or by the player's own drag."""
    deeds = [m for m in offer.moves if m.verb in ("take", "lay", "build", "walk", "bigtop", "pass")]
    return choice.touched and all(move in choice.draft.moves for move in deeds or offer.moves[:1])


def _turn_start(match: Match) -> int:
    last = next(latest_turns(match), None)
    return last.start if last and not last.finished else len(match.moves)


def _count(match: Match, now: Situation, fx: Effects) -> None:
    """Once for a turn, however often it is asked, taken back or reloaded."""
    start = _turn_start(match)
    if not now.practice and start not in now.notes.guided:
        fx.tasks.send(CountHint())
        fx.tasks.send(Amend(lambda notes: notes._replace(guided=notes.guided | {start})))


def _alone(now: Situation) -> bool:
    """Nothing speaks unasked at a table of several people, as it would hold them all up."""
    return sum(map(now.here, range(len(now.match.setup.seats)))) == 1


def open_guide(now: Situation, fx: Effects) -> Guiding:
    """It stands by someone who plays their first game with no other person at the table."""
    wanted = _alone(now) and not now.practice and not fx.profile.items(OFFERED).get(WAVED_AWAY)
    return Guiding(wanted and not games_played(fx), bool(fx.profile.items(ITEMS).get(FIRST)))
