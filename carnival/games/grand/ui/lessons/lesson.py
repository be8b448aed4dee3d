"""A lesson under way: the real table, with a guide who points at the next tap."""

from carnival.core.errors import IllegalMove
from carnival.core.setup import Setup
from carnival.games.grand.about import Options
from carnival.games.grand.formats.packfile import BUILT_IN
from carnival.games.grand.ui.board.overlay import MIDDLES
from carnival.games.grand.ui.lessons.lesson_plan import Plan, Step, match_for
from carnival.games.grand.ui.play.layout import layout
from carnival.games.grand.ui.play.table import GrandTable
from carnival.games.grand.ui.play.turn.choice import Choice
from carnival.web.html.widgets import button, dialog, drawing, escape
from carnival.web.screen import Drag, Host
from carnival.web.sitting import Sitting

# The verbs that change a turn. The rest only look round, and always work.
_PLAYING = ("choose", "decline", "square", "rotate", "flip", "peanut", "tool", "put-down")
_STEERING = ("confirm", "finish", "undo", "hint")
_ASKS = {
    "confirm": "Tap Confirm.",
    "rotate": "Tap the round arrow to turn it.",
    "flip": "Tap the two triangles to flip it.",
    "peanut": "Tap the peanut.",
    "card": "Tap Scoring, at the top.",
    "tool mini": "Tap the mini foundation beside your numbers.",
    "tool clowns": "Tap Add 2 clowns.",
    "square bigtop": "Tap the Bigtop.",
    "square entry-1": "Tap the guest at the left Entry.",
    "square entry-2": "Tap the guest at the right Entry.",
}


def ask(act: str) -> str:
    """The tap in words."""
    if act in _ASKS:
        return _ASKS[act]
    *_, kind, which = act.split()
    if kind == "pick":
        return f"Tap the {BUILT_IN.attractions[int(which) - 1].name}."
    if kind == "take":
        return f"Tap slot {which} of the Railyard."
    return f"Tap the {which}." if kind == "cover" else f"Tap the ringed square, {which}."


class GuidedTable(GrandTable):
    def __init__(self, lesson: "Lesson") -> None:
        super().__init__(lesson)
        self.lesson = lesson

    @property
    def undoable(self) -> bool:
        return False

    @property
    def hintable(self) -> bool:
        return False

    def prompt(self, choice: Choice) -> str:
        return self.lesson.request

    def view(self) -> str:
        return layout(self, self.lesson.guide(), self.lesson.plan.title)


class Lesson(Sitting):
    name = "lesson"
    table: GuidedTable

    def __init__(self, host: Host, key: str, plan: Plan, invited: bool = False) -> None:
        self.key_name, self.plan, self.invited = key, plan, invited
        self.title, self.route = plan.title, f"lessons {key}"
        self.steps = [(scene, step) for scene in plan.scenes for step in scene.steps]
        self.place = self.taps = 0
        super().__init__(host, match_for(plan, plan.scenes[0]))

    def open_table(self) -> GuidedTable:
        return GuidedTable(self)

    @property
    def step(self) -> Step:
        return self.steps[self.place][1]

    @property
    def wanted(self) -> str:
        """The act that the guide points at, or nothing while there is only reading to do."""
        return self.step.taps[self.taps] if self.taps < len(self.step.taps) else ""

    @property
    def ended(self) -> bool:
        return self.place == len(self.steps) - 1

    @property
    def request(self) -> str:
        if self.wanted:
            return ask(self.wanted)
        return "That is the end of the lesson." if self.ended else "Tap Next to go on."

    @property
    def _way_out(self) -> str:
        """The first game leads to set-up, unless a game is waiting already."""
        return "leave" if self.plan.modules or self.invited else "play"

    @property
    def can_undo(self) -> bool:
        return False

    def enter(self) -> None:
        self._announce()

    def _announce(self) -> None:
        self.host.announce(f"{self.step.text} {ask(self.wanted) if self.wanted else ''}".strip())

    def act(self, verb: str, argument: str) -> bool:
        act = f"{verb} {argument}".strip()
        if not self._will_do(act):
            if verb in _PLAYING + _STEERING:
                raise IllegalMove(self.request)
            return super().act(verb, argument)
        # The table speaks of the tap after this one.
        wanted, self.taps = self.wanted, self.taps + 1
        verb, _, argument = wanted.partition(" ")
        super().act(verb, argument)
        if not self.wanted:
            self.on_next("")
        return True

    def _will_do(self, act: str) -> bool:
        """Any tap with the wanted one's effect is as good: another square of the same plot."""
        if act == self.wanted:
            return True
        choice, (verb, _, spot) = self.table.choice, act.partition(" ")
        if not choice or verb != "square":
            return False
        try:
            if self.wanted == "rotate":
                return bool(choice.draft.made("build", "lay") and choice.on_piece(spot))
            wanted = choice.tapped(self.wanted[7:]) if self.wanted.startswith("square ") else None
            tapped = choice.tapped(spot) if wanted else None
            return bool(wanted and tapped and tapped.draft == wanted.draft)
        except IllegalMove:
            return False

    def drag(self, drag: Drag) -> None:
        """A drag counts as a tap on each end."""
        if drag.phase == "end":
            start, end = (
                f"square {spot}" if spot in MIDDLES else f"choose {spot.replace('-', ' ')}"
                for spot in (drag.path[0], drag.path[-1])
            )
            for act in [start] * self._will_do(start) + [end]:
                self.act(*act.split(" ", 1))

    def step_back(self) -> bool:
        return False

    def on_next(self, _: str) -> None:
        if self.ended:
            return
        scene = self.steps[self.place][0]
        self.place, self.taps = self.place + 1, 0
        if self.steps[self.place][0] is not scene:
            self.jump(match_for(self.plan, self.steps[self.place][0]))
        if self.ended:
            self.host.shelf("lessons").put(self.key_name, True)
            self.host.sound("good")
        self._announce()

    def on_again(self, _: str) -> None:
        self.host.replace(Lesson(self.host, self.key_name, self.plan, self.invited))

    def on_play(self, _: str) -> None:
        self.host.back()
        self.host.set_up(
            Setup("grand", self.host.new_seed(), (), Options("base", self.plan.modules))
        )

    def on_leave(self, _: str) -> None:
        self.host.back()

    def on_menu(self, _: str) -> None:
        ways = button("Start again", "again") + button("Leave", "leave")
        words = "<p>You can come back to any lesson from the home screen.</p>"
        self.host.open_dialog(
            lambda: dialog(self.plan.title, words, ways + button("Keep going", "close", "go"))
        )

    def guide(self) -> str:
        if self.ended and self._way_out == "leave":
            ways = button("Again", "again", "quiet") + button("Done", "leave", "go")
        elif self.ended:
            ways = button("Done", "leave", "quiet") + button("Play a game", "play", "go")
        else:
            ways = button("Skip lesson", "leave", "quiet")
            ways += "" if self.wanted else button("Next", "next", "go", icon_name="next")
        return (
            f'<section class="gc-guide" aria-label="Lesson">{drawing("barker")}'
            f'<p id="guide-{self.place}">{escape(self.step.text)}</p><div class="row">'
            f"<small>{self.place + 1} of {len(self.steps)}</small>{ways}</div></section>"
        )

    def view(self) -> str:
        """Only the control that the guide points at takes the lesson onward."""
        act = f' data-act="{self.wanted or (self._way_out if self.ended else "next")}"'
        markup = self.table.view().replace(" data-forward", "")
        return markup.replace(act, f"{act} data-forward data-pointed", 1)
