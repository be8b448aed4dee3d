"""The ladder of puzzles, with today's and the next one on top."""

from collections.abc import Mapping
from typing import NamedTuple

from carnival.games.grand.cities import city_named
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.puzzles.ladder import Rung
from carnival.games.grand.ui import routes
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.puzzles import finding, progress, views
from carnival.games.grand.ui.puzzles.progress import BEST, Progress
from carnival.text import Text, dates, joined, msg, plural
from carnival.web.actions import Open, Refreshed
from carnival.web.html import Html, h
from carnival.web.html.widgets import card, control, icon, notice, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.values import Action

TITLE = msg("Puzzles")
GRADES = {
    1: msg("Gentle"),
    2: msg("Worth a think"),
    3: msg("Tricky"),
    4: msg("Tough"),
    5: msg("Fiendish"),
}


class Play(Action):
    number: int


class Listing(NamedTuple):
    route: routes.Puzzles
    results: Mapping[str, Progress]
    today: int

    def update(self, action: Action, fx: Effects) -> "Listing | None":
        if isinstance(action, Play):
            fx.tasks.send(Open(routes.Puzzle(ladder.rungs()[action.number - 1].link, True)))
            return self
        return open_puzzles(self.route, fx) if isinstance(action, Refreshed) else None

    def _stars(self, rung: Rung) -> int:
        return self.results.get(rung.id, Progress()).stars

    def view(self) -> Page:
        rungs, coming = ladder.rungs(), finding.next_rung(self.results)
        groups: dict[Text, list[tuple[int, Rung]]] = {}
        for number, rung in enumerate(rungs, 1):
            groups.setdefault(GRADES[rung.grade], []).append((number, rung))
        first = notice(msg("You have solved every one. Bravo!"), "good")
        if coming:
            lead = msg("Up next") if self.results else msg("Start here")
            first = self._feature(lead, finding.title_of(coming.id), coming, "next")
        day = dates.in_words(self.today), msg("Puzzle of the day"), ladder.of_the_day(self.today)
        body = (
            h.div["puzzle-features"](first, self._feature(*day)),
            (self._group(level, members, coming) for level, members in groups.items()),
        )
        earned = sum(map(self._stars, rungs))
        said = msg("{stars} of {most} stars", stars=earned, most=BEST * len(rungs))
        count = h.p["puzzle-count"](icon("star"), earned, role="img", aria_label=said)
        return Page("puzzles", page(TITLE, body, tools=count, kind="puzzle-ladder"), TITLE)

    def _feature(self, lead: Text, name: Text, rung: Rung, kind: str = "") -> Html:
        turns = plural("{count} turn", "{count} turns", rung.turns)
        stars, facts = self._stars(rung), joined((GRADES[rung.grade], turns), " · ")
        words = h.span["eyebrow"](lead), h.strong(name), h.span(facts)
        earned = views.stars(stars), h.span["unseen"](views.star_words(stars))
        body = poster(rung.city, small=True), h.span(words, stars > 0 and earned), icon("play")
        return control(body, Play(finding.number_of(rung.id)), f"puzzle-feature {kind}")

    def _group(self, level: Text, members: list[tuple[int, Rung]], coming: Rung | None) -> Html:
        solved = sum(self._stars(rung) == BEST for _, rung in members)
        tally = h.small(msg("{step} of {steps}", step=solved, steps=len(members)))
        tickets = (h.li(self._ticket(number, rung, rung is coming)) for number, rung in members)
        return card((level, tally), h.ol["puzzle-tickets plain"](tickets))

    def _ticket(self, number: int, rung: Rung, coming: bool) -> Html:
        stars, name = self._stars(rung), msg("Puzzle {number}", number=number)
        label = joined((name, city_named(rung.city).name, views.star_words(stars)), ", ")
        kind = "solved" if stars == BEST else "next" if coming else ""
        body = h.b(number), views.stars(stars)
        return control(body, Play(number), f"puzzle-ticket {kind}", aria_label=label)


def open_puzzles(route: routes.Puzzles, fx: Effects) -> Listing:
    return Listing(route, progress.results(fx.profile.items), fx.env.today())
