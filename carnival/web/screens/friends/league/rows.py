"""A league's standings as a list."""

from collections.abc import Callable, Collection, Sequence

from carnival import registry
from carnival.core.names import shown_name
from carnival.formats.leagues import Standing
from carnival.text import Text, joined, msg, plural
from carnival.web.html import Child, Html, h
from carnival.web.html.widgets import icon
from carnival.web.screens.friends.league.gathering import mark


def _remarks(row: Standing, own: bool) -> Text:
    hints = row.entry.match.hints
    again = msg("Second try") if row.attempt == 2 else msg("Try {number}", number=row.attempt)
    remarks = (
        own and msg("You"),
        row.attempt > 1 and again,
        bool(row.entry.player.bot) and msg("Bot"),
        hints > 0 and plural("{count} hint", "{count} hints", hints),
    )
    return joined(remarks, " · ")


def standings_list(
    rows: Sequence[Standing], own: Collection[str], tool: Callable[[int], Child] = lambda _: None
) -> Html:
    """`tool` gives the control for each row, by its index."""

    def item(index: int, row: Standing) -> Html:
        entry, mine = row.entry, mark(row.entry) in own
        leads = row.place == 1 and len(rows) > 1
        points = registry.about(entry.match.setup.game).points(entry.total)
        remarks = _remarks(row, mine)
        return h.li["league-row", mine and "own", leads and "leads"](
            h.span["league-place"](row.place),
            h.span["league-name"](
                h.strong(h.bdi(shown_name(entry.player.name)), leads and icon("trophy")),
                remarks and h.small(remarks),
            ),
            h.span["league-total"](h.span(entry.total, aria_hidden=True), h.span["unseen"](points)),
            tool(index),
            id=f"entry-{mark(entry)}",
            data_standing=entry.total,
        )

    items = (item(index, row) for index, row in enumerate(rows))
    return h.ol["league-rows plain"](items, aria_label=msg("Standings"))
