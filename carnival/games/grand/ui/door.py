"""The Grand Carnival on the door of a link."""

from carnival.core.match import Match
from carnival.core.names import shown_name
from carnival.core.setup import Setup
from carnival.formats import envelope, links
from carnival.games.grand import about
from carnival.games.grand.about import Options
from carnival.games.grand.cities import CITIES
from carnival.games.grand.ui.board.posters import poster
from carnival.games.grand.ui.daily.deal import STAKES, daily_notes
from carnival.games.grand.ui.steps.first import first_steps as first_steps
from carnival.text import Text, msg, plural
from carnival.web.html import Html
from carnival.web.play.game_ui import visit_of
from carnival.web.runtime.screen import Effects


def early_options() -> list[Options]:
    return [Options(city) for city in CITIES]


def picture(options: Options) -> Html:
    return poster(options.city)


def aim(options: Options, alone: bool) -> Text:
    if not alone:
        return msg("Build a better fair than your rivals.")
    if goals := CITIES[options.city].thresholds:
        return msg("Build a fair that fills {count} stars.", count=len(goals))
    return msg("Build the best fair that you can.")


def feat(sent: Match) -> Text:
    if not (verdict := sent.result().players[0].solo):
        return ""
    goals = len(CITIES[sent.state.deal.city].thresholds)
    return msg("{met} of {count} stars", met=goals - len(verdict.missed), count=goals)


def stake(setup: Setup, fx: Effects) -> Text:
    """A daily that was begun before midnight still counts after it."""
    begun = (g.notes for g in fx.profile.games.playing() if g.seed == setup.seed and g.notes.daily)
    return STAKES.get(next(begun, daily_notes(setup, visit_of(fx))).origin, "")


def own_link(kind: str, link: str) -> tuple[Options, Text]:
    if kind == envelope.PUZZLE:
        from carnival.games.grand.puzzles.ladder import rung_for

        match = links.open_link(link)
        words = msg("The fair is almost built. Find the best way to finish it.")
        if rung := rung_for(match):
            words = plural(
                "The fair is almost built. Can you finish it with {count} point?",
                "The fair is almost built. Can you finish it with {count} points?",
                rung.best,
            )
        return about.options_of(match.setup), words
    from carnival.games.grand.ui.pad.sheet_link import open_sheet_link
    from carnival.games.grand.ui.pad.tally import tally_of

    written = open_sheet_link(link)
    result = tally_of(written).result
    best = result.players[(*result.winners, 0)[0]]
    name, points = shown_name(best.name), about.points(best.total)
    return Options(written.position.city), msg("{name} scored {points}", name=name, points=points)
