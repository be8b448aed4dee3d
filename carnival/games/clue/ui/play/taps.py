"""What each tap does, and the sounds and speech that go with it."""

from carnival.core.errors import IllegalMove
from carnival.games.clue.rules.cards import CARDS, kind_of
from carnival.games.clue.rules.moves import NOTE, ROLL, Move
from carnival.games.clue.ui import actions as do
from carnival.games.clue.ui.play.sheet import Marks, to_cross, to_guess
from carnival.games.clue.ui.play.sight import Sight
from carnival.games.clue.ui.play.stages import Turn, new_marks
from carnival.games.clue.ui.preferences import spoken, toggled
from carnival.text import Text, msg
from carnival.web.actions import Concealed, Entered, Refreshed
from carnival.web.play.situation import Commit, Menu, Note
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


def update(turn: Turn, action: Action, sight: Sight, fx: Effects) -> Turn | None:
    if moves := _moves(action, turn.marks):
        fx.tasks.send(Commit(moves))
        return turn
    if (marks := _marked(turn.marks, action, sight, fx)) is not None:
        return turn._replace(marks=marks)
    match action:
        case Entered():
            return spoke(turn._replace(said=""), sight, fx)
        case Refreshed():
            return turn._replace(can_speak=fx.audio.can_speak())
        case Concealed():
            return turn._replace(uncovered=False, trusted=False, peeking=False)
        case do.Repeat():
            fx.audio.speak(turn.prompt(sight))
        case do.Astray():
            reason = msg("A {roll} cannot take you there. Tap a glowing place.")
            fx.messages.toast(reason.filled(roll=sight.public.roll))
            _say(msg("Tap a glowing place."), sight, fx)
        case do.Prefer(key):
            value = toggled(sight.notes, key)
            fx.tasks.send(Note(key, value))
            fx.tasks.send(Menu())  # drawn again, with the switch moved
            if sight.public.phase == "note":
                return turn._replace(
                    marks=new_marks(sight._replace(notes={**sight.notes, key: value}))
                )
        case _:
            moved = _moved_on(turn, action, sight, fx)
            if moved is None:
                return None
            fx.messages.announce(moved.prompt(sight))
            return spoke(moved, sight, fx)
    return turn


def spoke(turn: Turn, sight: Sight, fx: Effects) -> Turn:
    """Say the prompt, if it is new."""
    text = turn.prompt(sight)
    if text == turn.said or turn.walker(sight) is not None:
        return turn
    if turn.stage(sight) == "call" and not sight.public.seat:
        fx.audio.sound("drum")
    _say(text, sight, fx)
    return turn._replace(said=text)


def _say(text: Text, sight: Sight, fx: Effects) -> None:
    if spoken(sight.notes):
        fx.audio.speak(text)


def _nudge(text: Text, sight: Sight, fx: Effects) -> None:
    fx.messages.announce(text)
    _say(text, sight, fx)


def _moves(action: Action, marks: Marks) -> tuple[Move, ...]:
    match action:
        case do.Roll():
            return (ROLL,)
        case do.Go(stop):
            return (Move("go", stop),)
        case do.Note():
            return (NOTE,)
        case do.Ask():
            return (Move("ask", marks.cards[0], marks.seat),)
        case do.Guess():
            return tuple(Move("guess", card) for card in CARDS if card in marks.cards)
    return ()


def _moved_on(turn: Turn, action: Action, sight: Sight, fx: Effects) -> Turn | None:
    """The stage changes without a move."""
    match action:
        case do.Arrive():
            fx.tasks.cancel(do.Arrive)
            return turn._replace(walking=False)
        case do.Uncover():
            fx.audio.sound("card")
            return turn._replace(uncovered=True, trusted=sight.people == 1)
        case do.Peek():
            return turn._replace(peeking=True)
        case do.Unpeek():
            return turn._replace(peeking=False, uncovered=False)
        case do.Answer():
            return turn._replace(called=sight.public.round)
        case do.Unseal():
            if turn.opened <= (cards := len(sight.public.variant.kinds)):
                fx.audio.sound("fanfare" if turn.opened == cards else "good")
            return turn._replace(opened=turn.opened + 1)
    return None


def _marked(marks: Marks, action: Action, sight: Sight, fx: Effects) -> Marks | None:
    match action:
        case do.Cross(card):
            return _crossed(marks, card, sight, fx)
        case do.Hint():
            if not sight.public.answering:
                _nudge(msg("Find the same picture on your sheet!"), sight, fx)
            return marks._replace(missed="exhibit")
        case do.Topic(card):
            return marks._replace(cards=(card,))
        case do.Whom(seat):
            return marks._replace(seat=seat)
        case do.Pick(card):
            return _picked(marks, card, sight, fx)
    return None


def _crossed(marks: Marks, card: str, sight: Sight, fx: Effects) -> Marks:
    """Silent after a question, where a sound would tell the table the answer."""
    view = sight.own
    left = to_cross(view, marks)
    if left and not view.answering:
        fx.audio.sound("place" if card in left else "tap")
        if card not in view.shown:
            _nudge(msg("Not that one. Look for the same picture!"), sight, fx)
    if card in left:
        return Marks((*marks.cards, card))
    return marks if card in view.shown else marks._replace(missed=card)


def _picked(marks: Marks, card: str, sight: Sight, fx: Effects) -> Marks:
    if kind_of(card) not in to_guess(sight.own, Marks()):
        raise IllegalMove(msg("That token is already placed."))
    if card in sight.own.crossed:
        _nudge(msg("Pick one without a cross."), sight, fx)
        return marks._replace(missed=card)
    fx.audio.sound("place")
    return Marks((*(other for other in marks.cards if kind_of(other) != kind_of(card)), card))
