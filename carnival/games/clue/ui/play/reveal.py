"""The tokens' shows: ALL GUESS, everyone's guesses, and the envelope opening card by card."""

from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.rules.cards import KINDS, name_of
from carnival.games.clue.rules.view import Truth, View
from carnival.games.clue.ui import pieces
from carnival.games.clue.ui.actions import Proceed, Unseal
from carnival.games.clue.ui.pieces import caption, choice, face, foot, player, sign, theatre, token
from carnival.text import Text, joined, listed, msg, plural
from carnival.web.html import Child, Html, h


def call(view: View, seats: tuple[Seat, ...], called: bool, dropping: bool) -> Html:
    """Everyone holds their tokens over the box. Which cards they are for is not in the page."""
    label = msg("All guess!")
    words = str(label).split()
    letters = (
        h.div(h.span(letter, style=f"--n:{n + 4 * place}") for n, letter in enumerate(word))
        for place, word in enumerate(words)
    )

    def hand(n: int, seat: Seat) -> Html:
        held = h.span["clue-held"]([token(seat.colour)] * len(view.variant.kinds))
        return h.li(player(seat), held, style=f"--n:{n};--off:{(len(seats) - 1) / 2 - n}")

    box = choice(sign("box"), Proceed(), "clue-box", first=True, aria_label=msg("Drop the tokens"))
    size = f"--letters:{len(str(label))}"
    marquee = h.div["clue-letters"](letters, role="img", aria_label=label, style=size)
    return theatre(
        "clue-call dropping" if dropping else "clue-call",
        h.div["clue-marquee"](marquee),
        h.ul["clue-guessers plain"](hand(*each) for each in enumerate(seats)),
        h.div["clue-box"](sign("box")) if called or dropping else box,
        style=f"--seats:{len(seats)}",
    )


def seen(view: View, seats: tuple[Seat, ...], text: Text, button: Child) -> Html:
    """The last round's tokens fall onto their pictures together."""
    latest = view.seen[-len(seats) :]

    def cell(card: str) -> Html:
        guessers = [seats[guess.seat] for guess in latest if card in guess.cards]
        names = listed(shown_name(seat.name) for seat in guessers)
        return h.div["clue-slot", bool(guessers) and "chosen"](
            pieces.picture(card),
            h.span["clue-pile"](token(seat.colour) for seat in guessers),
            role="img",
            aria_label=joined([name_of(card), names], ": "),
            style=f"--tokens:{len(guessers)}",
        )

    slots = h.div["clue-slots"](map(cell, view.cards), style=f"--rows:{len(view.variant.kinds)}")
    return theatre("clue-seen", h.div["clue-page"](slots), caption(text), foot(button))


def _hits(truth: Truth, seat: int, opened: int) -> list[int]:
    """For each of a seat's right tokens so far, which card of the envelope it lay on."""
    cards = enumerate(truth.envelope[:opened])
    return [n for n, card in cards for _ in range(truth.detectives[seat].guesses.count(card))]


def _envelope_cards(truth: Truth, opened: int) -> Child:
    return (
        h.div["clue-card true"](
            face(card), sign("gold", "clue-gold"), id=f"clue-truth-{n}", style=f"--n:{n}"
        )
        if n < opened
        else h.div["clue-card empty"](sign(kind))
        for n, (kind, card) in enumerate(zip(KINDS, truth.envelope, strict=False))
    )


def _line(seat: Seat, line: list[int], opened: int, won: bool) -> Html:
    tokens = (
        h.span(token(seat.colour), style=f"--n:{n - line.index(card)}")
        for n, card in enumerate(line)
    )
    label = plural("{count} right token", "{count} right tokens", len(line))
    return h.li[f"seat-{seat.colour}", won and "won"](
        player(seat),
        h.span["clue-line"](tokens, role="img", aria_label=label),
        won and sign("crown", "clue-crown", msg("Winner")),
        h.b["clue-total"](len(line), id=f"clue-total-{opened}-{seat.colour}", aria_hidden=True),
    )


def _lines(truth: Truth, seats: tuple[Seat, ...], opened: int) -> Html:
    found = [_hits(truth, seat, opened) for seat in range(len(seats))]
    longest = max(map(len, found))
    rows = (
        _line(seat, line, opened, opened == len(truth.envelope) and len(line) == longest > 0)
        for seat, line in zip(seats, found, strict=True)
    )
    return h.ul["clue-lines plain"](rows, style=f"--most:{max(longest, 6)}")


def _named(truth: Truth, opened: int) -> Html:
    """The team's one guess, each card judged once its twin is out."""
    pairs = enumerate(zip(truth.detectives[0].guesses, truth.envelope, strict=True))
    marks = sign("no", "clue-gold", msg("Wrong")), sign("yes", "clue-gold", msg("Right"))
    cards = (
        h.div["clue-card"](face(card), n < opened and marks[card == true])
        for n, (card, true) in pairs
    )
    label = msg("Your guess")
    return h.div["clue-found clue-named"](sign("pad"), cards, role="group", aria_label=label)


def sealed(text: Text) -> Html:
    label = msg("Open the envelope")
    envelope = choice(sign("envelope"), Unseal(), "clue-sealed", first=True, aria_label=label)
    return theatre("clue-show shut", envelope, caption(text))


def show(truth: Truth, seats: tuple[Seat, ...], team: bool, opened: int, text: Text) -> Html:
    """The cards that are still inside are not in the page."""
    cards = sign("envelope-open", "clue-opened"), _envelope_cards(truth, opened)
    return theatre(
        "clue-show open",
        h.div["clue-found"](cards),
        caption(text),
        _named(truth, opened) if team else _lines(truth, seats, opened),
        foot(pieces.onward(msg("Next"), Unseal())),
        style=f"--seats:{3 if team else len(seats)};--cards:{len(truth.envelope)}",
    )
