"""Par and review: the hard bot's game on the same deal, and where it would most have differed."""

from collections.abc import Callable, Sequence

from carnival.core.match import Match
from carnival.games.grand.bots.coach import advice
from carnival.games.grand.model.moves import Move
from carnival.games.grand.model.state import NUMBERS, State
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Group, Overlay
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.play.turn.draft import Draft
from carnival.games.grand.ui.result.chart import chart
from carnival.web.html.widgets import card, control, escape, notice, page, plural, signed
from carnival.web.parts import part
from carnival.web.screen import Host, Screen

_CHANGED_TONE = 3
_ABOUT = (
    "<p>Par is what the hard bot scores on your deal, without seeing the face-down tiles. "
    "After that it finds the three turns where it would most have differed from you.</p>"
)


class Review(Screen):
    name = "review"
    title = "Par and review"
    awake = True

    def __init__(self, host: Host, match: Match, earlier: "Review | None" = None) -> None:
        """What an `earlier` visit worked out is not worked out again."""
        super().__init__(host)
        self.match = match
        self.par: advice.Par | None = earlier.par if earlier else None
        self.moments: tuple[advice.Moment, ...] | None = earlier.moments if earlier else None
        self.shown = 0  # a moment from 1, or 0 for the two finished Fairgrounds
        self._share = 0.5 if self.par else 0.0
        self._begun = False

    def enter(self) -> None:
        if self._begun or self.moments is not None:
            return
        self._begun = True
        if self.par:
            self._got_par(self.par)
        else:
            self.host.run(advice.par(self.match, progress=self._progress(0)), self._got_par)
        self._tick()

    def _progress(self, half: int) -> Callable[[int, int], None]:
        def note(done: int, of: int) -> None:
            self._share = (half + done / of) / 2

        return note

    def _tick(self) -> None:
        """Work in slices paints nothing, so a timer keeps the bar moving."""
        if self.moments is None:
            self.host.later(0.5, self._tick)

    def _got_par(self, par: advice.Par) -> None:
        self.par = par
        self.host.announce(self._verdict(par))
        self.host.run(advice.review(self.match, progress=self._progress(1)), self._got_moments)

    def _got_moments(self, moments: tuple[advice.Moment, ...]) -> None:
        self.moments = moments
        self.host.announce(f"The review found {plural(len(moments), 'turn')} to look at.")

    def on_moment(self, number: str) -> None:
        self.shown = int(number)

    def view(self) -> str:
        if self.par:
            left = card("Par", self._scores(self.par)) + self._choices()
        else:
            left = card("Par", _ABOUT + self._working("The hard bot is playing your deal."))
        # In parts, so that a step of the bar does not patch two whole boards.
        body = part("par", left, "stack") + part("boards", self._boards())
        return page(self.title, f'<div class="gc-review">{body}</div>')

    def _working(self, text: str) -> str:
        return (
            f'<label class="gc-working"><span>{text}</span>'
            f'<progress max="100" value="{round(100 * self._share)}"></progress></label>'
        )

    def _verdict(self, par: advice.Par) -> str:
        lead = par.yours[-1] - par.bots[-1]
        if not lead:
            return "You are level with par."
        return f"You {'beat' if lead > 0 else 'fell short of'} par by {plural(abs(lead), 'point')}."

    def _scores(self, par: advice.Par) -> str:
        keys = []
        for kind, name, match in ("yours", "You", self.match), ("bots", "Hard bot", par.match):
            own = match.result().players[0]
            title = f"<small>{own.solo.title}</small>" if own.solo else ""
            keys.append(f'<p class="gc-key {kind}">{name} <b>{signed(own.total)}</b>{title}</p>')
        drawn = chart(par.yours, par.bots, [moment.turn for moment in self.moments or ()])
        return f'<p>{self._verdict(par)}</p><div class="gc-keys">{"".join(keys)}</div>{drawn}'

    def _choices(self) -> str:
        if self.moments is None:
            return card("", self._working("Now it is going through your turns."))
        if not self.moments:
            return notice("The bot found no turn that it would have played better.", "good")
        labels = ["<b>The end</b>"] + [
            f"<b><i>{count}</i> Round {(moment.turn - 1) // len(NUMBERS) + 1}</b>"
            f"<small>turn {(moment.turn - 1) % len(NUMBERS) + 1}</small>"
            for count, moment in enumerate(self.moments, 1)
        ]
        buttons = "".join(
            control(label, f"moment {count}", aria_pressed=count == self.shown)
            for count, label in enumerate(labels)
        )
        return (
            "<p>Where the bot would most have differed:</p>"
            f'<div class="choices gc-moments" role="group" aria-label="Show">{buttons}</div>'
        )

    def _boards(self) -> str:
        if not self.shown or not self.moments:
            pair = _figure("own", "Your Fairground", self.match.state)
            if self.par:
                pair += _figure("bot", "The bot's", self.par.match.state)
            else:
                pair += _figure("bot", "The bot's, still to be built", self.match.states[0])
            return card("The same deal", f'<div class="gc-pair">{pair}</div>')
        moment = self.moments[self.shown - 1]
        start = self.match.states[moment.start]
        end = moment.start + len(moment.played)
        own = story.between(self.match, moment.start, end)
        pair = _figure("own", own.told("You", False), self.match.states[end], own)
        pair += _better(start, moment.better)
        why = notice(moment.reason, "good")
        return card(_when(moment.turn), f'<div class="gc-pair">{pair}</div>{why}')


def _when(turn: int) -> str:
    rounds, turns = divmod(turn - 1, len(NUMBERS))
    return f"Round {rounds + 1}, turn {turns + 1}"


def _better(start: State, moves: Sequence[Move]) -> str:
    draft = Draft.begin(start, moves)
    told = story.of_draft(draft)
    words = "The bot drew a foundation blind." if draft.blind else told.told("The bot", False)
    return _figure("bot", words, draft.state, told)


def _figure(key: str, caption: str, state: State, told: story.Story | None = None) -> str:
    overlay = Overlay()
    if told:
        changed = (Group(told.squares, "", _CHANGED_TONE),) if told.squares else ()
        overlay = Overlay(groups=changed, arrows=(told.walk,))
    drawn = board(state.grounds[0], overlay, key=key, label=caption, pack=state.deal.pack)
    return f"<figure>{drawn}<figcaption>{escape(caption)}</figcaption></figure>"
