"""The detective sheet, and what is done with it. Outside a team, it is for one pair of eyes."""

from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.games.clue.rules.cards import KINDS, kind_of, name_of
from carnival.games.clue.ui import pieces
from carnival.games.clue.ui.actions import Ask, Cross, Guess, Hint, Note, Pick, Topic, Unpeek, Whom
from carnival.games.clue.ui.nudges import hunches
from carnival.games.clue.ui.pieces import choice, mover, onward, playing_card, sign, token
from carnival.games.clue.ui.play.sight import Sight
from carnival.games.clue.ui.prompts import KIND_NAMES
from carnival.text import Text, joined, listed, msg
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import classes


class Marks(NamedTuple):
    """What a player has tapped on their sheet and not yet confirmed."""

    crossed: tuple[str, ...] = ()
    topic: str = ""
    whom: int | None = None
    picked: bool = False  # the guess itself is kept with the save
    missed: str = ""  # the last card tapped by mistake, or "exhibit" for one that was found


class Sheet(NamedTuple):
    """The sheet at one moment: what a tap on a card does, and which cards it waits for."""

    sight: Sight
    marks: Marks
    tap: type[Cross] | type[Topic] | type[Pick]
    wanted: tuple[str, ...]


def crossing(sight: Sight, marks: Marks) -> tuple[str, ...]:
    """The cards that get their cross on this visit."""
    view, automatic = sight.own, sight.preferences.automatic
    return tuple(
        c for c in view.shown if c not in view.crossed and (automatic or c in marks.crossed)
    )


def to_cross(sight: Sight, marks: Marks) -> tuple[str, ...]:
    done = sight.own.crossed.union(crossing(sight, marks))
    return tuple(card for card in sight.own.shown if card not in done)


def whom(sight: Sight, marks: Marks) -> int | None:
    return 1 - sight.own.me if len(sight.seats) == 2 else marks.whom


def _guessing(sight: Sight, marks: Marks) -> Sheet:
    fresh = crossing(sight, marks)
    kinds = (kind for kind, card in sight.guess(fresh).items() if not card)
    cards = (card for kind in kinds for card in sight.own.open_cards(kind) if card not in fresh)
    return Sheet(sight, marks, Pick, tuple(cards))


def _pencilled(sight: Sight, card: str) -> tuple[Text, Child]:
    """Who said no to this card and, if the table asked for it, who else has guessed it."""
    view = sight.own
    asked = {q.asked for q in view.questions if q.card == card and q.answer is False}
    seen = view.seen if sight.preferences.reminder else ()
    others = {guess.seat for guess in seen if card in guess.cards} - {view.me}
    noes, guessers = ([sight.seats[n] for n in sorted(places)] for places in (asked, others))
    words = [msg("{name} said no", name=shown_name(seat.name)) for seat in noes]
    words += [msg("{name} guessed it", name=shown_name(seat.name)) for seat in guessers]
    denial = noes and h.span["clue-denial"]((token(seat.colour) for seat in noes), sign("no"))
    guessed = guessers and h.span["clue-guessed"](token(seat.colour) for seat in guessers)
    return joined(words, ", "), (denial, guessed)


def _cell(sheet: Sheet, card: str, hunch: bool) -> Html:
    sight, marks, tap, wanted = sheet
    fresh = crossing(sight, marks)
    crossed = card in sight.own.crossed or card in fresh
    guessed = tap is Pick and card in sight.guess(fresh).values()
    asked = tap is Topic and card == marks.topic
    remarks, pencil = ("", None) if crossed else _pencilled(sight, card)
    body = (
        pieces.face(card),
        pencil,
        hunch and sign("idea", "clue-hunch"),
        crossed and sign("cross", classes("clue-cross", card in fresh and "fresh")),
        (guessed or asked)
        and h.span["clue-put"](token(sight.player.colour) if guessed else sign("ask")),
        tap is not Cross and card in wanted and h.span["clue-spare"](),
    )
    sought = tap is Cross and card in wanted
    # A child taps whatever the hand points at, so it takes no side while there is a choice.
    only = tap is Pick and set(KINDS[kind_of(card)]).intersection(wanted) == {card}
    nudge = only or (sought and bool(marks.missed or sight.own.answering))
    label = [name_of(card), crossed and msg("crossed off"), remarks, hunch and msg("a good guess")]
    looks = crossed and "crossed", nudge and "nudge", sought and "sought"
    return choice(
        body,
        tap(card),
        classes("clue-cell", *looks, card == marks.missed and "missed"),
        forward=card in wanted,
        first=wanted[:1] == (card,),
        tabindex=0,
        aria_label=joined(label, ", "),
        aria_pressed=None if tap is Cross else guessed or asked,
    )


def _desk(sheet: Sheet, text: Text, exhibit: Child, button: Child) -> Html:
    sight, view = sheet.sight, sheet.sight.own
    knowing = view._replace(crossed=view.crossed.union(crossing(sight, sheet.marks)))
    likely = hunches(knowing) if sight.nudged and sheet.tap is Pick else ()

    def row(kind: str) -> Html:
        waiting = sheet.tap is not Cross and any(card in sheet.wanted for card in KINDS[kind])
        return h.div["clue-row", waiting and "waiting"](
            h.div["clue-kind"](sign(kind)),
            (_cell(sheet, card, card in likely) for card in KINDS[kind]),
            role="group",
            aria_label=KIND_NAMES[kind],
        )

    kinds, label = view.variant.kinds, msg("Detective sheet")
    paper = h.div["clue-sheet"](map(row, kinds), role="group", aria_label=label, data_grid=True)
    return h.div["clue-desk", f"seat-{sight.player.colour}", len(kinds) < 3 and "short"](
        h.div["clue-exhibit"](exhibit, pieces.caption(text)),
        h.div["clue-blotter"](paper),
        pieces.foot(button),
        style=f"--rows:{len(kinds)}",
    )


def _chosen(sight: Sight) -> Child:
    slots = (
        playing_card(card) if card else h.div["clue-card empty"](sign(kind))
        for kind, card in sight.guess().items()
    )
    return mover(sight.player), h.div["clue-found", len(sight.guess()) > 2 and "three"](slots)


def peek(sight: Sight, text: Text, marks: Marks) -> Html:
    sheet = Sheet(sight, marks, Pick, ())
    return _desk(sheet, text, _chosen(sight), onward(msg("Back"), Unpeek(), "back"))


def note(sight: Sight, text: Text, marks: Marks) -> Html:
    """A ride's cards, or the answer to a question; then the guess, while the tablet is in hand."""
    view, left = sight.own, to_cross(sight, marks)
    hint = Hint() if left else None
    if question := view.answering:
        said = h.strong["clue-words"](msg("Yes!") if question.answer else msg("No!"))
        exhibit = (
            h.div(pieces.bubble(sight.seats[question.asked], question.card), data_act=hint),
            h.div["clue-answer"](sign("yes" if question.answer else "no"), said),
        )
    else:
        cards = (playing_card(card, "" if card in left else "noted") for card in view.shown)
        # Not the ride's own picture, which a child would take for one more to cross off.
        spread = h.div["clue-found", len(view.shown) > 2 and "three"]
        exhibit = (mover(sight.player), spread(cards, data_act=hint))
    found = listed(map(name_of, view.shown))
    heard = found and h.p["unseen"](msg("To cross off: {cards}.", cards=found))
    sheet = Sheet(sight, marks, Cross, left) if left or sight.team else _guessing(sight, marks)
    done = onward(msg("Done"), Note(), "check", not sheet.wanted)
    return _desk(sheet, text, (exhibit, heard), done)


def ask(sight: Sight, text: Text, marks: Marks) -> Html:
    view, asked = sight.own, whom(sight, marks)
    others = [n for n in range(len(sight.seats)) if n != view.me]
    people = (
        choice(
            pieces.player(sight.seats[n]),
            Whom(n),
            "clue-whom",
            forward=asked is None,
            first=bool(marks.topic) and asked is None and n == others[0],
            aria_pressed=n == asked,
        )
        for n in others
    )
    topic = pieces.picture(marks.topic) if marks.topic else h.span["clue-blank"]()
    waiting = bool(marks.topic) and asked is None and "waiting"
    exhibit = (
        h.div["clue-bubble"](topic, h.b("?")),
        h.div["clue-people", waiting](people, role="group", aria_label=msg("Whom to ask")),
    )
    wanted = () if marks.topic else tuple(card for card in view.cards if card not in view.crossed)
    button = onward(msg("Ask"), Ask(), "speech", bool(marks.topic) and asked is not None)
    return _desk(Sheet(sight, marks, Topic, wanted), text, exhibit, button)


def guess(sight: Sight, text: Text, marks: Marks) -> Html:
    sheet = _guessing(sight, marks)
    done = onward(msg("Guess"), Guess(), "check", not sheet.wanted)
    return _desk(sheet, text, _chosen(sight), done)
