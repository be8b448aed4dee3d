"""A puzzle goes to friends: as a link with a line that gives nothing away, or as a league."""

from carnival.core.match import Match
from carnival.games.grand.puzzles import ladder
from carnival.games.grand.ui.puzzles.finding import number_of
from carnival.games.grand.ui.puzzles.progress import BEST, Progress
from carnival.text import Text, dates, joined, msg, plural
from carnival.web import routes
from carnival.web.play.standings import link_to
from carnival.web.runtime.screen import Effects


def share_line(puzzle_id: str, made: Progress, today: int) -> Text:
    name = msg("A Carnival puzzle")
    if puzzle_id == ladder.of_the_day(today).id:
        name = msg("Carnival's puzzle of the day, {date}", date=dates.in_words(today))
    elif number := number_of(puzzle_id):
        name = msg("Carnival puzzle {number}", number=number)
    stars, tries = "★" * made.stars + "☆" * (BEST - made.stars), made.tries
    how = plural("{stars} in {count} try", "{stars} in {count} tries", tries)
    if made.helped:
        how = plural(
            "{stars} in {count} try, with help", "{stars} in {count} tries, with help", tries
        )
    told = joined((name, tries > 0 and how.filled(stars=stars)), ": ")
    return msg("{puzzle}. Can you find the best ending?", puzzle=told)


def share_puzzle(fx: Effects, link: str, puzzle_id: str, made: Progress) -> None:
    from carnival.web.screens.friends.share import sharing

    line = share_line(puzzle_id, made, fx.env.today())
    fx.nav.show(sharing(fx, msg("Share this puzzle"), link, line))


def result_link(fx: Effects, match: Match) -> str:
    (seat,) = match.setup.seats
    seats = (seat._replace(name=fx.profile.players.me or seat.name),)
    return link_to(match._replace(setup=match.setup._replace(seats=seats)))


def finished(fx: Effects, match: Match, opening: int) -> str:
    """Enters the ending in this puzzle's league, if there is one, and gives its result link."""
    from carnival.web.screens.friends.league.gathering import note_try

    note_try(fx.profile, match, opening)
    return result_link(fx, match)


def open_league(fx: Effects, match: Match, opening: int) -> None:
    from carnival.formats.leagues import League

    fx.nav.open(routes.League(link=League.of(match, opening).link(), mine=True))
