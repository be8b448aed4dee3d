"""What the finished games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from carnival.core.names import shown_name
from carnival.core.setup import BOTS, Seat
from carnival.core.thinking import Thinking
from carnival.text import Text, msg, plural
from carnival.web import routes
from carnival.web.actions import Entered, Refreshed
from carnival.web.html import Child, h
from carnival.web.html.widgets import card, page
from carnival.web.play.game_ui import Visit, front_ui, fronts
from carnival.web.play.names import BOT_LEVELS
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.players import Roster
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

Row = Sequence[Child]
MOST_PEOPLE = 50


class Figures(NamedTuple):
    medals: Sequence[tuple[int, Text]]
    scores: Sequence[Row]
    people: Sequence[Row]
    bots: Sequence[Row]


class Counted(Action):
    figures: Figures


def by_game(games: Iterable[Summary]) -> Thinking[list[Row]]:
    """People's totals in each city or variant: games, average, best and best solo title."""
    groups: dict[Text, list[Summary]] = {}
    for game in games:
        groups.setdefault(game.title, []).append(game)
        yield
    rows: list[Row] = []
    for title, group in sorted(groups.items(), key=lambda item: (-len(item[1]), str(item[0]))):
        totals = [game.totals[seat] for game in group for seat in game.people]
        titles = filter(None, map(front_ui(group[0].game).records().title, group))
        best = max(titles, key=lambda earned: earned.merit, default=None)
        name = title, (" ", h.small(best.words)) if best else None
        rows.append((name, len(group), round(sum(totals) / len(totals)), max(totals)))
        yield
    return rows


def by_person(games: Iterable[Summary], roster: Roster) -> Thinking[list[Row]]:
    """Games, those with an opponent, and wins in those. A tie counts, unless nobody scored."""
    names: dict[str, Seat] = {}  # each under their latest name
    played, contested, won = Counter[str](), Counter[str](), Counter[str]()
    for game in games:
        for seat in game.people:
            key = roster.key(player := game.seats[seat])
            names[key] = max(names.get(key, player), player, key=lambda seat: seat.renames)
            played[key] += 1
            contested[key] += len(game.seats) > 1
            won[key] += len(game.seats) > 1 and seat in game.winners and any(game.totals)
        yield
    return [
        (h.bdi(shown_name(names[key].name)), count, contested[key], won[key])
        for key, count in played.most_common(MOST_PEOPLE)
    ]


def by_bot(games: Iterable[Summary]) -> Thinking[list[Row]]:
    """Games that people played against each level, and those in which one of them outscored it."""
    played, beaten = Counter[str](), Counter[str]()
    for game in games:
        best = max(game.totals[seat] for seat in game.people)
        for level in {seat.bot for seat in game.seats if seat.bot}:
            theirs = [game.totals[n] for n, seat in enumerate(game.seats) if seat.bot == level]
            played[level] += 1
            beaten[level] += best > max(theirs)
        yield
    return [(BOT_LEVELS[level], played[level], beaten[level]) for level in BOTS if played[level]]


def _counting(fx: Effects) -> Thinking[Figures]:
    yield from fx.profile.games.reading()
    games = [game for game in fx.profile.games.finished() if game.people]  # not those watched
    label: Text = plural("game finished", "games finished", len(games))
    medals = [(len(games), label)]
    visit = Visit(True, fx.env.today(), fx.profile.items)
    medals += [medal for game in fronts() for medal in game.records().medals(visit)]
    yield
    scores = yield from by_game(games)
    people = yield from by_person(games, fx.profile.players.roster)
    return Figures(medals, scores, people, (yield from by_bot(games)))


def _ledger(title: Text, heads: Sequence[Text], rows: Sequence[Row]) -> Child:
    head = h.thead(h.tr(h.th(text, scope="col") for text in heads))
    body = h.tbody(h.tr(h.th(row[0], scope="row"), map(h.td, row[1:])) for row in rows)
    return bool(rows) and card(title, h.table["ledger"](head, body), "figures")


class StatisticsScreen(NamedTuple):
    route: routes.Statistics
    any_games: bool
    figures: Figures | None = None

    def view(self) -> Page:
        title, played = msg("Statistics"), msg("Played")
        waiting = msg("Counting…") if self.any_games else msg("Finish a game to see figures here.")
        body: Child = h.p["empty"](waiting)
        if self.any_games and (figures := self.figures):
            medals = (h.li["card"](h.strong(number), text) for number, text in figures.medals)
            scores = msg("Game"), played, msg("Average"), msg("Best")
            people = msg("Name"), played, msg("With others"), msg("Won")
            bots = msg("Level"), played, msg("Beaten")
            body = (
                h.ul["medals plain"](medals),
                _ledger(msg("Scores"), scores, figures.scores),
                _ledger(msg("Players"), people, figures.people),
                _ledger(msg("Against the bots"), bots, figures.bots),
            )
        return Page("statistics", page(title, body, kind="narrow"), title)

    def update(self, action: Action, fx: Effects) -> "StatisticsScreen | None":
        if isinstance(action, Counted):
            return open_statistics(self.route, fx)._replace(figures=action.figures)
        if not isinstance(action, Entered | Refreshed):
            return None
        fx.tasks.run(_counting(fx), Counted)
        return self


def open_statistics(route: routes.Statistics, fx: Effects) -> StatisticsScreen:
    return StatisticsScreen(route, bool(fx.profile.games.finished_count()))
