"""What each tap or timer does, and the sounds and speech that go with it."""

from math import prod

from carnival.games.clue.rules.cards import kind_of
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.ui import actions as do
from carnival.games.clue.ui import prompts
from carnival.games.clue.ui.play import story
from carnival.games.clue.ui.play.sheet import Marks, crossing, to_cross, whom
from carnival.games.clue.ui.play.sight import Sight
from carnival.games.clue.ui.play.stages import Turn
from carnival.games.clue.ui.preferences import toggled
from carnival.text import Text, msg
from carnival.web.actions import Concealed, Entered, Refreshed
from carnival.web.play.situation import Amend, Commit
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

CURTAIN = 2  # taps after the envelope's last card: the culprit, and the result
WIDE_OPEN = 3  # ways that a team's sheet could still turn out, at which naming one asks first
_TIMED = (do.Proceed, do.Guess, do.Note)  # under a dialog, these wait
_SOUNDS = {"call": "drum", "seen": "ticket"}


def update(turn: Turn, action: Action, sight: Sight, fx: Effects) -> Turn | None:
    place = turn.place
    if (marks := _marked(place.marks, action, sight, fx)) is not None:
        return turn.at(place._replace(marks=marks))
    if isinstance(action, _TIMED) and fx.nav.covered:
        return turn._replace(stalled=True)
    if (moved := _moved_on(turn, action, sight, fx)) is not None:
        fx.messages.announce(moved.prompt(sight))
        return begun(moved, sight, fx)
    match action:
        case Entered():
            hushed = sight.preferences.spoken and fx.audio.needs_tap()
            return begun(turn._replace(said="", hushed=hushed), sight, fx)
        case Refreshed() if turn.stalled and not fx.nav.covered:
            return begun(turn._replace(stalled=False), sight, fx)
        case Refreshed():
            return turn._replace(can_speak=fx.audio.can_speak())
        case Concealed():
            return turn._replace(uncovered=False, trusted=False, peeking=False)
        case do.Roll():
            fx.tasks.send(Commit((ROLL,)))
        case do.Go(stop):
            fx.tasks.send(Commit((Move("go", stop),)))
        case do.Ask():
            fx.tasks.send(Commit((Move("ask", place.marks.topic, whom(sight, place.marks)),)))
        case do.Note():
            fx.tasks.send(Commit((NOTE,)))
        case do.Guess():
            fx.tasks.send(Commit(tuple(Move("guess", card) for card in sight.guess().values())))
            if sight.chosen:
                fx.tasks.send(Amend(lambda notes: notes.with_guess(sight.own.me, ())))
        case do.Cheer():
            fx.audio.sound("good" if prompts.treat(sight.public) else "ride")
        case do.Repeat():
            fx.audio.speak(turn.prompt(sight))
        case do.Astray():
            reason = msg("A {roll} cannot take you there.", roll=sight.public.roll)
            fx.messages.toast(reason)
            _say(reason, sight, fx)
        case do.Prefer(key):
            fx.tasks.send(Amend(lambda notes: toggled(notes, key, sight.preferences)))
        case _:
            return None
    return turn


def begun(turn: Turn, sight: Sight, fx: Effects) -> Turn:
    """Set the timer of a stage that asks nothing, and say its prompt if it is new."""
    stage, text = turn.stage(sight), turn.prompt(sight)
    fx.tasks.cancel(*_TIMED)
    if timer := _timer(stage, turn, sight, fx.env.calm()):
        fx.tasks.later(*timer)
    if text == turn.said or stage == "curtain" or turn.walker(sight) is not None:
        return turn
    if stage in _SOUNDS:
        fx.audio.sound(_SOUNDS[stage])
    _say(text, sight, fx)
    return turn._replace(said=text)


def _timer(stage: str, turn: Turn, sight: Sight, calm: bool) -> tuple[float, Action] | None:
    match stage:
        case "story" if turn.place.scene < len(story.SECONDS):
            return story.SECONDS[turn.place.scene], do.Proceed()
        case "call" if not turn.called:
            return 3.5, do.Proceed()
        case "call" if sight.can_play:
            return 0, do.Guess()
        case "drop":
            return 0.4 if calm else 1.2, do.Proceed()
        case "seen" if not sight.people:
            return 4, do.Proceed()
        case "board" if sight.can_play and sight.public.phase == "note" and not turn.walking:
            return 1.8, do.Note()
    return None


def _say(text: Text, sight: Sight, fx: Effects) -> None:
    if sight.preferences.spoken:
        fx.audio.speak(text)


def _moved_on(turn: Turn, action: Action, sight: Sight, fx: Effects) -> Turn | None:
    """The stage changes without a move."""
    place, cards = turn.place, len(sight.public.variant.kinds)
    match action:
        case do.Proceed():
            return _proceeded(turn, sight)
        case do.Skip() if sight.public.truth:
            return turn.at(place._replace(opened=cards + CURTAIN))
        case do.Skip():
            return turn.at(place._replace(scene=story.SCENES))
        case do.Arrive():
            fx.tasks.cancel(do.Arrive, do.Cheer)
            return turn._replace(walking=False)
        case do.Uncover():
            fx.audio.sound("card")
            return turn._replace(uncovered=True, trusted=sight.people == 1)
        case do.Peek():
            return turn._replace(peeking=True)
        case do.NameThief():
            ways = prod(len(sight.public.open_cards(kind)) for kind in sight.public.variant.kinds)
            unsure = ways >= WIDE_OPEN and not place.unsure
            return turn.at(place._replace(naming=not unsure, unsure=unsure))
        case do.Unpeek():
            place = place._replace(naming=False, unsure=False, marks=Marks())
            return turn._replace(place=place, peeking=False, uncovered=False)
        case do.Unseal():
            if place.opened + 1 < cards + CURTAIN:
                fx.audio.sound("fanfare" if place.opened >= cards else "good")
            return turn.at(place._replace(opened=place.opened + 1))
    return None


def _proceeded(turn: Turn, sight: Sight) -> Turn:
    place = turn.place
    match turn.stage(sight):
        case "curtain":
            return turn._replace(hushed=False)
        case "story":
            return turn.at(place._replace(scene=place.scene + 1))
        case "call":
            return turn._replace(called=True)
        case "drop":
            return turn._replace(dropping=False)
    return turn.at(place._replace(watched=len(sight.public.seen), later=False))


def _marked(marks: Marks, action: Action, sight: Sight, fx: Effects) -> Marks | None:
    match action:
        case do.Cross(card):
            return _crossed(marks, card, sight, fx)
        case do.Hint():
            _correct(msg("Tap the same picture on the sheet."), sight, fx)
            return marks._replace(missed="exhibit")
        case do.Topic(card):
            return marks._replace(topic=card)
        case do.Whom(seat):
            return marks._replace(whom=seat)
        case do.Pick(card):
            return _picked(marks, card, sight, fx)
    return None


def _correct(text: Text, sight: Sight, fx: Effects) -> None:
    """Silent after a question, where any sound would tell the table the answer."""
    if not sight.public.answering:
        fx.messages.announce(text)
        _say(text, sight, fx)


def _click(sight: Sight, fx: Effects) -> None:
    if not sight.public.answering:
        fx.audio.sound("place")


def _crossed(marks: Marks, card: str, sight: Sight, fx: Effects) -> Marks:
    left = to_cross(sight, marks)
    if card in left:
        _click(sight, fx)
        return Marks((*marks.crossed, card))
    if not left or card in sight.own.shown:
        return marks
    _correct(msg("Not that one. Look for the same picture!"), sight, fx)
    return marks._replace(missed=card)


def _picked(marks: Marks, card: str, sight: Sight, fx: Effects) -> Marks:
    fresh = crossing(sight, marks)
    if kind_of(card) not in sight.guess():
        fx.messages.toast(msg("That token is already placed."))
        return marks
    if card in sight.own.crossed or card in fresh:
        _correct(msg("Pick one without a cross."), sight, fx)
        return marks._replace(missed=card)
    _click(sight, fx)
    chosen = (*(other for other in sight.chosen if kind_of(other) != kind_of(card)), card)
    fx.tasks.send(Amend(lambda notes: notes.with_guess(sight.own.me, chosen)))
    return marks._replace(picked=True, missed="")
