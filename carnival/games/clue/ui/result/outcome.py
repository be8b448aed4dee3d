"""A finished game: a bow with a medal for everyone, every guess, and each turn to step through."""

from collections.abc import Sequence
from typing import NamedTuple

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.setup import Seat
from carnival.games.clue.about import team_verdict
from carnival.games.clue.rules.cards import kind_of, name_of
from carnival.games.clue.rules.state import ONLOOKER
from carnival.games.clue.rules.variants import VARIANTS
from carnival.games.clue.rules.view import Truth, View
from carnival.games.clue.ui import pieces, prompts
from carnival.games.clue.ui.fairground import board
from carnival.games.clue.ui.pieces import die, line_up, mover, playing_card, sign, token
from carnival.games.clue.ui.play import public
from carnival.text import Message, Text, joined, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import card, dialog
from carnival.web.play.ending import ADVICE, OTHER, ReadOut, Rematch, Way
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action


class Medal(NamedTuple):
    symbol: str
    size: int
    words: Message


CONFETTI = 28
_FOR_TRYING = Medal("who", 0, msg("Joined the team"))


def _earned(truth: Truth, seat: int, team: bool) -> tuple[Medal, ...]:
    """A team's one guess is nobody's own."""
    detective, right = truth.detectives[seat], 0 if team else truth.right(seat)
    clues, rides, steps = len(detective.crossed), len(detective.visited), detective.steps
    return (
        Medal("glass", clues, plural("Found {count} clue", "Found {count} clues", clues)),
        Medal("wheel", rides, plural("Went on {count} ride", "Went on {count} rides", rides)),
        Medal(
            "idea", right, plural("Made {count} right guess", "Made {count} right guesses", right)
        ),
        Medal("steps", steps, plural("Walked {count} step", "Walked {count} steps", steps)),
    )


def medals(truth: Truth, team: bool) -> list[Medal]:
    """Each gets what they did best beside the others. The child with fewest tokens picks first."""
    seats = range(len(truth.detectives))
    earned = [_earned(truth, seat, team) for seat in seats]
    best = {kind[0].symbol: max(m.size for m in kind) for kind in zip(*earned, strict=True)}
    given: dict[int, Medal] = {}

    def merit(medal: Medal) -> tuple[bool, float]:
        fresh = all(medal.symbol != other.symbol for other in given.values())
        return fresh, medal.size / best[medal.symbol]

    for seat in sorted(seats, key=lambda n: (truth.detectives[n].bot, truth.right(n))):
        given[seat] = max((m for m in earned[seat] if m.size), key=merit, default=_FOR_TRYING)
    return [given[seat] for seat in seats]


def truth_of(match: Match) -> Truth:
    truth: Truth = match.view(ONLOOKER).truth
    return truth


def crowned(match: Match) -> list[int]:
    """Players who tie share the win, but it takes a right guess to wear a crown."""
    return [seat for seat in match.result().winners if truth_of(match).right(seat)]


def guesses(truth: Truth, seat: int) -> Html:
    """A player's guesses, a round to a column, the right ones in gold."""
    kinds, cards = len(truth.envelope), truth.detectives[seat].guesses
    cells = (
        h.li["right" if card in truth.envelope else "wrong"](
            pieces.picture(
                card, msg("Round {round}: {card}", round=n // kinds + 1, card=name_of(card))
            ),
            card in truth.envelope and sign("gold", "clue-gold", msg("Right")),
        )
        for n, card in enumerate(cards)
    )
    style = f"--rows:{kinds};--columns:{len(cards) // kinds}"
    return h.ol["clue-guesses plain"](cells, style=style)


def all_guesses(truth: Truth, seats: tuple[Seat, ...]) -> Html:
    each = (card(h.bdi(shown_name(seat.name)), guesses(truth, n)) for n, seat in enumerate(seats))
    return dialog(msg("Everyone's guesses"), h.div["clue-records"](each), kind="wide")


def _tokens(count: int, colour: str) -> Html:
    label = plural("{count} right token", "{count} right tokens", count)
    return h.b["clue-count"](token(colour), count, role="img", aria_label=label)


def bow(match: Match, *more: Child) -> Html:
    """Everyone gets a medal, and the winners a crown. A team sees what became of the thief."""
    truth, seats, winners = truth_of(match), match.setup.seats, crowned(match)
    team = VARIANTS[match.setup.game].team
    cast = (
        h.li[n in winners and "won"](
            h.span["clue-bower"](
                mover(seat), n in winners and sign("crown", "clue-crown", msg("Winner"))
            ),
            h.span["clue-medal", f"seat-{seat.colour}"](sign("medal"), sign(medal.symbol)),
            not team and _tokens(truth.right(n), seat.colour),
            pieces.name_tag(seat),
            h.small["clue-words"](medal.words),
            style=f"--n:{n}",
        )
        for n, (seat, medal) in enumerate(zip(seats, medals(truth, team), strict=True))
    )
    confetti = (h.i(style=f"--n:{n};--lag:{n * 7 % 11}") for n in range(CONFETTI))
    return pieces.theatre(
        "clue-show bow",
        bool(winners) and h.div["clue-confetti"](confetti, id="clue-confetti"),
        h.div["clue-found"](map(playing_card, truth.envelope), team and pieces.fate(bool(winners))),
        h.ul["clue-cast plain"](cast, id="clue-cast"),
        *more,
        style=f"--seats:{len(seats)}",
    )


class Guesses(Action):
    pass


class ClueOutcome(NamedTuple):
    match: Match
    work: None = None

    @property
    def team(self) -> bool:
        return VARIANTS[self.match.setup.game].team

    def view(self) -> Html:
        return h.div["clue-body clue-still"](bow(self.match))

    def ways(self) -> Sequence[Way]:
        again = Way(ADVICE, "rotate", msg("Again"), Rematch())
        table = Way(OTHER, "info", msg("Everyone's guesses"), Guesses())
        return (again,) if self.team else (again, table)

    def update(self, action: Action, fx: Effects) -> "ClueOutcome | None":
        match action:
            case ReadOut(headline):
                fx.audio.speak(joined([headline, msg("Every detective gets a medal!")]))
            case Guesses():
                fx.nav.show(all_guesses(truth_of(self.match), self.match.setup.seats))
            case _:
                return None
        return self

    def headline(self) -> Text:
        won = crowned(self.match)
        if self.team:
            return team_verdict(bool(won))
        return "" if won else msg("The thief fooled everyone!")

    def facts(self) -> Sequence[Text]:
        return ()

    def line_name(self, line: str) -> Text:
        return prompts.KIND_NAMES[line]

    def stops(self) -> Sequence[int]:
        """The start, each walk, each answer and each player's whole guess."""
        last = truth_of(self.match).envelope[-1]
        return [0] + [
            count
            for count, move in enumerate(self.match.moves, 1)
            if move.verb in ("go", "ask")
            or (move.verb == "guess" and kind_of(move.thing) == kind_of(last))
        ]

    def still(self, count: int) -> Html:
        """The game is over, so what was secret then is shown."""
        match, seats = self.match.rewound(count), self.match.setup.seats
        before: View = self.match.rewound(max(count - 1, 0)).view(ONLOOKER)
        view: View = match.view(before.seat)._replace(seat=before.seat)
        text, body = _moment(match, view)
        text = joined([msg("Round {round}.", round=before.round + 1), text])
        seat = view.seat
        more = line_up(view.cards, view.crossed) if self.team else public.roster(view, seats, seat)
        side = h.div["clue-side"](public.turn_card(seats[seat], text, body), more)
        return h.div["clue-body clue-still"](h.div["clue-fair"](board(view, seats), side))

    def portrait(self, match: Match, seat: int) -> Html:
        return guesses(truth_of(match), seat)


def _moment(match: Match, view: View) -> tuple[Text, Html]:
    if not match.moves:
        return msg("The prizes are missing!"), sign("prizes")
    move = match.moves[-1]
    text = prompts.deed(view, match.setup.seats, view.me, move)
    if move.verb == "ask":
        yes = view.questions[-1].answer
        answer = msg("Yes!") if yes else msg("No!")
        return joined([text, answer]), _cards([move.thing], sign("yes" if yes else "no"))
    if move.verb == "guess":
        return text, _cards(view.guesses[-len(view.variant.kinds) :])
    return text, _cards(view.shown) if view.shown else die(view.walk.roll if view.walk else 0)


def _cards(cards: Sequence[str], more: Child = None) -> Html:
    return h.div["clue-found", len(cards) > 2 and "three"](map(playing_card, cards), more)


def open_outcome(match: Match, rival: Match | None, work: None) -> ClueOutcome:
    return ClueOutcome(match)
