"""What the finished games add up to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from carnival.core.setup import BOTS
from carnival.games.grand.ui.daily.deal import streak_of
from carnival.text import Text, msg, msg_in
from carnival.web import routes
from carnival.web.actions import Refreshed
from carnival.web.html import Child, h
from carnival.web.html.widgets import card, page
from carnival.web.runtime.screen import Effects, Page
from carnival.web.storage.summary import Summary
from carnival.web.values import Action

Row = Sequence[Text | int]
BOT_LEVELS = {
    "random": msg_in("bot", "Random"),
    "easy": msg_in("bot", "Easy"),
    "medium": msg_in("bot", "Medium"),
    "hard": msg_in("bot", "Hard"),
}


def by_game(games: Iterable[Summary]) -> list[Row]:
    """People's totals in each city or variant: games, average, best and best solo title."""
    groups: dict[str, list[Summary]] = {}
    for game in games:
        if game.people:
            groups.setdefault(str(game.title), []).append(game)
    rows: list[Row] = []
    for title, group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        totals = [game.totals[seat] for game in group for seat in game.people]
        titles = [(g.solo_score, g.solo_title) for g in group if g.solo_score is not None]
        average = round(sum(totals) / len(totals))
        name = f"{title}\n{max(titles)[1]}" if titles else title
        rows.append((name, len(group), average, max(totals)))
    return rows


def by_person(games: Iterable[Summary]) -> list[Row]:
    """Games, those with an opponent, and wins in those. A shared win counts."""
    tallies: dict[str, list[int]] = {}
    for game in games:
        contested = len(game.seats) > 1
        for seat in game.people:
            tally = tallies.setdefault(game.seats[seat].name, [0, 0, 0])
            tally[0] += 1
            tally[1] += contested
            tally[2] += contested and seat in game.winners
    return [(name, *tally) for name, tally in sorted(tallies.items(), key=lambda t: -t[1][0])]


def by_bot(games: Sequence[Summary]) -> list[Row]:
    """Games that people played against each level, and those in which one of them outscored it."""
    rows: list[Row] = []
    for level in BOTS:
        beaten = [
            max(game.totals[seat] for seat in game.people) > max(bots)
            for game in games
            if game.people
            and (
                bots := [t for s, t in zip(game.seats, game.totals, strict=True) if s.bot == level]
            )
        ]
        if beaten:
            rows.append((BOT_LEVELS[level], len(beaten), sum(beaten)))
    return rows


def _ledger(title: Text, heads: Sequence[Text], rows: Sequence[Row]) -> Child:
    head = h.thead(h.tr(h.th(text, scope="col") for text in heads))
    body = h.tbody(h.tr(h.th(row[0], scope="row"), map(h.td, row[1:])) for row in rows)
    return bool(rows) and card(title, h.table["ledger"](head, body), "figures")


class StatisticsScreen(NamedTuple):
    games: Sequence[Summary]
    headlines: Sequence[tuple[int, Text]]

    @property
    def route(self) -> routes.Statistics:
        return routes.Statistics()

    def view(self) -> Page:
        title, games, played = msg("Statistics"), self.games, msg("Played")
        medals = (h.li["card"](h.strong(number), text) for number, text in self.headlines)
        scores = msg("Game"), played, msg("Average"), msg("Best")
        people = msg("Name"), played, msg("With opponents"), msg("Won")
        body: Child = (
            h.ul["medals plain"](medals),
            _ledger(msg("Scores"), scores, by_game(games)),
            _ledger(msg("Players"), people, by_person(games)),
            _ledger(
                msg("Against the bots"), (msg("Level"), played, msg("Outscored")), by_bot(games)
            ),
        )
        if not games:
            body = h.p["empty"](msg("Finish a game, and its figures will show here."))
        return Page("statistics", page(title, body, kind="narrow"), title)

    def update(self, action: Action, fx: Effects) -> "StatisticsScreen | None":
        return open_statistics(self.route, fx) if isinstance(action, Refreshed) else None


def open_statistics(route: routes.Statistics, fx: Effects) -> StatisticsScreen:
    games, daily = fx.profile.library.finished(), fx.profile.shelf("daily")
    headlines = (
        (len(games), msg("games finished")),
        (len(daily.keys()), msg("daily challenges")),
        (streak_of(daily, fx.env.today())[0], msg("days in a row")),
    )
    return StatisticsScreen(games, headlines)
