"""What the finished games add up to."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from carnival.core.setup import BOTS
from carnival.web.html.widgets import card, escape, page, signed
from carnival.web.screen import Screen
from carnival.web.screens.daily_deal import streak_of
from carnival.web.storage.summary import Summary

if TYPE_CHECKING:
    from carnival.web.app import App

Row = Sequence[object]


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
        average = signed(round(sum(totals) / len(totals)))
        name = f"{title}\n{max(titles)[1]}" if titles else title
        rows.append((name, len(group), average, signed(max(totals))))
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
            rows.append((level.capitalize(), len(beaten), sum(beaten)))
    return rows


def _ledger(title: str, heads: Sequence[str], rows: Sequence[Row]) -> str:
    if not rows:
        return ""
    head = "".join(f'<th scope="col">{text}</th>' for text in heads)
    body = "".join(
        f'<tr><th scope="row">{escape(row[0])}</th>'
        f"{''.join(f'<td>{escape(cell)}</td>' for cell in row[1:])}</tr>"
        for row in rows
    )
    table = f'<table class="ledger"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return card(title, table, "figures")


class Statistics(Screen):
    name = route = "statistics"
    title = "Statistics"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    def view(self) -> str:
        games, daily = self.app.history(), self.app.shelf("daily")
        if not games:
            empty = '<p class="empty">Finish a game, and its figures will show here.</p>'
            return page(self.title, empty, kind="narrow")
        headlines = (
            (len(games), "games finished"),
            (len(daily.keys()), "daily challenges"),
            (streak_of(daily, self.app.today())[0], "days in a row"),
        )
        medals = "".join(
            f'<li class="card"><strong>{number}</strong>{text}</li>' for number, text in headlines
        )
        return page(
            self.title,
            f'<ul class="medals plain">{medals}</ul>'
            + _ledger("Scores", ("Game", "Played", "Average", "Best"), by_game(games))
            + _ledger("Players", ("Name", "Played", "With opponents", "Won"), by_person(games))
            + _ledger("Against the bots", ("Level", "Played", "Outscored"), by_bot(games)),
            kind="narrow",
        )


def open_screen(app: "App", _: str) -> Screen:
    return Statistics(app)
