"""A finished game of The Grand Carnival: the count, each seat's sheet, and ways to learn more."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.setup import COLOURS
from carnival.core.thinking import Thinking
from carnival.games.grand.cities import lines_of
from carnival.games.grand.model.state import State
from carnival.games.grand.rules.played import latest_turns, turns_in
from carnival.games.grand.scoring.scorer import Sheet
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board import pieces, running
from carnival.games.grand.ui.board.fairground import board
from carnival.games.grand.ui.board.overlay import Overlay
from carnival.games.grand.ui.board.spoken import tile_words
from carnival.games.grand.ui.board.thumbnail import thumbnail
from carnival.games.grand.ui.play.panels import heading
from carnival.games.grand.ui.play.turn import story
from carnival.games.grand.ui.result.tally import Enlarge, Entrant, Tally
from carnival.games.grand.ui.sheet.lines import SheetLine
from carnival.games.grand.ui.sheet.score_sheet import ScoreSheet, sheet_for
from carnival.text import Text, msg, plural
from carnival.web.actions import Close
from carnival.web.html import Html, fragment, h
from carnival.web.html.widgets import button, dialog, player
from carnival.web.play.ending import ADVICE, OTHER, TOOL, Counted, CountUp, OwnGame, SkipCount, Way
from carnival.web.play.progress import guided
from carnival.web.runtime.screen import Effects
from carnival.web.values import Action

OPENING, LINE_PAUSE = 1.0, 1.5  # seconds
_PICTURE = msg("Save as a picture")


class TryEnding(Action):
    pass


class SendEnding(Action):
    pass


class BetterEnding(NamedTuple):
    """The last turns of one's own solo game, offered as a puzzle if they could score more."""

    link: str = ""  # empty if none could be proved
    best: int = 0
    turns: int = 0

    def ways(self) -> tuple[Way, ...]:
        words = plural(
            "Your last turn could have taken you to {best}. Can you find how?",
            "Your last {count} turns could have taken you to {best}. Can you find how?",
            self.turns,
            best=self.best,
        )
        trying = Way(OTHER, "star", msg("Try it"), TryEnding(), words)
        sending = Way(TOOL, "share", msg("Share this puzzle"), SendEnding())
        return (trying, sending) if self.link else ()


class EndingFound(Action):
    ending: BetterEnding


def better_ending(match: Match) -> Thinking[BetterEnding]:
    from carnival.games.grand.puzzles.making import from_game
    from carnival.games.grand.ui.puzzles.finding import remember

    if not (puzzle := (yield from from_game(match))):
        return BetterEnding()
    remember(puzzle)
    return BetterEnding(puzzle.link, puzzle.best, puzzle.turns)


Work = tuple[str, BetterEnding | None]


class CountLine(Action):
    pass


class Picture(Action):
    seat: int = 0


class Review(Action):
    pass


class SeatSheetDialog(NamedTuple):
    sheet: ScoreSheet

    def view(self) -> Html:
        save = button(_PICTURE, Picture(self.sheet.seat), icon_name="picture")
        ways = save, button(msg("Done"), Close(), "go")
        return dialog(msg("Score sheet"), self.sheet.view(), ways, "wide seat-sheet")

    def update(self, action: Action, fx: Effects) -> Self | None:
        sheet = self.sheet.update(action, fx)
        return sheet and self._replace(sheet=sheet)


class GrandOutcome(NamedTuple):
    match: Match
    rival: Match | None
    line: str = ""  # the one that is lit
    counted: int | None = None  # how many lines are in, while they are being counted up
    ending: BetterEnding | None = None  # None until it has been looked for
    away: frozenset[int] = frozenset()  # the seats that played on other devices

    @property
    def work(self) -> Work:
        return self.line if self.counted is None else "", self.ending

    @property
    def sheet(self) -> Sheet:
        return sheet_for(self.match.state.position)

    @property
    def people(self) -> list[int]:
        return [n for n, seat in enumerate(self.match.setup.seats) if not seat.bot]

    def headline(self) -> Text:
        first, *others = self.sheet.seats
        return "" if others else first.title.words if first.title else msg("The fair is built!")

    def facts(self) -> Sequence[Text]:
        if self.match.hints:
            return (guided(self.match.hints),)
        return (msg("All your own work"),) if len(self.people) == 1 else ()

    def ways(self) -> Sequence[Way]:
        """Someone who missed a goal has most to gain from the coach."""
        first, *others = self.sheet.seats
        missed = first.solo and first.solo.missed
        review = Way(ADVICE if missed else OTHER, "hint", msg("Review"), Review())
        return (
            *([review] if self.people else []),
            *(self.ending.ways() if self.ending else ()),
            *([] if others else [Way(TOOL, "picture", _PICTURE, Picture())]),
        )

    def view(self) -> Html:
        seats = zip(self.match.setup.seats, self.sheet.seats, strict=True)
        entrants = [Entrant(n, *seated) for n, seated in enumerate(seats)]
        if self.rival and self.counted is not None and len(entrants) == 1:
            colour = next(colour for colour in COLOURS if colour != entrants[0].seat.colour)
            sender = self.rival.setup.seats[0]._replace(colour=colour)
            entrants.append(Entrant(0, sender, sheet_for(self.rival.state.position).seats[0]))
        tally = Tally(
            self.sheet, entrants, self.line, self.counted, len({*self.people} - self.away) > 2
        )
        return fragment(tally.view(), self._score_sheet(0).printout())

    def _score_sheet(self, seat: int) -> ScoreSheet:
        colours = tuple(each.colour for each in self.match.setup.seats)
        return ScoreSheet(self.sheet.position, colours, seat, line=self.line)

    def update(self, action: Action, fx: Effects) -> Self | None:
        entries = self.sheet.seats[0].entries
        match action:
            case CountUp():
                fx.tasks.later(OPENING, CountLine())
                return self._replace(line="", counted=0)
            case CountLine() if self.counted is not None and self.counted < len(entries):
                fx.audio.sound("place")
                fx.tasks.later(LINE_PAUSE, CountLine())
                return self._replace(line=entries[self.counted].line.id, counted=self.counted + 1)
            case CountLine() | SkipCount() if self.counted is not None:
                fx.tasks.cancel(CountLine)
                fx.tasks.send(Counted())
                return self._replace(line="", counted=None)
            case OwnGame(away):
                if self.people == [0] and len(self.sheet.seats) == 1 and not self.ending:
                    fx.tasks.run(better_ending(self.match), EndingFound)
                return self._replace(away=away)
            case EndingFound(ending):
                return self._replace(ending=ending)
            case TryEnding() if self.ending:
                fx.nav.open(routes.Puzzle(self.ending.link))
            case SendEnding() if self.ending:
                from carnival.games.grand.ui.puzzles.progress import Progress
                from carnival.games.grand.ui.puzzles.sharing import share_puzzle

                share_puzzle(fx, self.ending.link, "", Progress())
            case SheetLine(line) if not fx.nav.covered:
                fx.audio.sound("tap")
                return self._replace(line="" if line == self.line else line)
            case Enlarge(seat):
                fx.nav.show(SeatSheetDialog(self._score_sheet(seat)))
            case Picture(seat):
                from carnival.games.grand.ui.result.picture import save_picture

                save_picture(fx, self.sheet.seats[seat], self.sheet.position.city)
            case Review():
                own = min(self.people, key=lambda seat: seat in self.away)
                fx.nav.open(routes.Review(self.match.record, own))
            case _:
                return None
        return self

    def line_name(self, line: str) -> Text:
        return next(each.label for each in lines_of(self.sheet.position) if each.id == line)

    def stops(self) -> Sequence[int]:
        return [0, *(turn.end for turn in turns_in(self.match))]

    def still(self, count: int) -> Html:
        return still(self.match, count)

    def portrait(self, match: Match, seat: int) -> Html:
        state, key = match.state, "own" if match is self.match else "rival"
        label = msg("{name}'s Fairground", name=shown_name(match.setup.seats[seat].name))
        drawn = board(state.grounds[seat], key=key, label=label, pack=state.deal.pack)
        return h.div(drawn, data_board=seat)


def open_outcome(match: Match, rival: Match | None, work: Work | None) -> GrandOutcome:
    line, ending = work or ("", None)
    return GrandOutcome(match, rival, line, None, ending)


def _scores(match: Match, state: State, mover: int) -> Html:
    rows = zip(match.setup.seats, state.grounds, running.totals(state), strict=True)
    return h.ul["plain still-scores"](
        h.li[f"seat-{seat.colour}", n == mover and "playing"](
            thumbnail(ground, shown_name(seat.name)), player(seat), h.b(total)
        )
        for n, (seat, ground, total) in enumerate(rows)
    )


def _railyard(state: State) -> Html:
    tiles = (pieces.tile(sites, tile_words(sites)) for sites in state.railyard)
    return h.div["still-yard"](h.p["eyebrow"](msg("Railyard")), h.div["still-tiles"](tiles))


def still(match: Match, count: int) -> Html:
    """A read-only view of any moment of a game."""
    state = match.states[count]
    turn = next(latest_turns(match.rewound(count)), None)
    before, overlay = turn.before if turn else state, Overlay()
    name = shown_name(match.setup.seats[before.seat].name)
    words: Text = msg("The table is set.")
    if turn:
        overlay, words = story.played_out(turn), story.tell(turn).told(name, places=False)
    label = msg("{name}'s Fairground", name=name)
    drawn = board(
        state.grounds[before.seat], overlay, key="still", label=label, pack=state.deal.pack
    )
    side = h.div["still-side"](
        h.h2(heading.stage(before)),
        h.p["still-words"](words, role="status"),
        _scores(match, state, before.seat),
        _railyard(state),
    )
    return h.div["still"](h.div["still-grid"](h.div["still-board"](drawn), side))
